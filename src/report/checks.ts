import type { Code } from '../diagnostics/codes.js';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.js';
import type { CaseReport } from '../results/case-report.js';
import type { CheckResult } from '../results/report.js';

/** How far a pipeline got. */
const STAGES = ['found', 'parsed', 'compiled', 'run'] as const;
export type Stage = (typeof STAGES)[number];

/** Each check, the stage that a pipeline must reach to pass it, and its codes. Any other code belongs to the first. */
const CHECKS: readonly (readonly [string, Stage, readonly Code[]])[] = [
  ['Plan', 'found', []],
  ['Nodes', 'parsed', ['NODE_NOT_FOUND', 'REGISTRY_INVALID', 'ENGINE_UNSUPPORTED']],
  ['Edges', 'parsed', ['EDGE_INVALID', 'UNSET_VARIABLE', 'PARALLEL_CLASH', 'FLOW_INVALID']],
  ['Types', 'parsed', ['TYPE_MISMATCH']],
  ['Cycles', 'parsed', ['CYCLE_DETECTED', 'CIRCULAR_GOTO', 'PIPELINE_CYCLE']],
  ['Orphans', 'parsed', ['ORPHAN_NODE', 'UNREACHABLE_STEP', 'UNUSED_RESULT']],
  ['Arity', 'parsed', ['INVALID_ARITY']],
  [
    'Parameters',
    'parsed',
    ['MISSING_PARAM', 'UNKNOWN_PARAM', 'INVALID_PARAM', 'EXPRESSION_INVALID', 'UNKNOWN_VARIABLE'],
  ],
  [
    'Columns',
    'parsed',
    [
      'UNKNOWN_COLUMN',
      'WRONG_TYPE',
      'COLUMN_CLASH',
      'UNGROUPED_COLUMN',
      'COLUMNS_UNKNOWN',
      'TYPE_UNSETTLED',
      'CONTRACT_BROKEN',
      'CONTRACT_UNCHECKED',
      'LINK_LOST',
    ],
  ],
  ['SQL', 'parsed', ['SQL_INVALID', 'SQL_UNKNOWN_TABLE', 'SQL_UNNAMED_COLUMN', 'SQL_ORDER', 'SQL_UNCHECKED']],
  ['Policy', 'parsed', ['PATH_OUTSIDE', 'PATH_CLASH', 'SECRET_IN_PLAN', 'EFFECT_NOT_ALLOWED']],
  ['Artifacts', 'compiled', ['ARTIFACT_MISSING', 'ARTIFACT_STALE', 'ARTIFACT_EDITED', 'ARTIFACT_OUTDATED']],
  [
    'Fixtures',
    'run',
    [
      'FIXTURE_MISMATCH',
      'FIXTURES_DISAGREE',
      'CRITERION_UNMET',
      'INPUT_NOT_PRODUCED',
      'FIXTURE_OUTDATED',
      'BRANCH_NOT_REACHED',
      'NO_CASES',
      'CASE_INVALID',
      'NOTHING_TO_COMPARE',
      'OUTPUT_NOT_HELD',
      'TYPES_NOT_RECORDED',
      'CHANGE_UNTESTED',
      'STRENGTH_LOW',
    ],
  ],
];

export function checkResults(
  reached: Stage,
  diagnostics: readonly Diagnostic[],
  cases: readonly CaseReport[],
): CheckResult[] {
  const checkOf = (code: Code): string => CHECKS.find(([, , codes]) => codes.includes(code))?.[0] ?? 'Plan';
  return CHECKS.map(([name, stage]) => {
    const found = diagnostics.filter(({ code }) => checkOf(code) === name);
    if (hasErrors(found) || (stage === 'run' && cases.some(({ ok }) => !ok))) return { name, status: 'failed' };
    if (found.length > 0) return { name, status: 'warned' };
    return { name, status: STAGES.indexOf(reached) < STAGES.indexOf(stage) ? 'not run' : 'passed' };
  });
}
