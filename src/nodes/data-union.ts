import { quote } from '../diagnostics/wording.js';
import { TEXT } from '../functions/value.js';
import type { Lower, Lowering } from '../lower/lowering.js';
import { commonType, type Typed, typeName, UNKNOWN } from '../plan/shape.js';
import { over } from '../relations/relation.js';

function stackedType(step: Lowering, name: string): Typed {
  const lacking = step.inputs.findIndex((input) => !input.columns.has(name) && input.openSince === undefined);
  if (lacking !== -1 && !step.isSet('allow_missing')) {
    const { name: source, at } = step.step.inputs[lacking]!;
    step.fault('UNKNOWN_COLUMN', `stacks ${quote(name)}, which ${quote(source)} does not have`, at, {
      hint: 'Rename it, or set `allow_missing` to leave it blank.',
    });
  }
  const types = step.inputs.flatMap(({ columns }) => columns.get(name) ?? []);
  const common = commonType(types);
  if (common) {
    // An open input may have the column too. In a type that does not go with the others', it stops the run.
    const open = step.inputs.filter(({ columns, openSince }) => openSince !== undefined && !columns.has(name));
    const widest = commonType([...types, ...open.map(({ rest }) => rest ?? UNKNOWN)]) ?? common;
    const isSettled = widest.type === 'any' || typeName(widest) === typeName(common);
    return isSettled && !types.some(({ type, isFound }) => type === 'blank' && isFound) ? widest : UNKNOWN;
  }
  const kinds = [...new Set(types.map(({ type }) => type))].join(' and ');
  step.fault('WRONG_TYPE', `stacks ${quote(name)} of the types ${kinds}`, step.step.at, { hint: 'Cast it first.' });
  return UNKNOWN;
}

export const dataUnion: Lower = (step) => {
  const { inputs, sources: labels } = step;
  const names = [...new Set(inputs.flatMap(({ columns }) => [...columns.keys()]))];
  const labelColumn = step.text('source_column');
  const shape = step.keeping([
    ...names.map((name) => [name, stackedType(step, name)] as const),
    ...(labelColumn ? [[labelColumn, TEXT] as const] : []),
  ]);
  return over(
    step.input,
    { kind: 'union', inputs, labels, labelColumn, allowsMissing: step.isSet('allow_missing') },
    shape,
  );
};
