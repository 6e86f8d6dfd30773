import { bare, TEXT } from '../functions/value.js';
import type { Lower } from '../lower/lowering.js';
import { commonType, isVague, type NamedColumns, UNKNOWN } from '../plan/shape.js';
import { over } from '../relations/relation.js';
import { unpivotedMeasures } from './unpivot-measures.js';

export const unpivot: Lower = (step) => {
  if (step.has('measures')) return unpivotedMeasures(step);
  if (step.has('names')) return step.refuse("takes 'names' only with 'measures'", 'names');
  const { input } = step;
  const keeps = step.has('keep');
  const named = step.columns(keeps ? 'keep' : 'columns');
  const names = named.map(([name]) => name);
  const others = [...input.columns].filter(([name]) => !names.includes(name));
  const [kept, turned] = keeps ? [named, others] : [others, named];
  const isOpen = keeps && input.openSince !== undefined && !input.isSampled;
  const common = commonType([...turned.map(([, type]) => type), ...(isOpen ? [input.rest ?? UNKNOWN] : [])]) ?? TEXT;
  const [namesTo, valuesTo] = [step.text('names_to')!, step.text('values_to')!];
  const columns: NamedColumns = [...kept, [namesTo, TEXT], [valuesTo, isVague(common) ? UNKNOWN : bare(common)]];
  const shape = step[keeps ? 'only' : 'keeping'](columns, step.step.paramsAt, 'Set `names_to` or `values_to`.');
  return over(input, { kind: 'unpivot', input, names, keeps, namesTo, valuesTo }, shape);
};
