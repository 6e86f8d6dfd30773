import type { Lower } from '../lower/lowering.js';
import { selection } from '../lower/selection.js';
import { over } from '../relations/relation.js';

export const columnSelector: Lower = (step) => {
  const { input } = step;
  if (step.has('columns')) return selection(step);
  const names = new Set(step.columnNames('drop'));
  const shape = step.keeping([...input.columns].filter(([name]) => !names.has(name)));
  if (shape.columns.size === 0 && shape.openSince === undefined) return step.refuse('drops every column', 'drop');
  return over(input, { kind: 'drop', input, names: [...names] }, shape);
};
