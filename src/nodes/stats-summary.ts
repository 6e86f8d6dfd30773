import { toFloat } from '../functions/casts.js';
import { applied } from '../functions/functions.js';
import { asNumber } from '../functions/operands.js';
import { call, column, FLOAT, TEXT, type Value, whole, words } from '../functions/value.js';
import { scopeAt } from '../lower/formulas.js';
import type { Lower } from '../lower/lowering.js';
import { measures, summarised } from '../lower/measures.js';
import { aggregated } from '../lower/operators.js';
import type { Typed } from '../plan/shape.js';
import { over } from '../relations/relation.js';

const STATISTICS = ['count', 'mean', 'std', 'min', '25%', '50%', '75%', 'max'];

const listOf = (item: Typed, items: Value[]): Value =>
  call({ polars: 'pl.concat_list($*)' }, { type: 'list', item }, ...items);

export const statsSummary: Lower = (step) => {
  const label = ['statistic', TEXT] as const;
  const columns = measures(step, []);
  if (!columns) return step.standIn(step.open([label]));
  const scope = scopeAt(step, step.placeOf('columns'));
  const figures = columns.map(([name, type]) => {
    if (summarised(step, 'median', name, type, 'columns').kind === 'column') return [name, listOf(FLOAT, [])] as const;
    const number = asNumber(column(name, type), scope);
    const figure = (statistic: string): Value =>
      statistic.endsWith('%')
        ? applied('percentile', [number, whole(parseInt(statistic))], scope)
        : applied(statistic, [number], scope);
    return [
      name,
      listOf(
        FLOAT,
        STATISTICS.map((statistic) => toFloat(figure(statistic))),
      ),
    ] as const;
  });
  const shape = step.only([label, ...columns.map(([name]) => [name, FLOAT] as const)]);
  const input = aggregated(step.input, [], [[label[0], listOf(TEXT, STATISTICS.map(words))], ...figures]);
  return over(input, { kind: 'explode', input, names: [...shape.columns.keys()], keepsEmpty: false }, shape);
};
