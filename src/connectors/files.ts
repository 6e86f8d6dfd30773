import { quote } from '../diagnostics/wording.js';
import { opaque, typedCallOf } from '../lower/calls.js';
import { statedTypes } from '../lower/casting.js';
import { type Lower, type Lowering, withColumns } from '../lower/lowering.js';
import { agreed, readings, withFacts, withShown } from '../lower/samples.js';
import { referencesOf } from '../plan/checked-plan.js';
import { isMoment, type NamedColumns, type Shape } from '../plan/shape.js';
import { over, type Relation } from '../relations/relation.js';
import { unpackedName } from './compression.js';
import type { FileFormat } from './connector.js';
import { hasEnding } from './connectors.js';
import { screened } from './quarantine.js';
import { checkHeaderSettings, untidyReader } from './untidy.js';

const labelOf = (step: Lowering): NamedColumns => step.names('source_column').map((name) => [name, { type: 'str' }]);

function inspectedShape(step: Lowering): Shape {
  const { samples, hasBranches } = step.context;
  const stated = statedTypes(step);
  // With no record, JSON has no keys to tell.
  const seen = readings(step, ({ columns }) => (columns?.length ? columns : undefined));
  if (seen.length > 0) {
    const shape = agreed(step, seen);
    return withColumns(
      shape,
      stated.map(([name, type]) => [name, withFacts(type, shape.columns.get(name))]),
    );
  }
  const found = samples?.map(({ readings: all }) => all.get(step.step.id));
  const extra = labelOf(step);
  if (stated.length > 0 && found?.every((one) => one?.absent)) return { columns: new Map([...stated, ...extra]) };
  if (stated.some(([, one]) => isMoment(one) || (one.type === 'decimal' && one.places === undefined)))
    step.context.doubts.wantsSamples = true;
  const isUnseen = !hasBranches && !found?.some((one) => one?.columns);
  return { ...step.open([...stated, ...extra]), rest: { type: step.isSet('all_text') ? 'str' : 'any', isUnseen } };
}

function namesOneFile(step: Lowering): boolean {
  const path = step.argument('file_path');
  return (
    path?.kind === 'scalar' && !/[*?[]|\/$/.test(path.text) && !step.has('source_column') && !step.has('allow_missing')
  );
}

/** The lowering of a node that reads files of one format. */
export function fileReader(format: FileFormat): Lower {
  const { abilities, readsOneFile } = format;
  return (step) => {
    checkHeaderSettings(step);
    // A file that an earlier step writes or names is seen only by a run.
    const isInspected = !step.step.forEach && referencesOf(step.step).every((name) => step.context.variables.has(name));
    const stated = [...statedTypes(step), ...labelOf(step)];
    const shape = isInspected ? inspectedShape(step) : withShown(step, step.open(stated), stated);
    const call = typedCallOf(step, shape, isInspected);
    const untidy = untidyReader(format, [...step.step.args.keys()]);
    const reads = untidy ?? ((namesOneFile(step) && readsOneFile) || call.function);
    const scan = {
      ...over(step.input, { kind: 'scan', abilities, ...call, module: untidy ?? call.module, function: reads }, shape),
      hasAllRows: true,
    };
    return screened(step, scan, format.screens);
  };
}

const UNFIT_FOR_FOLDERS = ['float', 'time', 'duration', 'list'];

/** What a variable fills in is checked by the run. */
const namesFormat = (path: string | undefined, endings: readonly string[]): boolean =>
  !path || path.includes('$') || hasEnding(unpackedName(path).replace(/\/$/, ''), endings);

function withoutIdleParts(step: Lowering, written: Relation): Relation {
  if (written.kind !== 'write' || step.isSet('parts')) return written;
  return { ...written, args: new Map([...written.args].filter(([name]) => name !== 'parts')) };
}

/** The lowering of a node that writes one format. */
export function fileWriter({ writesPartitions, endings }: FileFormat): Lower {
  return (step) => {
    const written = withoutIdleParts(step, opaque(step));
    if (step.isSet('parts') && step.has('partition_by'))
      return step.refuse("takes either 'parts' or 'partition_by', which writes one file for each partition", 'parts');
    if (step.isSet('parts') && !namesFormat(step.text('output_path'), endings))
      return step.refuse(
        `writes parts to a folder whose name ends as they do, such as orders${endings[0]}`,
        'output_path',
      );
    if (!writesPartitions || !step.has('partition_by') || written.kind !== 'write') return written;
    const [keys, { columns, openSince }] = [step.names('partition_by'), step.input];
    const unfit = keys.find((key) => UNFIT_FOR_FOLDERS.includes(columns.get(key)?.type ?? ''));
    if (unfit)
      return step.refuse(
        `cannot partition by ${quote(unfit)}, a ${columns.get(unfit)!.type}. Cast it first`,
        'partition_by',
      );
    if (openSince === undefined && [...columns.keys()].every((name) => keys.includes(name)))
      return step.refuse('partitions by every column, which leaves none for the files', 'partition_by');
    return { ...written, module: writesPartitions, function: writesPartitions };
  };
}
