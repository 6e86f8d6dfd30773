import { list, quote } from '../diagnostics/wording.js';
import {
  commonType,
  type DateSpelling,
  type NamedColumns,
  type Reading,
  type Shape,
  type Typed,
  UNKNOWN,
} from '../plan/shape.js';
import type { Lowering } from './lowering.js';

export interface Seen<Found> {
  readonly sample: string;
  readonly found: Found;
}

/** What the step's real reader found in each sample, with a fault for each that it could not read. */
export function readings<Found>(
  step: Lowering,
  part: (reading: Reading) => Found | undefined,
  mayBeAbsent = false,
): Seen<Found>[] {
  return (step.context.samples ?? []).flatMap(({ name, readings: all }) => {
    const reading = all.get(step.step.id) ?? {};
    const sample = name === undefined ? 'the current folder' : `the case ${quote(name)}`;
    // Where the plan has a flow, a case may lack an input that its path never reads, or whose failure is handled.
    const isOptional = step.context.hasBranches;
    if (reading.error && !isOptional && !(reading.absent && (mayBeAbsent || name === undefined))) {
      const message = reading.error[0]!.toUpperCase() + reading.error.slice(1);
      step.fault(
        'FIXTURE_MISMATCH',
        `cannot read its input in ${sample}`,
        step.placeOf('file_path', 'db_path'),
        reading.absent ? { hint: message } : { values: message },
      );
    }
    const found = part(reading);
    return found ? [{ sample, found }] : [];
  });
}

/** An undeclared number takes whole and fractional values alike, so one that was whole is not held to that. */
function asFound(type: Typed): Typed {
  if (type.type === 'int') return { ...type, isLoose: true };
  if (type.type !== 'list' && type.type !== 'blank') return type;
  const fields = type.fields?.map(([name, one]) => [name, asFound(one)] as const);
  return { ...type, isFound: true, item: type.item && asFound(type.item), fields };
}

function agreedDates(all: readonly Typed[]): DateSpelling | undefined {
  const spellings = all.flatMap(({ dates }) => dates ?? []);
  const ifAgreed = <Key extends keyof DateSpelling>(key: Key): DateSpelling[Key] => {
    const values = new Set(spellings.flatMap((one) => one[key] ?? []));
    return values.size === 1 ? ([...values][0] as DateSpelling[Key]) : undefined;
  };
  const [order, isZoned, format] = [ifAgreed('order'), ifAgreed('isZoned'), ifAgreed('format')];
  return spellings.length > 0 ? { order, isZoned, format, hasTime: spellings.some((one) => one.hasTime) } : undefined;
}

/** The type that fits what each sample shows of one column. Undefined if there is none. */
function agreedType(seen: readonly Typed[]): Typed | undefined {
  const all = seen.map(asFound);
  const common = commonType(all);
  if (!common) return undefined;
  const telling = all.find(({ type }) => type === common.type);
  const places = all.flatMap(({ seenPlaces }) => seenPlaces ?? []);
  const zones = new Set(all.flatMap(({ isZoned }) => isZoned ?? []));
  return {
    ...telling,
    ...common,
    ...(common.type === 'float' && all.some(({ isLoose }) => isLoose) && { isLoose: true }),
    ...(common.type === 'blank' && { isFound: true }),
    ...(zones.size > 1 && { isZoned: undefined }),
    dates: agreedDates(all),
    seenPlaces: places.length > 0 ? Math.max(...places) : undefined,
    never: telling?.never?.filter((type) => all.every((one) => one.type === 'blank' || one.never?.includes(type))),
  };
}

/** The columns that every sample has, each with the type that fits them all. */
export function agreed(step: Lowering, seen: readonly Seen<NamedColumns>[]): Shape {
  const maps = seen.map(({ found }) => new Map(found));
  const columns = new Map<string, Typed>();
  const lacking = new Map<string, string>();
  const at = step.placeOf('file_path', 'db_path');
  const disagree = (name: string, facts: readonly (string | undefined)[], hint: string): void => {
    const each = new Map(facts.flatMap((fact, index) => (fact ? [[fact, `${fact} in ${seen[index]!.sample}`]] : [])));
    if (each.size > 1)
      step.fault('FIXTURES_DISAGREE', `reads ${quote(name)} as ${[...each.values()].join(', ')}`, at, { hint });
  };
  for (const name of new Set(maps.flatMap((map) => [...map.keys()]))) {
    const types = maps.map((map) => map.get(name));
    if (types.includes(undefined)) {
      lacking.set(name, seen[types.indexOf(undefined)]!.sample);
      continue;
    }
    const all = types as Typed[];
    const common = agreedType(all);
    if (!common)
      disagree(
        name,
        all.map(({ type }) => type),
        'Declare its type in `columns`.',
      );
    if (common && common.type !== 'str')
      disagree(
        name,
        all.map(({ dates }) => dates?.order && `${dates.order === 'dmy' ? 'day' : 'month'} first`),
        'Give its `format`.',
      );
    columns.set(name, common ?? UNKNOWN);
  }
  if (lacking.size > 0)
    step.fault('FIXTURES_DISAGREE', `finds ${list(lacking.keys())} in some cases only`, at, { severity: 'warning' });
  return { columns, explain: (name) => lacking.get(name)?.replace(/.+/, 'The input in $& lacks it.') };
}

/** What runs on the cases have shown under a key: a step's columns, or one value. Undefined until one has. */
export function shown({ context }: Lowering, key: string): Map<string, Typed> | undefined {
  const maps = (context.samples ?? []).flatMap(({ readings: all }) => {
    const columns = all.get(key)?.columns;
    return columns?.length ? [new Map(columns)] : [];
  });
  const names = [...(maps[0]?.keys() ?? [])].filter((name) => maps.every((map) => map.has(name)));
  return maps[0] && new Map(names.map((name) => [name, agreedType(maps.map((map) => map.get(name)!)) ?? UNKNOWN]));
}

/** The shape of a step that PlanGate cannot see into, with what its cases have shown. `stated` columns stay as they are. */
export function withShown(step: Lowering, shape: Shape, stated: NamedColumns = []): Shape {
  const { id } = step.step;
  const found = shown(step, id);
  if (!found) {
    step.context.doubts.steps.add(id);
    return shape;
  }
  const columns = new Map([...found, ...shape.columns, ...found]);
  for (const [name, type] of stated) columns.set(name, withFacts(type, found.get(name)));
  return { ...shape, columns, isSampled: true };
}

/** A declared type, with what the samples add to it. */
export function withFacts(type: Typed, seen: Typed | undefined): Typed {
  if (seen?.type !== type.type) return type;
  return {
    ...seen,
    isLoose: undefined,
    places: type.places ?? seen.places,
    isZoned: type.isZoned ?? seen.isZoned,
    dates: (seen.dates ?? type.dates) && { ...seen.dates, ...type.dates },
  };
}
