import { toFloat } from '../functions/casts.js';
import { applied } from '../functions/functions.js';
import { asNumber } from '../functions/operands.js';
import { column, FLOAT, listOfValues, TEXT, type Value, whole, words } from '../functions/value.js';
import { scopeAt } from '../lower/formulas.js';
import type { Lower, Lowering } from '../lower/lowering.js';
import { ofMeasures, summarised } from '../lower/measures.js';
import { aggregated } from '../lower/operators.js';
import type { NamedColumns } from '../plan/shape.js';
import { over, type Relation } from '../relations/relation.js';

const STATISTICS = ['count', 'mean', 'std', 'min', '25%', '50%', '75%', 'max'];

const LABEL = ['statistic', TEXT] as const;

function statistics(step: Lowering, table: Relation, columns: NamedColumns): Relation {
  const scope = scopeAt(step, step.placeOf('columns'));
  const figures = columns.map(([name, type]) => {
    if (summarised(step, 'median', name, type, 'columns').kind === 'column')
      return [name, listOfValues(FLOAT, [])] as const;
    const number = asNumber(column(name, type), scope);
    const figure = (statistic: string): Value =>
      statistic.endsWith('%')
        ? applied('percentile', [number, whole(parseInt(statistic))], scope)
        : applied(statistic, [number], scope);
    return [
      name,
      listOfValues(
        FLOAT,
        STATISTICS.map((statistic) => toFloat(figure(statistic))),
      ),
    ] as const;
  });
  const shape = step.only([LABEL, ...columns.map(([name]) => [name, FLOAT] as const)]);
  const input = aggregated(table, [], [[LABEL[0], listOfValues(TEXT, STATISTICS.map(words))], ...figures]);
  return over(input, { kind: 'explode', input, names: [...shape.columns.keys()], keepsEmpty: false }, shape);
}

export const statsSummary: Lower = (step) =>
  ofMeasures(step, [], (table, columns) => statistics(step, table, columns)) ?? step.standIn(step.open([LABEL]));
