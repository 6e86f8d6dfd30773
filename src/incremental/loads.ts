import { placesWrittenBy } from '../connectors/places.js';
import type { Span } from '../diagnostics/diagnostic.js';
import { quote, suggest } from '../diagnostics/wording.js';
import { type Origins, originsOf } from '../lineage/origins.js';
import { Lowering, type PlanContext } from '../lower/lowering.js';
import { backfillVariables } from '../plan/backfill.js';
import { type BoundStep, referencesIn } from '../plan/checked-plan.js';
import { stepName } from '../plan/plan.js';
import type { Increment, Watermark } from '../relations/increment.js';
import type { LoweredStep } from '../relations/lowered-plan.js';
import { inputsOf, type Relation, type RelationOf, withInputs } from '../relations/relation.js';
import { derivationsFrom, type Derive } from './derivations.js';
import { type Reach, reachOf, type Write } from './new-rows.js';
import { type Settings, settingsOf } from './settings.js';
import { wideningFor } from './widening.js';

interface Load extends Settings {
  readonly step: BoundStep;
  readonly writer: BoundStep;
  /** It comes after the target, and reads back from it what the target's own source has brought. */
  readonly readsBack: boolean;
  readonly origins: Origins;
  readonly derive: Derive;
  readonly reach: Reach;
}

type Refuse = (step: BoundStep, problem: string, hint: string, at?: Span) => undefined;

const READ_BACK =
  'Upsert the new rows into a table, and do this on a QueryEngine after that step. For groups or partitions, give that query an `incremental` with the same target, and it reads only those that changed.';
const PLACE_ROLES = ['output', 'database', 'connection'];

function withScan(
  lowered: readonly LoweredStep[],
  id: string,
  change: (scan: RelationOf<'scan'>) => Relation,
): LoweredStep[] {
  const walk = (relation: Relation): Relation =>
    relation.kind === 'scan' ? change(relation) : withInputs(relation, inputsOf(relation).map(walk));
  return lowered.map((one) => (one.step.id === id ? { ...one, relation: walk(one.relation) } : one));
}

function loadOf({ step, relation }: LoweredStep, lowered: readonly LoweredStep[], context: PlanContext): Load[] {
  const check = new Lowering(step, [], [], context);
  const settings = settingsOf(check, step.args.get('incremental')!, relation);
  const { text: id, at } = settings.target;
  const writers = context.steps.filter(({ declaration }) => declaration.effect === 'write' && !declaration.own);
  const writer = writers.find((one) => one.id === id || one.output === id);
  if (!writer) {
    const hint = suggest(
      id,
      writers.map((one) => one.id),
      'steps that write',
    );
    check.fault('INCREMENTAL_UNSAFE', `has the target ${quote(id)}, which is no step that writes`, at, { hint });
    return [];
  }
  // A query's own columns count here, and not those of the tables behind it.
  const origins = originsOf({ lowered: withScan(lowered, step.id, (scan) => ({ ...scan, origins: undefined })) });
  const derive = derivationsFrom(step.id, origins);
  const reach = reachOf(step.id, settings.column, lowered, derive);
  return [{ ...settings, step, writer, readsBack: context.precedes(writer, step), origins, derive, reach }];
}

/** The column of the target that holds the source's, perhaps renamed, or as its day or the largest of a group. */
function targetColumnOf({ column, targetColumn, derive, origins }: Load, { input }: Write): string | undefined {
  const isThere = (name: string): boolean => input.columns.has(name) || input.openSince !== undefined;
  const holds = (name: string): boolean => {
    const found = derive(input, name);
    return found?.column === column && found.isLowerBound;
  };
  // Own code hides what it does, so there the plan's word is taken.
  if (targetColumn)
    return [targetColumn.text].filter(isThere).find((name) => holds(name) || origins.within(input, name).isHidden);
  const names = [column, ...input.columns.keys()].filter(isThere).filter(holds);
  return names.find((name) => !derive(input, name)!.period) ?? names[0];
}

function watermarkOf(load: Load, loads: readonly Load[], context: PlanContext, refuse: Refuse): Watermark | undefined {
  const { step, writer, target, column, lookBack, start } = load;
  const write = load.reach.writes.find((one) => one.step === writer);
  if (!write)
    return refuse(
      step,
      `has the target ${quote(writer.id)}, which its rows do not reach`,
      'Name the step that stores them.',
      target.at,
    );
  const placeOf = (one: BoundStep): string | undefined =>
    placesWrittenBy(one, [...context.variables.values()], {})[0]?.path.toLowerCase();
  const args = new Map(
    [...writer.args].filter(([name, { role = '' }]) => PLACE_ROLES.includes(role) || name === 'table_name'),
  );
  const address = (one: BoundStep): string =>
    JSON.stringify([placeOf(one), (one.args.get('connection_string') as { text?: string })?.text]);
  const isShared =
    write.isMixed ||
    loads.some((other) => other !== load && other.reach.writes.some((one) => one.step === writer)) ||
    context.steps.some((other) => other !== writer && address(other) === address(writer));
  if (isShared)
    return refuse(
      step,
      `shares its target ${quote(writer.id)} with another source, whose rows would move its watermark past some of its own`,
      'Give each source a table of its own, and combine those in a query.',
      target.at,
    );
  const late = [...args.values(), ...(start ? [start] : [])]
    .flatMap(referencesIn)
    .find((name) => !context.variables.has(name));
  if (late)
    return refuse(
      step,
      `needs ${quote(late)} for its watermark, which is read before any step runs`,
      'Use a variable of the plan.',
      load.at,
    );
  const held = targetColumnOf(load, write);
  if (held === undefined)
    return refuse(
      step,
      `loads by ${quote(column)}, which ${load.targetColumn ? quote(load.targetColumn.text) : 'no column'} of ${quote(writer.id)} ${load.targetColumn ? 'does not hold' : 'is known to hold'}`,
      'Write it there unchanged, under any name. If own code lies between them, name it in `target_column`.',
      load.targetColumn?.at ?? load.at,
    );
  const { function: module } = writer.declaration;
  const variable = backfillVariables(context.steps).get(target.text)!.name;
  return {
    source: step.id,
    target: writer.id,
    module,
    function: `${module}_watermark`,
    args,
    column: held,
    lookBack,
    start,
    variable,
  };
}

function checkReadBack(load: Load, loads: readonly Load[], lowered: readonly LoweredStep[], refuse: Refuse): void {
  const { step, writer, column } = load;
  const first = loads.find((other) => other.writer === writer && !other.readsBack);
  if (!first)
    return refuse(
      step,
      `comes after its target ${quote(writer.id)}, which no incremental source fills`,
      'Name the step that stores its rows.',
      load.target.at,
    );
  if (load.lookBack ?? load.start ?? load.targetColumn)
    return refuse(
      step,
      `reads ${quote(writer.id)} back, and so starts where ${quote(first.step.id)} does`,
      'Give it only `column` and `target`.',
      load.at,
    );
  const { sources, isHidden } = originsOf({ lowered })(step.id, column);
  const isLoaded = sources.some((one) => one.column === '*' || one.step === first.step.id);
  const isOther = sources.every((one) => one.step === first.step.id && !one.table && one.column !== first.column);
  if (!isHidden && (!isLoaded || isOther))
    refuse(
      step,
      `reads back by ${quote(column)}, which is not what ${quote(first.step.id)} loads by`,
      `Select the column that holds ${quote(first.column)}.`,
      load.at,
    );
}

function incrementOf({ writer, column, request, reach, derive }: Load, refuse: Refuse): Increment {
  for (const { step: other, problem, hint } of reach.faults) refuse(other, problem, hint);
  const widening = wideningFor(reach.groupings, column, derive, !request);
  // The first that cannot be served together with those before it.
  const culprit = widening
    ? undefined
    : reach.groupings.find((_, index) => !wideningFor(reach.groupings.slice(0, index + 1), column, derive, !request));
  if (culprit) refuse(culprit.step, culprit.problem, READ_BACK);
  return { target: writer.id, column, request, ...widening };
}

/** Narrows each incremental source to its new rows, and refuses a plan that would be wrong with only those. */
export function withIncrementalLoads(
  steps: readonly LoweredStep[],
  context: PlanContext,
  maySkipRows: boolean,
): { lowered: readonly LoweredStep[]; watermarks: Watermark[] } {
  const sources = steps.filter(({ step }) => step.args.has('incremental') && !step.declaration.own);
  if (sources.length === 0 || context.steps.some(({ sound }) => !sound)) return { lowered: steps, watermarks: [] };
  const refuse: Refuse = (step, problem, hint, at = step.paramsAt) =>
    void context.faults.push({ code: 'INCREMENTAL_UNSAFE', message: `${stepName(step)} ${problem}.`, hint, at });

  const loads = sources.flatMap((source) => loadOf(source, steps, context));
  for (const { step, at, reach } of loads) {
    if (maySkipRows)
      refuse(
        step,
        'is in a plan with branches, loops or handlers, where its watermark could pass rows that a step skipped',
        'Load in a plan of its own.',
        at,
      );
    for (const [join, side] of reach.joins)
      if (side === 0 && loads.some((other) => other.step !== step && other.reach.joins.get(join) === 1))
        refuse(
          join,
          'joins new rows to new rows, and would miss the matches that came on another run',
          'Read one of the two tables whole.',
        );
  }
  for (const { name } of backfillVariables(context.steps).values()) {
    const own = context.variables.get(name);
    if (own)
      refuse(
        sources[0]!.step,
        `takes the variable ${quote(name)} for a backfill, and the plan declares one too`,
        'Rename it.',
        own.at,
      );
  }

  const watermarks: Watermark[] = [];
  let lowered = steps;
  for (const load of loads) {
    const watermark = load.readsBack
      ? checkReadBack(load, loads, steps, refuse)
      : watermarkOf(load, loads, context, refuse);
    if (watermark) watermarks.push(watermark);
    const increment = incrementOf(load, refuse);
    lowered = withScan(lowered, load.step.id, (scan) => ({
      ...scan,
      args: new Map([...scan.args].filter(([name]) => name !== 'incremental')),
      increment,
    }));
  }
  return { lowered, watermarks };
}
