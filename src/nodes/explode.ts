import { quote } from '../diagnostics/wording.js';
import { applied } from '../functions/functions.js';
import { asList } from '../functions/operands.js';
import { call, column, INT, TEXT, words } from '../functions/value.js';
import { scopeAt } from '../lower/formulas.js';
import type { Lower } from '../lower/lowering.js';
import { computed } from '../lower/operators.js';
import { withShown } from '../lower/samples.js';
import { isVague, type NamedColumns, UNKNOWN } from '../plan/shape.js';
import { over } from '../relations/relation.js';

export const explode: Lower = (step) => {
  const [name, type] = step.columns('column')[0]!;
  const [separator, position] = [step.text('separator'), step.text('position_column')];
  const at = step.placeOf('column');
  if (!isVague(type) && !(separator === undefined ? ['list'] : ['str', 'int']).includes(type.type)) {
    step.fault('WRONG_TYPE', `cannot explode ${quote(name)} (${type.type})`, at, {
      hint: 'It takes a list, or text with a `separator`.',
    });
    return step.standIn();
  }
  const [cells, scope] = [column(name, type), scopeAt(step, at)];
  const list = separator === undefined ? asList(cells, scope) : applied('split', [cells, words(separator)], scope);
  const places = call(
    { polars: 'pl.int_ranges(1, $0.list.len() + 1)', spark: 'transform($0, (item, place) -> place + 1L)' },
    { type: 'list', item: INT },
    list,
  );
  const lists = [
    ...(list === cells ? [] : [[name, list] as const]),
    ...(position ? [[position, places] as const] : []),
  ];
  const input = computed(step.input, lists);

  const { item, fields, isFound } = list.type;
  const items: NamedColumns = fields?.map(([key, one]) => [`${name}.${key}`, one]) ?? [[name, item ?? UNKNOWN]];
  const columns = [...step.input.columns].flatMap((entry) => (entry[0] === name ? items : [entry]));
  const known = step.keeping([...columns, ...(position ? [[position, INT] as const] : [])]);
  // The items may be objects, whose keys would become columns.
  const shape =
    item || fields
      ? known
      : withShown(
          step,
          { ...known, openSince: known.openSince ?? step.step.id },
          columns.filter(([one]) => one !== name),
        );
  const names = [name, ...(position ? [position] : [])];
  const rows = over(input, { kind: 'explode', input, names, keepsEmpty: true, isFound: isFound || !item }, shape);
  return separator ? computed(rows, [[name, applied('trim', [column(name, TEXT)], scope)]]) : rows;
};
