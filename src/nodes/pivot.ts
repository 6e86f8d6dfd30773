import { rowCount } from '../functions/groups/aggregate.js';
import { bare, column, is, unless, whole } from '../functions/value.js';
import { withNamedKeys } from '../lower/keys.js';
import { summarised } from '../lower/measures.js';
import { aggregated, ascending, sorted } from '../lower/operators.js';
import { together } from '../lower/together.js';
import { isVague, UNKNOWN } from '../plan/shape.js';
import { over } from '../relations/relation.js';

const CELL = '_cell_';

export const pivot = withNamedKeys((step) => {
  const [typed, named, valued] = ['group_by', 'names_from', 'values_from'].map((parameter) => step.columns(parameter));
  const [keys, namesFrom] = [typed!.map(([name]) => name), named![0]![0]];
  if (keys.includes(namesFrom)) return step.refuse("cannot take its names from a column of 'group_by'", 'names_from');
  const func = step.text('agg_func');
  let cell = summarised(step, func ?? 'first', ...valued![0]!, 'values_from');
  if (!func) {
    const place = together([...typed!, ...named!].map((one) => column(...one)));
    cell = unless(cell, is(rowCount(), '>', whole(1)), place, 'in several rows. Set `agg_func` to combine them.');
  }
  const input = sorted(aggregated(step.input, [...keys, namesFrom], [[CELL, cell]]), ascending(keys));
  const type = isVague(cell.type) ? UNKNOWN : bare(cell.type);
  const names = step.has('names') ? step.names('names') : undefined;
  const shape = names
    ? step.only([...typed!, ...names.map((name) => [name, type] as const)], step.placeOf('names'))
    : { ...step.open(typed), rest: type };
  return over(input, { kind: 'pivot', input, keys, namesFrom, valuesFrom: CELL, names }, shape);
});
