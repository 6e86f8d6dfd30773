import { quote } from '../diagnostics/wording.js';
import { sampleOf } from '../functions/casts.js';
import { applied } from '../functions/functions.js';
import { column, type Value } from '../functions/value.js';
import { isClock, isNumeric, isVague, type NamedColumns, type Shape, type Typed, UNKNOWN } from '../plan/shape.js';
import { over, type Relation } from '../relations/relation.js';
import { scopeAt } from './formulas.js';
import type { Lowering } from './lowering.js';

const FUNCTION_NAMES: Readonly<Record<string, string>> = { avg: 'mean', nunique: 'count_distinct' };
/** What a message calls a column whose name only the run knows. */
const OTHER = '(made by the pivot)';
const OF_ANY_TYPE = ['count', 'nunique', 'min', 'max', 'first', 'last'];

/** What an `agg_func` makes of a column. A fault is reported at the parameter that names the column. */
export function summarised(step: Lowering, func: string, name: string, type: Typed, parameter: string): Value {
  const at = step.placeOf(parameter);
  const isSummable = type.type === 'bool' && ['sum', 'mean', 'avg'].includes(func);
  if (OF_ANY_TYPE.includes(func) || isNumeric(type) || isClock(type) || isVague(type) || isSummable)
    return applied(FUNCTION_NAMES[func] ?? func, [column(name, type)], scopeAt(step, at));
  step.fault('WRONG_TYPE', `takes the ${func} of ${quote(name)} (${type.type})`, at, { values: sampleOf(type) });
  return column(name, UNKNOWN);
}

/** The one type of the columns that are made from data, if it is known. */
const restOf = ({ openSince, rest }: Shape): Typed | undefined =>
  openSince !== undefined && rest && !isVague(rest) ? rest : undefined;

/** The step's `columns`, or else every numeric one but the keys. Undefined where that is not known. */
function measures(step: Lowering, keys: readonly string[]): NamedColumns | undefined {
  if (step.has('columns')) return step.columns('columns');
  const { columns, openSince, isSampled } = step.input;
  const others = [...columns].filter(([name]) => !keys.includes(name));
  const at = step.placeOf('agg_func');
  if ((openSince !== undefined && !isSampled && !restOf(step.input)) || others.some(([, { type }]) => type === 'any')) {
    const hint = 'Name the `columns`, or add a sample of the input as a fixture case. After a Pivot, give it `names`.';
    return void step.lacks('takes every numeric column, and nothing shows which those are', at, hint);
  }
  const takesDurations = step.has('agg_func');
  const numeric = others.filter(
    ([, one]) => isNumeric(one) || one.type === 'blank' || (takesDurations && one.type === 'duration'),
  );
  // One that is mostly numbers must not be left out for a stray word.
  const [name, mixed] = others.find(([, one]) => one.mixed) ?? [];
  if ((numeric.length > 0 || isNumeric(restOf(step.input) ?? UNKNOWN)) && !mixed) return numeric;
  const problem = mixed
    ? `would leave out ${quote(name!)}, which has text among its numbers`
    : 'has no numeric column to aggregate';
  const hint = `${mixed ? 'Clean it' : 'Cast one'}, or name the \`columns\`.`;
  return void step.fault('WRONG_TYPE', problem, at, { hint, values: mixed && sampleOf(mixed) });
}

/** A summary of the step's measures, with a row for each group. Those that a pivot makes may differ from day to day. */
export function ofMeasures(
  step: Lowering,
  keys: readonly string[],
  summary: (input: Relation, columns: NamedColumns) => Relation,
): Relation | undefined {
  const { input } = step;
  const [columns, rest] = [measures(step, keys), restOf(input)];
  if (!columns) return undefined;
  const known = summary(input, columns);
  if (step.has('columns') || !rest || !isNumeric(rest)) return known;
  const alone = new Map([...input.columns].filter(([name]) => keys.includes(name))).set(OTHER, rest);
  const other = summary(step.standIn({ columns: alone }), [[OTHER, rest]]);
  const shape = { ...step.open(known.columns), rest: other.columns.get(OTHER) };
  return over(input, { kind: 'across', input, keys, known, other, standIn: OTHER }, shape);
}
