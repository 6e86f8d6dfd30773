import { readsFiles } from '../../connectors/connectors.js';
import type { Edit, Source } from '../../diagnostics/diagnostic.js';
import { parseDocument } from '../../parse/document.js';
import type { BoundStep } from '../../plan/checked-plan.js';
import { type Shape, typeName } from '../../plan/shape.js';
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

type Entries = readonly (readonly [key: string, written: string])[];

/** What the samples have settled of a reader's columns. One with no value in any of them has no type to declare. */
function settledBy(step: BoundStep, { columns }: Shape, editor: Editor): Record<string, Entries> {
  const typed = [...columns].filter(([, { type }]) => COLUMN_TYPES.some((known) => known === type));
  const formats = typed.flatMap(([name, { type, dates }]) => {
    const usual = dates?.order === 'dmy' ? '%d/%m/%Y' : '%m/%d/%Y';
    const format = dates?.order && (dates.format ?? (type === 'str' && !dates.isZoned ? usual : undefined));
    return format ? [[name, JSON.stringify(format)] as const] : [];
  });
  return {
    columns: typed.map(([name, type]) => [name, editor.word(typeName(type))]),
    format: step.args.get('format')?.kind === 'scalar' ? [] : formats,
  };
}

/** Declares in each reader the types of its columns and the formats of its dates, as its samples show them. */
export function pinEdits(source: Source, { steps, shapes }: Pick<Validation, 'steps' | 'shapes'>): Edit[] {
  const editor = new Editor(source);
  const { tree } = syntaxOf(source.file) === 'ltp' ? { tree: undefined } : parseDocument(source);
  const maps = new Map((tree ? mapsIn(tree) : []).map((map) => [map.at.start, map]));
  const edits = steps.flatMap((step) => {
    if (!readsFiles(step) || step.type !== 'DataFrame' || step.at.declared) return [];
    const edits: Edit[] = [];
    const added: [string, Entries][] = [];
    for (const [parameter, all] of Object.entries(settledBy(step, shapes.get(step.id)!, editor))) {
      const stated = step.params.find(({ key }) => key === parameter)?.value;
      const entries = all.filter(([name]) => !field(stated, name));
      if (entries.length === 0) continue;
      if (stated?.kind === 'map')
        edits.push(editor.insertAfter(stated, -1, ...entries.map(([name, value]) => `${editor.word(name)}: ${value}`)));
      else if (stated) edits.push({ ...stated.at, text: editor.map(entries) });
      else added.push([parameter, entries]);
    }
    if (added.length === 0) return edits;
    const params = maps.get(step.paramsAt.start);
    if (params) {
      const written = added.map(
        ([parameter, entries]) => `${editor.word(parameter)}:${editor.nestedMap(params, entries)}`,
      );
      return [...edits, editor.insertAfter(params, -1, ...written)];
    }
    const end = Math.max(...step.params.map(({ value }) => value.at.end));
    const comma = source.text[step.paramsAt.end - 1] === ')' ? ',' : '';
    const text = added.map(([parameter, entries]) => `${comma} ${parameter}=${editor.map(entries)}`).join('');
    return [...edits, { start: end, end, text }];
  });
  // Steps that share their parameters through a YAML alias share the edit.
  return [...new Map(edits.map((edit) => [edit.start, edit])).values()];
}
