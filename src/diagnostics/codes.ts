/** Every diagnostic code, with what it means. docs/diagnostics.md is made from this table. */
export const CODES = {
  SYNTAX_ERROR: 'The plan is not well-formed, or has a key twice.',
  VALUE_CUT_SHORT:
    'A warning: in YAML, a `#` that looks like part of a value starts a comment. Put the value in quotes.',
  LIMIT_EXCEEDED: 'The plan is past a limit of size, steps or nesting. Split it into several pipelines.',
  PLAN_INVALID: 'The plan has a key or a value that the plan format does not have, or lacks `nodes`.',
  DUPLICATE_ID: 'Two steps have the same id. A node that is used twice needs an id for each use.',
  NODE_NOT_FOUND: 'The registry has no such node. `plangate nodes` lists them.',
  EDGE_INVALID: 'An edge names a step that the plan does not have, or is not a pair of steps.',
  TYPE_MISMATCH:
    'An edge carries one type of value (a table, a database, a file, an endpoint) to a step that takes another.',
  CYCLE_DETECTED: 'The edges form a loop, so no step in it can run first.',
  ORPHAN_NODE: 'No edge touches the step. Connect it or remove it.',
  INVALID_ARITY: 'The step has more or fewer inputs than its node takes.',
  MISSING_PARAM: 'A parameter that the node needs is not given.',
  UNKNOWN_PARAM: 'The node has no such parameter, or the parameters belong to no step.',
  INVALID_PARAM: 'A parameter has a value that the node cannot use.',
  UNUSED_RESULT: 'The result of the step reaches no output, so the plan probably lost an edge.',
  EXPRESSION_INVALID: 'A condition or formula cannot be parsed, or calls a function wrongly.',
  UNKNOWN_VARIABLE: 'The plan uses a variable that `variables` does not declare.',
  UNKNOWN_COLUMN:
    'The step uses a column that its input does not have. The hint has the nearest name, or the step that dropped it.',
  WRONG_TYPE:
    'A column or value is of a type that the operation cannot take, such as text compared with a number, or join keys of two types. Declare the type in the reader, or cast it.',
  TYPE_UNSETTLED:
    'What the step means depends on a type that neither the plan nor a sample shows. Declare the column in `columns`, or add a fixture case.',
  ENGINE_UNSUPPORTED:
    'The plan is for Spark, and has a node or a function with no faithful form there. See [Spark](spark.md).',
  COLUMN_CLASH: 'The result would have two columns of one name.',
  UNGROUPED_COLUMN:
    'A column is neither grouped nor inside an aggregate, so its value would come from an arbitrary row.',
  COLUMNS_UNKNOWN:
    'From some step on, the columns depend on data that is not at hand, so names are checked only when the plan runs. Give a Pivot its `names`, a query on a server its `columns`, or a reader a fixture.',
  SQL_INVALID: 'The query cannot be parsed, or is not one statement that only reads.',
  SQL_UNKNOWN_TABLE: 'The query reads a table that neither the plan writes nor the fixture database has.',
  SQL_UNNAMED_COLUMN:
    'A computed column of the result has no name. Add `AS name`; `validate --fix` names a `COUNT(*)` as `count`.',
  SQL_ORDER: 'The query reads a table that a step writes, and no edge makes it wait for that step.',
  SQL_UNCHECKED:
    'PlanGate does not know the grammar of the database, as when an own node opens it. So the query is checked by the database when a case runs, and not before.',
  INCREMENTAL_UNSAFE:
    'With only the new rows of an incremental source, the plan would lose or double rows, or compute a wrong value.',
  FIXTURE_MISMATCH:
    'A reader cannot read its input in a fixture case: the file is missing, malformed or does not fit the declared `columns`.',
  INPUT_NOT_PRODUCED:
    'A case leaves out an input that another pipeline writes, and that pipeline has no case of the same name, or does not finish it.',
  CONTRACT_BROKEN:
    'A pipeline reads what another writes, and needs a column that is not written, or is written with another type.',
  CONTRACT_UNCHECKED:
    'The pipeline that writes an input finishes none of its cases, so its readers were not held to it.',
  LINK_LOST:
    'On the base, another pipeline wrote this input, and now none does. Follow the new name, or say `"producer": false`.',
  FIXTURE_OUTDATED: "A case's own copy of an input has other columns or types than its producer now writes.",
  FIXTURES_DISAGREE:
    'Two cases give a reader different columns, or a column of different types. Declare the type in `columns`.',
  CRITERION_UNMET: 'A case expects a column that the output will not have.',
  UNSET_VARIABLE:
    'On some path to this step, nothing has set the variable, as when ON_FAIL jumps over the step that does.',
  UNREACHABLE_STEP: 'No path leads to the step: a GOTO, TERMINATE or RE-PLAN always comes first.',
  CIRCULAR_GOTO: 'A GOTO goes back. Jumps only go forward, so that every plan ends.',
  PARALLEL_CLASH: 'Two steps of a parallel group use one variable, a database or the printed output.',
  FLOW_INVALID: 'A GOTO, retry, cast or parallel group cannot be used so.',
  BRANCH_NOT_REACHED: 'No fixture case takes this branch of an ?IF or ON_FAIL.',
  PLANNER_FLAG: 'The planner left a remark in `flags`. Read it, then remove it.',
  MISSING_NODE: 'The planner found no node for a part of the task, so the plan does not do the task.',
  PATH_OUTSIDE: 'A path is absolute or leaves the working folder. Pass real locations as variables.',
  PATH_CLASH: 'An output would overwrite an input, another output or a file of the pipeline itself.',
  SECRET_IN_PLAN:
    'The plan holds a password or key. Pass it at run time through a variable, and change it: git has kept it.',
  EFFECT_NOT_ALLOWED: 'The plan needs `code`, `network` or `model`, and `allow` in plangate.json does not list it.',
  REGISTRY_INVALID: "One of the repository's own nodes has a faulty declaration or template.",
  SETTINGS_INVALID: 'plangate.json cannot be read.',
  PLAN_MISSING: 'A pipeline folder has neither a plan nor a task. Remove the folder if the pipeline is gone.',
  PLAN_AMBIGUOUS: 'A pipeline has more than one plan file.',
  PLAN_STALE: 'task.md is new or has changed, and no model is set up to plan it.',
  PLAN_NOT_COMMITTED: 'The task was planned, but the proposed plan is not in the repository yet.',
  PLANNER_FAILED: 'The model could not be reached, or gave no plan that passes.',
  PIPELINE_CYCLE:
    "Pipelines read each other's outputs in a circle, so none can run first. `producer: false` on a reader removes its link.",
  GRAPH_INCOMPLETE: '`plangate graph` met a plan that is missing or has an error, so links may be missing too.',
  PRODUCER_UNKNOWN: "A reader's `producer` names a pipeline that the repository does not have.",
  PRODUCER_MISMATCH: 'The pipeline that a reader names as its `producer` does not write what the reader reads.',
  LINK_BROKEN: 'A link leads to no file or folder.',
  LINK_OUTSIDE: 'A plan, fixture or node is a link that leaves the repository.',
  ARTIFACT_MISSING: 'app.py or requirements.txt is not committed. Run `plangate build`.',
  ARTIFACT_STALE: 'The plan has changed since app.py was generated. Run `plangate build`.',
  ARTIFACT_EDITED: 'app.py or requirements.txt was edited by hand. Change the plan instead, then run `plangate build`.',
  ARTIFACT_OUTDATED:
    'app.py was generated by another version of PlanGate, or from cases with other types. Run `plangate build`.',
  NO_CASES: 'The pipeline has no folder under fixtures/, so nothing shows that it runs.',
  CASE_INVALID: 'case.json cannot be read, or a case lacks something that the plan needs.',
  NOTHING_TO_COMPARE: 'The case has no expected file and no criterion. `plangate build --accept` records its outputs.',
  OUTPUT_NOT_HELD:
    'No case that finishes has an expected file or a criterion for this output, so it could be anything. `plangate build --accept` records it.',
  TYPES_NOT_RECORDED:
    'The case expects the cells of a table or sheet, and has no record of their types. `plangate build --accept` adds it.',
  CHANGE_UNTESTED:
    "With `require_tested_changes`: the plan and the base's differ on some input, and on no case. `plangate strengthen --base REF` adds one.",
  ROWS_WARNED: 'A warning: on a case, rows broke a rule of a step with `on_failure: warn`.',
  STRENGTH_LOW: 'The cases catch fewer wrong changes than `min_strength` asks for. `plangate strengthen` adds cases.',
  COMMIT_FAILED: 'The Action could not commit the generated files or open the pull request, so they are still missing.',
  SETUP_FAILED: 'The workflow or the runner lacks something that the gate needs, such as the checkout or Python.',
  INTERNAL_ERROR: 'PlanGate itself failed on this pipeline. The gate fails closed; please report it.',
} as const;

export type Code = keyof typeof CODES;
