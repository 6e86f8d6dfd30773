import type { Lower } from '../lower/lowering.js';
import { shaped } from '../lower/operators.js';
import { over, selected } from '../relations/relation.js';

export const columnSelector: Lower = (step) => {
  const { input } = step;
  if (step.has('columns')) return shaped(selected(input, step.names('columns')), step.only(step.columns('columns')));
  const names = new Set(step.columnNames('drop'));
  const shape = step.keeping([...input.columns].filter(([name]) => !names.has(name)));
  if (shape.columns.size === 0 && shape.openSince === undefined) return step.refuse('drops every column', 'drop');
  return over(input, { kind: 'drop', input, names: [...names] }, shape);
};
