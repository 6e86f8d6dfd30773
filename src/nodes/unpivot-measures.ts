import { quote } from '../diagnostics/wording.js';
import { toText } from '../functions/casts.js';
import { alike } from '../functions/operands.js';
import { bare, column, listOfValues, type Scope, TEXT, type Value, words } from '../functions/value.js';
import { scopeAt } from '../lower/formulas.js';
import type { Lowering } from '../lower/lowering.js';
import { computed } from '../lower/operators.js';
import { entriesOf, textsOf } from '../plan/checked-plan.js';
import { commonType, type Shape, type Typed } from '../plan/shape.js';
import { over, type Relation } from '../relations/relation.js';

/** A row's values as one list, in the type that they share or else as text. */
function listOf(cells: readonly Value[], scope: Scope): { list: Value; item: Typed } {
  const nested = cells.find(({ type }) => type.type === 'list');
  if (nested)
    scope.refuse(`cannot take ${scope.named(nested)} as a measure`, nested, { hint: 'Use list_join() first.' });
  const { values, type } = commonType(cells.map((one) => one.type))
    ? alike(cells, scope)
    : { values: cells.map((one) => toText(one, scope)), type: TEXT };
  const item = bare(type);
  return { list: listOfValues(item, values), item };
}

/** Each measure becomes a list, and the lists are exploded side by side. */
export function unpivotedMeasures(step: Lowering): Relation {
  if (step.has('values_to'))
    return step.refuse("takes no 'values_to' with 'measures', whose keys name the values", 'values_to');
  const measures = entriesOf(step.argument('measures')).map(({ key, value }) => ({
    name: key,
    cells: textsOf(value).map(({ text, at }) => column(text, step.lookUp(text, at))),
  }));
  const labels = step.has('names') ? step.names('names') : measures[0]!.cells.map(({ subject }) => subject);
  const odd = measures.find(({ cells }) => cells.length !== labels.length);
  if (odd) {
    const wanted = step.has('names') ? "'names'" : quote(measures[0]!.name);
    return step.refuse(
      `needs as many columns for ${quote(odd.name)} as ${wanted} has, which is ${labels.length}`,
      'measures',
    );
  }

  const scope = scopeAt(step, step.placeOf('measures'));
  // A measure may be named like one of its columns, so it takes its name last.
  const made = [{ name: step.text('names_to')!, cells: labels.map(words) }, ...measures].map(({ name, cells }) => ({
    name,
    standIn: `_each_${name}_`,
    ...listOf(cells, scope),
  }));
  const turned = new Set(measures.flatMap(({ cells }) => cells.map(({ subject }) => subject)));
  const kept = [...step.input.columns].filter(([name]) => !turned.has(name));
  const hint = 'Set `names_to`, or give the measure another name.';
  const shape = step.keeping(
    [...kept, ...made.map(({ name, item }) => [name, item] as const)],
    step.step.paramsAt,
    hint,
  );
  const holding = (typeOf: (one: (typeof made)[number]) => Typed): Shape => ({
    ...shape,
    columns: new Map([...kept, ...made.map((one) => [one.standIn, typeOf(one)] as const)]),
  });

  const wide = computed(
    step.input,
    made.map(({ standIn, list }) => [standIn, list]),
  );
  const lists = over(
    wide,
    { kind: 'drop', input: wide, names: [...turned] },
    holding(({ list }) => list.type),
  );
  const names = made.map(({ standIn }) => standIn);
  const rows = over(
    lists,
    { kind: 'explode', input: lists, names, keepsEmpty: true },
    holding(({ item }) => item),
  );
  return over(rows, { kind: 'rename', input: rows, names: made.map(({ standIn, name }) => [standIn, name]) }, shape);
}
