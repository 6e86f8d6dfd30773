import type { Edit, Source } from '../../diagnostics/diagnostic.js';
import { parseDocument } from '../../parse/document.js';
import { COLUMN_TYPES } from '../../plan/column-type.js';
import { syntaxOf } from '../../plan/syntax.js';
import { field, type Mapping, type Tree } from '../../plan/tree.js';
import type { Validation } from '../validate.js';
import { Editor } from './edits.js';

function mapsIn(tree: Tree): Mapping[] {
  if (tree.kind === 'scalar') return [];
  return tree.kind === 'list'
    ? tree.items.flatMap(mapsIn)
    : [tree, ...tree.entries.flatMap(({ value }) => mapsIn(value))];
}

/** Declares in each reader the columns that it was seen to give. One with no value in any fixture has no type to declare. */
export function pinEdits(source: Source, { steps, shapes }: Pick<Validation, 'steps' | 'shapes'>): Edit[] {
  const editor = new Editor(source);
  const { tree } = syntaxOf(source.file) === 'ltp' ? { tree: undefined } : parseDocument(source);
  const maps = new Map((tree ? mapsIn(tree) : []).map((map) => [map.at.start, map]));
  const edits = steps.flatMap((step) => {
    if (step.declaration.columns !== 'file' || step.type !== 'DataFrame') return [];
    const stated = step.params.find(({ key }) => key === 'columns')?.value;
    const entries = [...shapes.get(step.id)!.columns]
      .filter(([name, { type }]) => !field(stated, name) && COLUMN_TYPES.some((known) => known === type))
      .map(([name, { type }]) => [name, editor.word(type)] as const);
    if (entries.length === 0) return [];
    if (stated?.kind === 'map')
      return [editor.insertAfter(stated, -1, ...entries.map(([name, type]) => `${editor.word(name)}: ${type}`))];
    if (stated) return [{ ...stated.at, text: editor.map(entries) }];
    const params = maps.get(step.paramsAt.start);
    const end = Math.max(...step.params.map(({ value }) => value.at.end));
    if (!params)
      return [
        {
          start: end,
          end,
          text: `${source.text[step.paramsAt.end - 1] === ')' ? ',' : ''} columns=${editor.map(entries)}`,
        },
      ];
    return [editor.insertAfter(params, -1, `${editor.word('columns')}:${editor.nestedMap(params, entries)}`)];
  });
  // Steps that share their parameters through a YAML alias share the edit.
  return [...new Map(edits.map((edit) => [edit.start, edit])).values()];
}
