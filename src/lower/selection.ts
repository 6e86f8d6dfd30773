import type { Span } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { column } from '../functions/value.js';
import { type Argument, entriesOf, itemsOf } from '../plan/checked-plan.js';
import { UNKNOWN } from '../plan/shape.js';
import { over, type Relation } from '../relations/relation.js';
import { type Lower, Lowering } from './lowering.js';

/** An item of a list of columns: `value`, or `{name: value}`. */
export interface Item {
  readonly name?: string;
  readonly value: Extract<Argument, { readonly text: string }>;
  readonly at: Span;
}

export function namedItems(argument: Argument | undefined): Item[] {
  return itemsOf(argument).flatMap((item): Item[] =>
    'text' in item
      ? [{ value: item, at: item.at }]
      : entriesOf(item).flatMap(({ key, keyAt, value }) => ('text' in value ? [{ name: key, value, at: keyAt }] : [])),
  );
}

/** The step's `columns` of its input, in that order and under their new names. */
export function selection(step: Lowering): Relation {
  const { input } = step;
  const values = namedItems(step.argument('columns')).map(({ name, value: { text, at } }) => {
    if (name === '') step.refuse('gives a column an empty name', 'columns');
    const isReversed = !!name && input.columns.has(name) && !input.columns.has(text) && input.openSince === undefined;
    if (isReversed)
      step.fault('UNKNOWN_COLUMN', `uses the column ${quote(text)}, which its input does not have`, at, {
        hint: `The new name comes first: { ${text}: ${name} }.`,
      });
    return [name ?? text, column(text, isReversed ? UNKNOWN : step.lookUp(text, at))] as const;
  });
  const shape = step.only(values.map(([name, { type }]) => [name, type]));
  return over(input, { kind: 'project', input, values, isOnly: true }, shape);
}

/** A writer that gets only its `columns`, if it names any. Its own function knows nothing of them. */
export function ofSelection(writer: Lower): Lower {
  return (step) => {
    if (!step.has('columns')) return writer(step);
    const args = new Map([...step.step.args].filter(([name]) => name !== 'columns'));
    return writer(new Lowering({ ...step.step, args }, [selection(step)], step.sources, step.context));
  };
}
