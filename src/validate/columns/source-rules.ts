import { list, quote } from '../../diagnostics/wording.js';
import { itemsOf } from '../../plan/checked-plan.js';
import { commonType, type NamedColumns, type Reading, type Shape, type Typed, UNKNOWN } from '../../plan/shape.js';
import { statedColumns } from './casts.js';
import { valueType } from './row-rules.js';
import type { StepCheck } from './step-check.js';

export interface Seen<Found> {
  readonly sample: string;
  readonly found: Found;
}

/** What the step's real reader found in each sample, with a fault for each that it could not read. */
export function readings<Found>(
  check: StepCheck,
  part: (reading: Reading) => Found | undefined,
  mayBeAbsent = false,
): Seen<Found>[] {
  return (check.context.samples ?? []).flatMap(({ name, readings: all }) => {
    const reading = all.get(check.step.id) ?? {};
    const sample = name === undefined ? 'the current folder' : `the case ${quote(name)}`;
    // Where the plan has a flow, a case may lack an input that its path never reads, or whose failure is handled.
    const isOptional = check.context.reach?.hasBranches;
    if (reading.error && !isOptional && !(reading.absent && (mayBeAbsent || name === undefined))) {
      const message = reading.error[0]!.toUpperCase() + reading.error.slice(1);
      check.fault(
        'FIXTURE_MISMATCH',
        `cannot read its input in ${sample}`,
        check.placeOf('file_path', 'db_path'),
        reading.absent ? { hint: message } : { values: message },
      );
    }
    const found = part(reading);
    return found ? [{ sample, found }] : [];
  });
}

/** The columns that every sample has, each with the type that fits them all. */
export function agreed(check: StepCheck, seen: readonly Seen<NamedColumns>[]): Shape {
  const maps = seen.map(({ found }) => new Map(found));
  const columns = new Map<string, Typed>();
  const lacking = new Map<string, string>();
  const at = check.placeOf('file_path', 'db_path');
  for (const name of new Set(maps.flatMap((map) => [...map.keys()]))) {
    const types = maps.map((map) => map.get(name));
    if (types.includes(undefined)) {
      lacking.set(name, seen[types.indexOf(undefined)]!.sample);
      continue;
    }
    const all = types as Typed[];
    const common = commonType(all);
    if (!common) {
      const told = [
        ...new Map(all.map(({ type }, index) => [type, `${type} in ${seen[index]!.sample}`])).values(),
      ].join(', ');
      check.fault('FIXTURES_DISAGREE', `reads ${quote(name)} as ${told}`, at, {
        hint: 'Declare its type in `columns`.',
      });
    }
    const telling = all.find(({ type }) => type === common?.type);
    columns.set(
      name,
      common
        ? {
            ...telling,
            ...common,
            never: telling?.never?.filter((type) =>
              all.every((one) => one.type === 'blank' || one.never?.includes(type)),
            ),
          }
        : UNKNOWN,
    );
  }
  if (lacking.size > 0)
    check.fault('FIXTURES_DISAGREE', `finds ${list(lacking.keys())} in some cases only`, at, { severity: 'warning' });
  return { columns, explain: (name) => lacking.get(name)?.replace(/.+/, 'The input in $& lacks it.') };
}

function file(check: StepCheck): Shape {
  const stated = statedColumns(check);
  // With no record, JSON has no keys to tell.
  const seen = readings(check, ({ columns }) => (columns?.length ? columns : undefined));
  if (seen.length > 0) return agreed(check, seen);
  const wasSought =
    check.context.samples?.every(({ readings: all }) => all.get(check.step.id)?.absent) &&
    check.step.inputs.length === 0;
  if (!wasSought || stated.length === 0) return check.open(stated);
  const extra = check.names('source_column').map((name) => [name, { type: 'str' }] as const);
  return { columns: new Map([...stated, ...extra]) };
}

function inline(check: StepCheck): Shape {
  const rows = itemsOf(check.argument('rows')).map(itemsOf);
  const typeAt = (index: number): Typed => commonType(rows.map((row) => valueType(row[index]!))) ?? UNKNOWN;
  return check.only(
    check.names('names').map((name, index) => [name, typeAt(index)]),
    check.placeOf('names'),
  );
}

function range(check: StepCheck): Shape {
  const { type } = valueType(check.argument('start')!);
  const moment = ['minute', 'hour'].includes(check.text('unit')!) ? 'datetime' : 'date';
  return check.only([[check.text('column')!, { type: type === 'str' ? moment : type }]]);
}

/** The rules of nodes that start a table. */
export const SOURCE_RULES = { file, inline, range };
