import { hasOnlyNewRows, onFailureOf, QUARANTINE_SETTINGS, quarantineWrite } from '../connectors/quarantine.js';
import { quote } from '../diagnostics/wording.js';
import { rowCount } from '../functions/groups/aggregate.js';
import {
  BOOL,
  both,
  call,
  type Check,
  column,
  is,
  keptIf,
  not,
  OR,
  orFalse,
  TEXT,
  unless,
  type Value,
  whole,
  words,
} from '../functions/value.js';
import { formulaOf } from '../lower/formulas.js';
import { type Lower, type Lowering, withColumns } from '../lower/lowering.js';
import { aggregated, checked, computed, filtered } from '../lower/operators.js';
import { inputsOf, over, type Relation, type Rule, withInputs, without } from '../relations/relation.js';
import type { Named } from '../relations/scalar.js';
import {
  type Condition,
  FOUND,
  ofColumns,
  ofCondition,
  ofReferences,
  type RowRule,
  splitCondition,
} from './assertion-rules.js';

const REASONS = '_reasons_';

const verified = (input: Relation, rule: Rule): Relation => over(input, { kind: 'verify', input, rule });

/** The table as the input of a rule's own relation. */
const standingFor = (table: Relation): Relation => over(table, { kind: 'input', index: 0 });

const boundsOf = (step: Lowering): (number | undefined)[] =>
  ['min_rows', 'max_rows'].map((name) => (step.has(name) ? Number(step.text(name)) : undefined));

/** Stops unless the table as a whole keeps its rules. */
function wholeChecked(step: Lowering, checks: readonly Check[]): Relation {
  const [least, most] = boundsOf(step);
  const input = (least ?? most) === undefined ? step.input : verified(step.input, { kind: 'height', least, most });
  if (checks.length === 0) return input;
  return verified(input, { kind: 'derived', relation: aggregated(step.input, [], [['rows', rowCount()]], checks) });
}

const height = (): Value => ({ ...rowCount(), subject: 'count()' });

/** An empty table has no row to break a rule, but it still has aggregates. */
function whenEmpty(step: Lowering, total: Condition): readonly Check[] {
  const broken = both(not(formulaOf(step.aside(), total, step.input)), is(height(), '==', whole(0)));
  return unless(broken, broken, height(), 'and the condition does not hold for a table with no rows.').checks.slice(-1);
}

function ofTotal(step: Lowering, total: Condition): readonly Check[] {
  const { broken } = ofCondition(step, total);
  return unless(broken, broken, height(), 'and the condition does not hold for the table as a whole.').checks;
}

/** A column for each reason, which is true where it applies. */
function flagsOf(reasons: Named<Value>): { values: Named<Value>; flags: Named<string> } {
  const all = [...Map.groupBy(reasons, ([reason]) => reason)].map(([reason, tests], index) => ({
    name: `_broken${index + 1}_`,
    reason,
    value: tests.map(([, test]) => orFalse(test)).reduce((one, other) => call(OR, BOOL, one, other)),
  }));
  return { values: all.map(({ name, value }) => [name, value]), flags: all.map(({ name, reason }) => [name, reason]) };
}

function wholeWarned(step: Lowering, totals: readonly Condition[]): Relation {
  const [least, most] = boundsOf(step);
  const { values, flags } = flagsOf([
    ...(least === undefined ? [] : [[`it has fewer than ${least} rows`, is(height(), '<', whole(least))] as const]),
    ...(most === undefined ? [] : [[`it has more than ${most} rows`, is(height(), '>', whole(most))] as const]),
    ...totals.map((total) => ofCondition(step, total)).map(({ reason, broken }) => [reason, broken] as const),
  ]);
  if (flags.length === 0) return step.input;
  const relation = verified(aggregated(step.input, [], values), { kind: 'tally', flags, action: 'warn of table' });
  return verified(step.input, { kind: 'derived', relation });
}

/** A row on which a rule cannot be worked out, as where text is no number, fails too, and stops nothing. */
function reasonsOf({ broken, reason }: RowRule): Named<Value> {
  const isOfRow = (check: Check): boolean => check.kind === 'row' && !check.isNative && !check.isPerRow;
  const checks = broken.checks.filter((check) => !isOfRow(check));
  return [
    ...broken.checks.flatMap((check) =>
      check.kind === 'row' && isOfRow(check)
        ? [[`${check.subject || 'a value'} cannot be tested`, { ...check.failed, checks: [], subject: '' }] as const]
        : [],
    ),
    [reason, { ...broken, checks }],
  ];
}

function counting(relation: Relation): Relation {
  if (relation.kind === 'assert') return { ...relation, isCounted: true };
  return relation.kind === 'input' ? relation : withInputs(relation, inputsOf(relation).map(counting));
}

/** Writes the rows that have a flag, with their reasons, and gives the others. */
function quarantined(step: Lowering, table: Relation, flags: Named<string>, hidden: readonly string[]): Relation {
  const name = step.text('reason_column')!;
  if (step.input.columns.has(name))
    step.fault('COLUMN_CLASH', `would give two columns called ${quote(name)}`, step.placeOf('reason_column'), {
      hint: 'Set `reason_column` to another name.',
    });
  const isBad = flags.map(([flag]) => column(flag, BOOL)).reduce((one, other) => call(OR, BOOL, one, other));
  const reasons = call(
    { polars: 'pl.concat_str($*, separator="; ", ignore_nulls=True)', spark: "concat_ws('; ', $*)" },
    TEXT,
    ...flags.map(([flag, reason]) => keptIf(column(flag, BOOL), words(reason))),
  );
  const bad = without(computed(filtered(standingFor(table), isBad), [[REASONS, reasons]]), hidden);
  // Unlike setting a column, renaming fails if the run brings one of that name.
  const named = over(
    bad,
    { kind: 'rename', input: bad, names: [[REASONS, name]] },
    withColumns(step.input, [[name, TEXT]]),
  );
  const relation = quarantineWrite(step, named);
  return filtered(verified(table, { kind: 'derived', relation }), not(isBad));
}

export const dataAssertion: Lower = (step) => {
  if (step.step.args.keys().every((name) => QUARANTINE_SETTINGS.includes(name)))
    return step.refuse('asserts nothing', 'unique');
  const other = step.inputs[1];
  if (!!other !== step.has('references'))
    return step.refuse("takes 'references' and a second input, which has the keys, only together", 'references');
  const action = onFailureOf(step);
  if (!action) return step.standIn();
  const given = step.argument('condition');
  const condition = given?.kind === 'expression' ? given : undefined;
  const { totals = [], ofRows } = condition ? splitCondition(step, condition) : {};
  const table =
    action === 'warn'
      ? wholeWarned(step, totals)
      : wholeChecked(
          step,
          totals.flatMap((total) => (action === 'stop' ? whenEmpty : ofTotal)(step, total)),
        );
  const looked = other && ofReferences(step, table, other);
  const [input, held] = looked ? [looked.input, [FOUND]] : [table, []];
  const tested = action === 'stop' ? condition : ofRows;
  const rules = [...ofColumns(step), ...(looked ? [looked.rule] : []), ...(tested ? [ofCondition(step, tested)] : [])];
  if (action === 'stop') {
    const checks = rules.flatMap(({ broken, culprit, problem }) => unless(broken, broken, culprit, problem).checks);
    return without(counting(checked(input, checks)), held);
  }
  if (rules.length === 0)
    return action === 'warn' ? input : step.refuse('has no rule that a row could be quarantined for', 'on_failure');

  const { values, flags } = flagsOf(rules.flatMap(reasonsOf));
  const hidden = [...held, ...flags.map(([flag]) => flag)];
  const mostShare = step.argument('max_failed_share');
  const isIncremental = action === 'quarantine' && hasOnlyNewRows(step);
  const counted = verified(computed(input, values), { kind: 'tally', flags, action, mostShare, isIncremental });
  return without(action === 'warn' ? counted : quarantined(step, counted, flags, hidden), hidden);
};
