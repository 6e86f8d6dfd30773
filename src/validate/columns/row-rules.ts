import { quote } from '../../diagnostics/wording.js';
import { type Argument, entriesOf, itemsOf, textsOf } from '../../plan/checked-plan.js';
import { commonType, isMoment, isNumeric, isVague, type Shape, type Typed, UNKNOWN } from '../../plan/shape.js';
import { cast, statedColumns } from './casts.js';
import { formulaType } from './expression-types.js';
import { type StepCheck, withColumns } from './step-check.js';

/** The type of a value that is written in the plan. */
export function valueType(argument: Argument): Typed {
  if (argument.kind !== 'scalar') return UNKNOWN;
  if (typeof argument.value === 'number') return { type: /^-?\d+$/.test(argument.text) ? 'int' : 'float' };
  return { type: argument.value === null ? 'blank' : typeof argument.value === 'boolean' ? 'bool' : 'str' };
}

function renamed(check: StepCheck, names: Argument | undefined, shape: Shape): Shape {
  if (!names) return shape;
  const newNames = new Map(entriesOf(names).map(({ key, value }) => [key, (value as { text: string }).text]));
  const missing = entriesOf(names).filter(({ key }) => !shape.columns.has(key));
  const columns = [
    ...shape.columns,
    ...missing.map(({ key, keyAt }) => [key, check.lookUp(key, keyAt, shape)] as const),
  ];
  return check.keeping(
    columns.map(([name, type]) => [newNames.get(name) ?? name, type]),
    names.at,
  );
}

function transform(check: StepCheck): Shape {
  return itemsOf(check.argument('operations')).reduce((before, operation) => {
    const part = (key: string): Argument | undefined => entriesOf(operation).find((entry) => entry.key === key)?.value;
    const shape = renamed(check, part('rename'), before);
    if (part('filter')) formulaType(check, part('filter')!, shape);
    return cast(check, part('cast'), part('filter') ? { ...shape, hasAllRows: false } : shape);
  }, check.input);
}

function select(check: StepCheck): Shape {
  if (check.argument('columns')) return check.only(check.names('columns').map((name) => [name, check.typeOf(name)]));
  const dropped = new Set(check.names('drop'));
  return check.keeping([...check.input.columns].filter(([name]) => !dropped.has(name)));
}

function fill(check: StepCheck): Shape {
  const value = check.argument('value');
  if (!value) return check.input;
  const names = check.argument('columns') ? check.names('columns') : [...check.input.columns.keys()];
  const fillers =
    value.kind === 'map'
      ? value.entries.map((entry) => (check.lookUp(entry.key, entry.keyAt), [entry.key, entry.value] as const))
      : names.map((name) => [name, value] as const);
  const isChosen = value.kind === 'map' || check.argument('columns');
  const filled = fillers.map(([name, filler]): [string, Typed] => {
    const [column, type] = [check.typeOf(name), valueType(filler)];
    const isWord = filler.kind === 'scalar' && type.type === 'str' && !/\d/.test(filler.text);
    if (isChosen && isWord && (isNumeric(column) || isMoment(column)))
      check.fault('WRONG_TYPE', `fills ${quote(name)} (${column.type}) with text`, filler.at);
    if (column.type === 'decimal' || (!isVague(column) && !(isNumeric(column) && isNumeric(type))))
      return [name, { ...column, never: undefined, notAll: undefined }];
    return [name, commonType([column, type])!];
  });
  return withColumns(check.input, filled);
}

function calculate(check: StepCheck): Shape {
  const columns = new Map(check.input.columns);
  const shape = { ...check.input, columns };
  for (const { key, value } of entriesOf(check.argument('columns'))) columns.set(key, formulaType(check, value, shape));
  return shape;
}

function assert(check: StepCheck): Shape {
  for (const { key, keyAt, value } of [
    ...entriesOf(check.argument('range')),
    ...entriesOf(check.argument('allowed')),
  ]) {
    const column = check.lookUp(key, keyAt);
    const values = value.kind === 'map' ? value.entries.map((entry) => entry.value) : textsOf(value);
    const misfit = values.find(
      (one) => !commonType([column, valueType(one)]) && !(isMoment(column) && valueType(one).type === 'str'),
    );
    if (misfit)
      check.fault(
        'WRONG_TYPE',
        `compares ${quote(key)} (${column.type}) with a value of type ${valueType(misfit).type}`,
        misfit.at,
      );
  }
  return check.input;
}

/** The rules of nodes that work on one table's rows and columns. */
export const ROW_RULES = {
  same: (check: StepCheck): Shape => check.input,
  unknown: (check: StepCheck): Shape => check.open(),
  schema: (check: StepCheck): Shape => (cast(check, check.argument('schema'), check.input), check.input),
  cast: (check: StepCheck): Shape => cast(check, check.argument('mapping'), check.input),
  answer: (check: StepCheck): Shape => withColumns(check.input, [[check.text('into')!, { type: 'str' }]]),
  converted: (check: StepCheck): Shape => check.open(statedColumns(check)),
  transform,
  select,
  fill,
  calculate,
  assert,
};
