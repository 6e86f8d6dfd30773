import { quote, suggest } from '../diagnostics/wording.js';
import { namesIn } from '../expression/expression.js';
import { parseExpression } from '../expression/parse-expression.js';
import { checkCalls } from '../functions/check-calls.js';
import { compared, firstOf } from '../functions/logic.js';
import { both, column, is, isThere, keptIf, unless, type Value, whole, withChecks } from '../functions/value.js';
import { type Argument, entriesOf, itemsOf, type TextArgument } from '../plan/checked-plan.js';
import { takesFormulaKeys } from '../registry/json-schema.js';
import { over, type Relation, without } from '../relations/relation.js';
import { formulaOf, scopeAt, valueOf } from './formulas.js';
import { type Lower, Lowering } from './lowering.js';
import { computed } from './operators.js';
import { type Item, namedItems } from './selection.js';

/** The column that holds a key's formula while the step runs. A message may show it. */
export const keyColumn = (formula: string): string => `(${formula})`;

interface Key extends Item {
  readonly parameter: string;
  readonly column: string;
  /** Undefined for a column that is taken as it is. */
  readonly computed?: Value;
}

/**
 * Text is a column's name unless it can only be a formula. Where not all columns are known, `north-east` may be one of
 * the others, so there it is a formula only over known ones.
 */
function asFormula(step: Lowering, given: TextArgument): Argument | undefined {
  const { input, context } = step;
  if (given.kind !== 'scalar') return given;
  const { expression } = input.columns.has(given.text) ? { expression: undefined } : parseExpression(given.text);
  if (!expression) return undefined;
  const names = namesIn(expression, 'column');
  const isName = expression.kind === 'column' && expression.name === given.text;
  if (isName || names.length === 0 || namesIn(expression, 'variable').length > 0) return undefined;
  const [problem] = checkCalls(expression, 'formula');
  if (problem) {
    // `Price (EUR)` is more likely a misspelt name than a call.
    if (input.openSince !== undefined || !names.some((name) => input.columns.has(name))) return undefined;
    const hint = [`${problem.message}.`, problem.hint].filter(Boolean).join(' ');
    step.fault('UNKNOWN_COLUMN', `goes by ${quote(given.text)}, which is neither a column nor a formula`, given.at, {
      hint,
    });
    return given;
  }
  if (input.openSince !== undefined) {
    context.doubts.wantsSamples = true;
    if (!names.every((name) => input.columns.has(name))) return undefined;
  }
  return { kind: 'expression', expression: given.meaning ?? expression, text: given.text, at: given.at };
}

/** A value's place in a list. A blank has none, and any other value stops the run. */
function placeAmong(step: Lowering, value: Value, listed: Argument): Value {
  const tests = itemsOf(listed).map((one) => compared(value, '==', valueOf(step, one), scopeAt(step, one.at)));
  const place = firstOf(tests);
  const isUnlisted = both(isThere(value), is(place, '==', whole(tests.length)));
  const checked = withChecks(
    keptIf(isThere(value), place),
    tests.flatMap(({ checks }) => checks),
  );
  return unless(checked, isUnlisted, value, 'which `order` does not list.');
}

function keysOf(step: Lowering): Key[] {
  const { parameters } = step.step.declaration;
  const orders = entriesOf(step.argument('order'));
  const sortKeys = namedItems(step.argument('by')).map(({ name, value }) => name ?? value.text);
  for (const { key, keyAt } of orders.filter(({ key }) => !sortKeys.includes(key)))
    step.fault('INVALID_PARAM', `has an 'order' for ${quote(key)}, which is not in 'by'`, keyAt, {
      hint: suggest(key, sortKeys, 'keys'),
    });

  const taken = new Set(step.input.columns.keys());
  const lists = Object.keys(parameters).filter((name) => takesFormulaKeys(parameters[name]!));
  return lists.flatMap((parameter) =>
    namedItems(step.argument(parameter)).map((item): Key => {
      const { text, at } = item.value;
      const formula = asFormula(step, item.value);
      const listed = parameter === 'by' ? orders.find(({ key }) => key === (item.name ?? text))?.value : undefined;
      if (!formula && !listed) return { ...item, parameter, column: text };
      const value = formula ? formulaOf(step, formula, step.input) : column(text, step.lookUp(text, at));
      let name = keyColumn(text);
      while (taken.has(name)) name = keyColumn(name);
      taken.add(name);
      return { ...item, parameter, column: name, computed: listed ? placeAmong(step, value, listed) : value };
    }),
  );
}

/** The step over a table that has its computed keys as columns, with parameters that name only columns. */
function overColumns(step: Lowering, keys: readonly Key[]): Lowering {
  const args = new Map(step.step.args);
  for (const [parameter, own] of Map.groupBy(keys, (key) => key.parameter)) {
    const items = own.map(({ column: text, value: { at } }): Argument => ({ kind: 'scalar', value: text, text, at }));
    args.set(parameter, { kind: 'list', items, at: step.placeOf(parameter) });
  }
  const values = keys.flatMap((key) => (key.computed ? [[key.column, key.computed] as const] : []));
  return new Lowering({ ...step.step, args }, [computed(step.input, values)], step.sources, step.context);
}

/** Lets a node that sorts or groups by columns go by formulas too, which its result will not have. */
export function withFormulaKeys(lower: Lower): Lower {
  return (step) => {
    const keys = keysOf(step);
    const names = keys.filter((key) => key.computed).map((key) => key.column);
    return names.length === 0 ? lower(step) : without(lower(overColumns(step, keys)), names);
  };
}

/** The same for a node whose result has its keys. `lower` is told which column holds each named one. */
export function withNamedKeys(lower: (step: Lowering, holders: ReadonlyMap<string, string>) => Relation): Lower {
  return (step) => {
    const keys = keysOf(step);
    const made = keys.filter((key) => key.computed);
    if (made.length === 0) return lower(step, new Map());
    const nameless = made.find(({ name }) => !name);
    if (nameless) {
      const { text, at } = nameless.value;
      const hint = `Write { name: ${JSON.stringify(text)} }.`;
      step.fault('INVALID_PARAM', `groups by the formula ${quote(text)}, which needs a name`, at, { hint });
      return step.standIn();
    }
    const names = new Map(made.map((key) => [key.column, key.name!]));
    const input = lower(overColumns(step, keys), new Map(made.map((key) => [key.name!, key.column])));
    const renamed = [...input.columns].map(([name, type]) => [names.get(name) ?? name, type] as const);
    const shape = { ...input, ...step.only(renamed, step.placeOf('group_by')) };
    return over(input, { kind: 'rename', input, names: [...names] }, shape);
  };
}
