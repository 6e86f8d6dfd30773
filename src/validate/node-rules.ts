import { type BoundStep, itemsOf } from '../plan/checked-plan.js';
import { type Context, stepName } from './context.js';

type Args = BoundStep['args'];
/** Gives what is wrong, and the parameter that is missing or at fault. */
type Rule = (args: Args, step: BoundStep) => [problem: string, parameter: string] | false;

const textOf = (args: Args, name: string): string | undefined =>
  (args.get(name) as { text?: string } | undefined)?.text;

const lengthOf = (args: Args, name: string): number => itemsOf(args.get(name)).length;

const directions =
  (by: string): Rule =>
  (args) =>
    lengthOf(args, 'ascending') > 1 &&
    lengthOf(args, 'ascending') !== lengthOf(args, by) && [
      `needs one 'ascending', or one for each of '${by}'`,
      'ascending',
    ];

const upsert: Rule = (args) =>
  (textOf(args, 'mode') === 'upsert') !== args.has('key') && [
    'takes a \'key\' with "mode": "upsert", and only with that',
    'key',
  ];

const joinKeys: Rule = (args) => {
  const given = ['on', 'left_on', 'right_on'].filter((name) => args.has(name));
  if (textOf(args, 'how') === 'cross') return given.length > 0 && ['is a cross join, which takes no key', given[0]!];
  if (!['on', 'left_on,right_on'].includes(given.join()))
    return ["needs either 'on', or both 'left_on' and 'right_on'", 'on'];
  return (
    lengthOf(args, 'left_on') !== lengthOf(args, 'right_on') && ["needs as many 'right_on' as 'left_on'", 'right_on']
  );
};

const inputOr =
  (parameter: string): Rule =>
  (args, { inputs }) =>
    inputs.length > 0 === args.has(parameter) && [`takes either an input or '${parameter}'`, parameter];

const modelStep: Rule = (args, step) =>
  inputOr('text')(args, step) ||
  (!step.cast &&
    !step.forEach &&
    step.type !== 'ANY' &&
    (step.type === 'DataFrame') !== args.has('column') && ["takes a 'column' on a table, and only there", 'column']);

const computes: Rule = (args) => {
  const columns = args.get('columns');
  const isIdle =
    columns?.kind === 'map' &&
    columns.entries.every(
      ({ key, value }) =>
        value.kind === 'expression' && value.expression.kind === 'column' && value.expression.name === key,
    );
  return (
    isIdle && [
      'only sets columns to themselves. To keep only those columns, use ColumnSelector in its place',
      'columns',
    ]
  );
};

/** What a schema cannot say well: how the parameters of a built-in node depend on each other. */
const RULES: Readonly<Record<string, Rule>> = {
  DataSorter: directions('by'),
  TopN: (args, step) =>
    directions('by')(args, step) ||
    (textOf(args, 'ties') === 'true' && !args.has('by') && ["needs 'by' to tell ties", 'by']),
  ColumnCalculator: (args, step) => directions('order_by')(args, step) || computes(args, step),
  SQLiteConnector: upsert,
  PostgresConnector: upsert,
  DataFrameJoin: joinKeys,
  WriteFile: inputOr('content'),
  Respond: inputOr('text'),
  ToTable: inputOr('value'),
  LLMExtract: modelStep,
  LLMClassify: modelStep,
  LLMSummarize: modelStep,
  AgentSolve: (args) =>
    itemsOf(args.get('tools')).some((tool) => 'text' in tool && tool.text === 'fetch_page') &&
    !args.has('hosts') && ["needs 'hosts' for fetch_page", 'hosts'],
  NullHandler: (args) =>
    (textOf(args, 'strategy') === 'fill') !== args.has('value') && [
      "takes a 'value' with the strategy fill, and only with that",
      'value',
    ],
  Aggregator: (args) =>
    args.has('columns') &&
    (args.has('aggregates') || textOf(args, 'agg_func') === 'count') && [
      "has no use for 'columns' here; count(column) under 'aggregates' counts a column's values",
      'columns',
    ],
  InlineTable: (args) =>
    itemsOf(args.get('rows')).some((row) => itemsOf(row).length !== lengthOf(args, 'names')) && [
      "needs a value for each of 'names' in every row",
      'rows',
    ],
  DataAssertion: (args) => args.size === 0 && ['asserts nothing', 'unique'],
};

export function checkNodeRules(step: BoundStep, context: Context): void {
  const [problem, parameter] = (!step.declaration.own && RULES[step.node]?.(step.args, step)) || [];
  if (!parameter) return;
  const argument = step.args.get(parameter);
  context.faults.push({
    code: argument ? 'INVALID_PARAM' : 'MISSING_PARAM',
    message: `${stepName(step)} ${problem}.`,
    at: argument?.at ?? step.paramsAt,
  });
}
