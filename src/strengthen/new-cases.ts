import { readsApi } from '../connectors/connectors.js';
import { count, quote } from '../diagnostics/wording.js';
import type { AddedCase, Obstacle } from '../results/strengthening.js';
import { executeAll } from '../run/execute-all.js';
import { type InputTable, writeInputs } from '../run/inputs.js';
import { judge } from '../run/judge.js';
import { runCase } from '../run/run-case.js';
import { findWitnesses, type Witness } from '../witness/find-witnesses.js';
import { CASE_DEFAULTS, type CaseSettings, type FixtureCase, readCases } from '../workspace/cases.js';
import { type Change, Files } from '../workspace/files.js';
import { withScratch } from '../workspace/scratch.js';
import { describe, type Target } from './describe.js';
import { type Draft, Drafts, type Subject } from './drafts.js';
import { heightOf } from './merge.js';

const PREFIX = 'witness-';

export interface NewCases {
  readonly added: readonly AddedCase[];
  readonly changes: readonly Change[];
  readonly stillMissed: ReadonlyMap<Target, Obstacle>;
}

/** The cases that rows may be taken from. Earlier witnesses are left out, so that a second run finds what the first did. */
function modelsAmong(cases: readonly FixtureCase[]): FixtureCase[] {
  const visible = cases.filter(({ settings }) => !settings.hidden && settings.error === undefined);
  const given = visible.filter(({ name }) => !name.startsWith(PREFIX));
  return given.length > 0 ? given : visible;
}

/** The search for one target helps that for another, so it is repeated for those that are left, until it adds nothing. */
async function gather(subject: Subject, drafts: Drafts, targets: readonly Target[]): Promise<Map<Target, Obstacle>> {
  const models = modelsAmong(subject.cases);
  if (models.length === 0 || targets.length === 0) return new Map(targets.map((one) => [one, 'no visible case']));
  const rivals = targets.map(({ runnable }) => runnable);
  const witnesses = await findWitnesses(subject.runner, subject.runnable, rivals, models, {
    effort: 3,
    onProgress: (share) =>
      subject.onProgress?.(`${Math.floor(100 * share)}% of the search for ${count(targets.length, 'missed change')}`),
  });
  const unfound = subject.runnable.plan.steps.some(readsApi) ? 'replayed' : 'no witness';
  const left = new Map<Target, Obstacle>();
  for (const [index, target] of targets.entries()) {
    subject.onProgress?.(`${index} of ${targets.length} changes put into cases`);
    if (await drafts.covers(target)) continue;
    const witness = witnesses[index] ?? target.witness;
    const obstacle = witness ? await drafts.add(target, witness.fixture, witness.tables) : unfound;
    if (obstacle) left.set(target, obstacle);
  }
  return left.size === targets.length ? left : gather(subject, drafts, [...left.keys()]);
}

function settingsFile({ settings }: FixtureCase, description: string): string {
  const stated = Object.entries(settings).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(CASE_DEFAULTS[key as keyof CaseSettings]),
  );
  return `${JSON.stringify({ description, ...Object.fromEntries(stated) }, null, 2)}\n`;
}

/** All the files of a case, with its outputs as `build --accept` records them. */
async function filesOf(subject: Subject, draft: Draft, folder: string, description: string): Promise<Change[]> {
  const { runner, prepared, runnable } = subject;
  const wishes = { record: true, skipsCounts: true };
  const { changes } = await runCase(runner, prepared.source, runnable, { ...draft.fixture, folder }, wishes);
  return [
    { path: `${folder}/case.json`, content: settingsFile(draft.fixture, description) },
    ...[...draft.files].map(([name, content]) => ({ path: `${folder}/${name}`, content })),
    ...changes,
  ];
}

/** A case on which the plan must stop, as it does on the witness. */
async function stoppingFiles(
  { runner, runnable }: Subject,
  { fixture, tables, results }: Witness,
  folder: string,
): Promise<Change[]> {
  const step = quote(results[0].error!.step!);
  const { variables, now, timeout_seconds } = fixture.settings;
  const settings = { ...CASE_DEFAULTS, variables, now, timeout_seconds, error: `Error in step ${step}` };
  const description = `Written by \`plangate strengthen\`. These rows break a rule of ${step}, and passed before the change.`;
  return [
    { path: `${folder}/case.json`, content: settingsFile({ ...fixture, settings }, description) },
    ...[...(await writeInputs(runner, runnable, fixture, tables))].map(([name, content]) => ({
      path: `${folder}/${name}`,
      content,
    })),
  ];
}

/** The targets that fail the case as `check` will run it. None, if the plan itself does. */
async function failing(subject: Subject, fixture: FixtureCase, targets: readonly Target[]): Promise<Target[]> {
  const runnables = [subject, ...targets].map(({ runnable }) => runnable);
  const runs = await executeAll(subject.runner, runnables, fixture);
  const [isWrong, ...verdicts] = runnables.map(({ plan }, index) => judge(runs[index]!, plan, fixture).length > 0);
  return isWrong ? [] : targets.filter((_, index) => verdicts[index]);
}

/** Cases for the pipeline in `folder` that catch the targets. `taken` are the names in its fixtures folder. */
export function newCases(
  subject: Subject,
  targets: readonly Target[],
  folder: string,
  taken: readonly string[],
): Promise<NewCases> {
  return withScratch(async (root) => {
    const scratch = new Files(root);
    const drafts = new Drafts(subject, scratch);
    const stops = ({ witness }: Target): boolean => !!witness?.results[0].error;
    const obstacles = await gather(
      subject,
      drafts,
      targets.filter((target) => !stops(target)),
    );

    const [added, changes]: [AddedCase[], Change[]] = [[], []];
    let missed = targets;
    let number = 0;
    async function keepIfCatching(
      tables: readonly InputTable[],
      make: (place: string) => Promise<Change[]>,
    ): Promise<void> {
      do number++;
      while (taken.includes(PREFIX + number));
      const name = PREFIX + number;
      const files = await make(`${folder}/fixtures/${name}`);
      for (const { path, content } of files) scratch.write(path, content);
      const fixture = readCases(scratch, folder).find((one) => one.name === name)!;
      const caught = await failing(subject, fixture, missed);
      if (caught.length === 0) return;
      missed = missed.filter((target) => !caught.includes(target));
      added.push({ name, folder: fixture.folder, rows: heightOf(tables), catches: caught.length });
      changes.push(...files);
    }
    for (const position of drafts.all.keys()) {
      subject.onProgress?.(`${position} of ${drafts.all.length} new cases trimmed`);
      const purposes = await drafts.trimmed(position);
      const draft = drafts.all[position]!;
      await keepIfCatching(draft.tables, (place) => filesOf(subject, draft, place, describe(purposes, draft.targets)));
    }
    for (const witness of targets.filter(stops).flatMap((target) => target.witness ?? []))
      await keepIfCatching(witness.tables, (place) => stoppingFiles(subject, witness, place));
    return { added, changes, stillMissed: new Map(missed.map((one) => [one, obstacles.get(one) ?? 'no witness'])) };
  });
}
