import { quote } from '../diagnostics/wording.js';
import { cast, formatProblem, hasZone } from '../functions/casts.js';
import { column, type Value } from '../functions/value.js';
import { type Argument, entriesOf } from '../plan/checked-plan.js';
import { declared, isClock, isMoment, type NamedColumns, type Shape, type Typed } from '../plan/shape.js';
import type { Conversion, Named } from '../relations/scalar.js';
import { scopeAt } from './formulas.js';
import type { Lowering } from './lowering.js';

const textOf = (argument: Argument | undefined): string | undefined =>
  argument && 'text' in argument ? argument.text : undefined;

/** How a step's `format`, given for all columns or for each, has one column's dates spelt. */
function formatOf(step: Lowering, name: string, type: Typed): string | undefined {
  const format = step.argument('format');
  if (format?.kind === 'map') return textOf(format.entries.find(({ key }) => key === name)?.value) || undefined;
  // One format for all columns, if it has a year, is that of the dates.
  return (isClock(type) && /%[-_0]?[YyFDGsc+]/.test(textOf(format) ?? '') ? '' : textOf(format)) || undefined;
}

/** The types of a map from columns to the names of types. */
export function statedTypes(step: Lowering, types = step.argument('columns')): NamedColumns {
  return entriesOf(types).map(({ key, value }) => {
    const type = declared(textOf(value)!);
    const format = formatOf(step, key, type);
    // The format of a column that stays text tells the steps that read it as a date whether the day comes first.
    if (type.type === 'str' && format && step.argument('format')?.kind === 'map')
      return [key, { ...type, dates: { order: /%-?d.*%-?m/.test(format) ? 'dmy' : 'mdy', isZoned: hasZone(format) } }];
    return [key, type.type === 'datetime' && format ? { ...type, isZoned: hasZone(format) } : type];
  });
}

/** What a source holds its declared columns to. The shape has what the samples add, such as the order of day and month. */
export function statedConversions(step: Lowering, shape: Shape, isInspected: boolean): Named<Conversion> {
  return statedTypes(step).map(([name, stated]) => {
    const type = shape.columns.get(name) ?? stated;
    const format = isMoment(type) || isClock(type) ? formatOf(step, name, type) : undefined;
    const unfit = format && formatProblem(format, type);
    if (unfit) step.fault('INVALID_PARAM', unfit.problem, step.placeOf('format'), { hint: unfit.hint });
    if (!isMoment(type) || format || isInspected)
      return [name, { type, format, order: format || !isMoment(type) ? undefined : type.dates?.order }];
    const { facts, checks } = scopeAt(step, step.placeOf('columns')).ask(column(name, type));
    const [question] = checks.flatMap((check) => (check.kind === 'question' ? [check.key] : []));
    return [name, { type, order: facts?.dates?.order, question }];
  });
}

/** The columns of a map from columns to types, each as its type. */
export function castValues(step: Lowering, types: Argument | undefined, shape: Shape): Named<Value> {
  const entries = entriesOf(types);
  for (const { key, keyAt } of entriesOf(step.argument('format'))) {
    if (!entries.some((entry) => entry.key === key))
      step.fault('INVALID_PARAM', `has a format for ${quote(key)}, but no type`, keyAt);
  }
  const mark = step.text('decimal') === ',' ? ',' : undefined;
  return entries.map(({ key, keyAt, value }) => {
    const from = step.lookUp(key, keyAt, shape);
    // Where no row has been left out, one value that cannot be cast is enough to stop the run.
    const source = column(key, shape.hasAllRows ? { ...from, never: from.notAll } : from);
    const type = declared(textOf(value)!);
    return [key, cast(source, type, scopeAt(step, value.at), { format: formatOf(step, key, type), mark })];
  });
}
