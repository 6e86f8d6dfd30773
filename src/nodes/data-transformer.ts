import { castValues } from '../lower/casting.js';
import { formulaOf } from '../lower/formulas.js';
import type { Lower, Lowering } from '../lower/lowering.js';
import { computed, filtered } from '../lower/operators.js';
import { type Argument, entriesOf, itemsOf } from '../plan/checked-plan.js';
import { over, type Relation } from '../relations/relation.js';

function renamed(step: Lowering, given: Argument | undefined, input: Relation): Relation {
  const entries = entriesOf(given);
  if (entries.length === 0) return input;
  const names = new Map(entries.map(({ key, value }) => [key, (value as { text: string }).text]));
  const missing = entries.filter(({ key }) => !input.columns.has(key));
  const columns = [
    ...input.columns,
    ...missing.map(({ key, keyAt }) => [key, step.lookUp(key, keyAt, input)] as const),
  ];
  const shape = step.keeping(
    columns.map(([name, type]) => [names.get(name) ?? name, type]),
    given!.at,
  );
  return over(input, { kind: 'rename', input, names: [...names] }, shape);
}

export const dataTransformer: Lower = (step) =>
  itemsOf(step.argument('operations')).reduce((before, operation) => {
    const part = (key: string): Argument | undefined => entriesOf(operation).find((entry) => entry.key === key)?.value;
    const named = renamed(step, part('rename'), before);
    const kept = part('filter') ? filtered(named, formulaOf(step, part('filter')!, named)) : named;
    return computed(kept, castValues(step, part('cast'), kept));
  }, step.input);
