import { orderable } from '../functions/operands.js';
import { AND, type Check, column, OR, OR_FALSE, type Value } from '../functions/value.js';
import { itemsOf, textsOf } from '../plan/checked-plan.js';
import { over, type Relation, type SortKey, typedColumns } from '../relations/relation.js';
import { columnsIn, type Named, type Scalar, scalarsIn, scopeOf } from '../relations/scalar.js';
import { scopeAt } from './formulas.js';
import type { Lowering } from './lowering.js';
import { type Frame, scalarsOf, Stager } from './stager.js';

const checksOf = (values: Named<Value>): Check[] => values.flatMap(([, { checks }]) => checks);

function stagerFor(input: Relation, values: readonly Scalar[], checks: readonly Check[], frame?: Frame): Stager {
  const stager = new Stager(input, frame);
  stager.expect([...values, ...[...new Set(checks)].flatMap(scalarsOf)]);
  return stager;
}

/** The table with these columns set. Each value is over the input, and none sees another. */
export function computed(input: Relation, values: Named<Value>, frame?: Frame): Relation {
  const checks = checksOf(values);
  const stager = stagerFor(
    input,
    values.map(([, value]) => value),
    checks,
    frame,
  );
  // New columns come first, so that the checks can speak of them by name. One that replaces its source has to wait.
  const used = new Set(columnsIn([...values.map(([, value]) => value), ...checks.flatMap(scalarsOf)]));
  if (values.every(([name]) => !used.has(name))) {
    const staged = values.map(([name, value]) => [name, { ...stager.stagingWithin(value), type: value.type }] as const);
    // The checks' own window functions go with those of the values, so that the rows are put in order once.
    const results = new Set(values.map(([, value]) => stager.idOf(value)));
    for (const part of frame?.order.length ? scalarsIn(checks.flatMap(scalarsOf)) : [])
      if (scopeOf(part) && ![...scalarsIn([part])].some((one) => results.has(stager.idOf(one)))) stager.staging(part);
    stager.flush();
    stager.compute(staged);
    for (const [name, value] of values) if ('args' in value) stager.know(value, name);
    stager.enforce(checks);
  } else {
    const staged = values.map(([name, value]) => [name, { ...stager.staging(value), type: value.type }] as const);
    stager.enforce(checks);
    stager.compute(staged);
  }
  return stager.result();
}

/** The table, once it has passed the checks. */
export function checked(input: Relation, checks: readonly Check[], frame?: Frame): Relation {
  const stager = stagerFor(input, [], checks, frame);
  stager.enforce(checks);
  return stager.result();
}

/** A filter drops the rows where its test is blank anyway, and an engine can take a plain test down into a scan. */
function plainTest(test: Scalar): Scalar {
  if (test.kind !== 'call') return test;
  if (test.operation === OR_FALSE) return plainTest(test.args[0]!);
  return test.operation === AND || test.operation === OR ? { ...test, args: test.args.map(plainTest) } : test;
}

export function filtered(input: Relation, test: Value, frame?: Frame): Relation {
  const plain = plainTest(test);
  const stager = stagerFor(input, [plain], test.checks, frame);
  const condition = stager.staging(plain);
  stager.enforce(test.checks);
  stager.relation = over(stager.relation, { kind: 'filter', input: stager.relation, condition });
  return stager.result();
}

/** One row for each group, in no order. Outside their aggregates, the values use only keys. */
export function aggregated(
  input: Relation,
  keys: readonly string[],
  values: Named<Value>,
  more: readonly Check[] = [],
): Relation {
  const checks = [...checksOf(values), ...more];
  const [ofRows, ofGroups] = [checks.filter((check) => check.isPerRow), checks.filter((check) => !check.isPerRow)];
  const roots = [...values.map(([, value]) => value), ...ofGroups.flatMap(scalarsOf)];
  const totals = [...scalarsIn(roots, (scalar) => !scopeOf(scalar))].filter(scopeOf);

  const rows = new Stager(input, undefined, keys);
  const distinct = [...new Map(totals.map((total) => [rows.idOf(total), total])).values()];
  rows.expect([...distinct, ...ofRows.flatMap(scalarsOf)]);
  const names = new Map(values.toReversed().map(([name, value]) => [rows.idOf(value), name]));
  const named = distinct.map((total) => [names.get(rows.idOf(total)) ?? rows.hiddenName(), total] as const);
  const staged = named.map(([name, total]) => [name, rows.stagingWithin(total)] as const);
  rows.enforce(ofRows);

  const typed = typedColumns(input, keys);
  const shape = { columns: new Map([...typed, ...named.map(([name, { type }]) => [name, type] as const)]) };
  const groups = new Stager(over(input, { kind: 'aggregate', input: rows.relation, keys, values: staged }, shape));
  for (const [name, total] of named) groups.know(total, name);
  groups.expect(roots);
  const results = values.map(([name, value]) => [name, { ...groups.staging(value), type: value.type }] as const);
  groups.enforce(ofGroups);

  const wanted = [...keys, ...values.map(([name]) => name)];
  const isAsItIs = results.every(([name, one]) => one.kind === 'column' && one.name === name);
  if (isAsItIs && JSON.stringify([...groups.relation.columns.keys()]) === JSON.stringify(wanted))
    return groups.relation;
  const all = [...typed.map(([name, type]) => [name, column(name, type)] as const), ...results];
  const columns = new Map(all.map(([name, { type }]) => [name, type]));
  return over(input, { kind: 'project', input: groups.relation, values: all, isOnly: true }, { columns });
}

export function sorted(input: Relation, order: readonly SortKey[]): Relation {
  return order.length > 0 ? over(input, { kind: 'sort', input, order }) : input;
}

export const ascending = (names: readonly string[]): SortKey[] => names.map((name) => ({ name, descending: false }));

/** The order that a parameter and `ascending` give, and the input once its text is known to sort rightly. */
export function orderOf(step: Lowering, parameter: string, asText = false): { input: Relation; order: SortKey[] } {
  const by = textsOf(step.argument(parameter));
  const given = itemsOf(step.argument('ascending')).map((one) => one.kind === 'scalar' && one.value === true);
  if (given.length > 1 && given.length !== by.length)
    step.refuse(`needs one 'ascending', or one for each of '${parameter}'`, 'ascending');
  const usual = given[0] ?? step.step.declaration.parameters.ascending?.default ?? true;
  const checks = by.flatMap(({ text, at }) => {
    const value = column(text, step.lookUp(text, at));
    return asText || value.type.type === 'list' ? [] : orderable([value], scopeAt(step, at))[0]!.checks;
  });
  const order = by.map(({ text }, index) => ({ name: text, descending: !(given[index] ?? usual) }));
  return { input: checked(step.input, checks), order };
}
