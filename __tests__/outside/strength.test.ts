// Every fortieth pipeline is measured, or all with STRENGTH_EVERY=1. STRENGTH_MISSES=1 lists what is still missed.
import { expect, test } from '@jest/globals';
import pLimit from 'p-limit';
import { hasErrors } from '../../src/diagnostics/diagnostic.js';
import { affectedBy } from '../../src/gate/selection.js';
import { strengthenPipelines } from '../../src/gate/strengthen.js';
import { prepare } from '../../src/prepare/prepare.js';
import type { Runnable } from '../../src/run/execute.js';
import { runCase } from '../../src/run/run-case.js';
import { measureStrength } from '../../src/strength/measure.js';
import { findWitnesses } from '../../src/witness/find-witnesses.js';
import { type FixtureCase, readCases } from '../../src/workspace/cases.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { say } from '../speed/timing.js';
import { CASE, findings, project } from '../support/gating.js';
import { sourceOf } from '../support/plans.js';
import { runner } from '../support/running.js';
import { wrongChanges } from '../support/wrong-changes.js';
import { PREPBENCH, TASKS } from './recorded.js';

const EVERY = Number(process.env.STRENGTH_EVERY ?? 40);
const CHANGES_PER_PLAN = 16;

/** `invalid` and `same` need no case: the one does not validate, and the other compiles to the plan's own program. */
type Fate = 'invalid' | 'same' | 'before' | 'after' | 'missed';
interface Verdict {
  kind: string;
  description: string;
  fate: Fate;
  /** Of a missed change: the search finds an input on which it differs. The others may well alter nothing. */
  hasWitness?: boolean;
}

async function measured({ task_id, plan: given, files }: any, seed: number) {
  const plan = typeof given === 'string' ? JSON.parse(given) : given;
  const inputs = Object.entries<Buffer>(files).map(([name, bytes]) => [`${CASE}/${name}`, bytes]);
  const { root, accept, check } = project(plan, Object.fromEntries(inputs));
  expect([task_id, (await accept()).ok]).toEqual([task_id, true]);
  const workspace = openWorkspace(root);
  const first = readCases(workspace.files, 'plans/p');
  const prepared = (one: object, cases: FixtureCase[]) =>
    prepare('p', sourceOf(one), workspace, { runner, inputs: cases });
  const right = await prepared(plan, first);

  const { changes } = await strengthenPipelines({ workspace, runner, selection: affectedBy(workspace, undefined) });
  for (const { path, content } of changes) workspace.files.write(path, content);
  const report = await check();
  expect([task_id, report.ok ? [] : findings(report)]).toEqual([task_id, []]);
  const all = readCases(workspace.files, 'plans/p');

  // The added cases are read back from their files, so nothing rests on what `strengthen` says of itself.
  const before = await measureStrength(runner, right, first);
  const after = changes.length > 0 ? await measureStrength(runner, await prepared(plan, all), all) : before;
  expect([task_id, after.mutants.length]).toEqual([task_id, before.mutants.length]);
  const own = after.mutants.map(({ kind, step, change, caught }, index): Verdict => ({
    kind,
    description: `${task_id} ${step}: ${change}`,
    fate: before.mutants[index].caught ? 'before' : caught ? 'after' : 'missed',
  }));

  const programs = new Map<object, Runnable>();
  async function fateOf(wrong: object): Promise<Fate> {
    for (const [fate, cases] of [['before', first] as const, ['after', all] as const]) {
      const { source, runnable, diagnostics } = await prepared(wrong, cases);
      if (!runnable || hasErrors(diagnostics)) return fate === 'before' ? 'invalid' : fate;
      programs.set(wrong, runnable);
      if (runnable.program.statements[1] === right.runnable!.program.statements[1]) return 'same';
      for (const one of fate === 'before' ? cases : cases.filter(({ folder }) => folder !== CASE))
        if (!(await runCase(runner, source, runnable, one, { skipsCounts: true })).report.ok) return fate;
    }
    return 'missed';
  }
  const apart: Verdict[] = [];
  const missed = new Map<Verdict, Runnable>();
  for (const { kind, description, plan: wrong } of await wrongChanges(plan, right.shapes, CHANGES_PER_PLAN, seed)) {
    const verdict = { kind, description: `${task_id} ${description}`, fate: await fateOf(wrong) };
    apart.push(verdict);
    if (verdict.fate === 'missed') missed.set(verdict, programs.get(wrong)!);
  }
  const witnesses = await findWitnesses(runner, right.runnable!, [...missed.values()], first);
  [...missed.keys()].forEach((verdict, index) => (verdict.hasWitness = !!witnesses[index]));
  return { own, apart, added: all.length - first.length };
}

function tally(label: string, verdicts: Verdict[]) {
  const amount = (...fates: Fate[]) => verdicts.filter(({ fate }) => fates.includes(fate)).length;
  const [before, after, total] = [amount('before'), amount('before', 'after'), amount('before', 'after', 'missed')];
  const share = (caught: number) => `${caught} (${((100 * caught) / (total || 1)).toFixed(1)}%)`;
  say(
    label,
    `${total}`,
    share(before),
    share(after),
    `${amount('invalid')}`,
    `${amount('same')}`,
    verdicts.some((one) => 'hasWitness' in one) ? `${verdicts.filter((one) => one.hasWitness).length}` : '',
  );
  return { before: before / total, after: after / total };
}

test.each([
  ['recorded pipelines', TASKS.filter(({ passed }) => passed), 0.95],
  ['PrepBench plans', PREPBENCH, 0.85],
])(
  'strengthen on the %s',
  async (name, subjects, target) => {
    const chosen = [...subjects.entries()].filter(([index]) => index % EVERY === 0);
    const results = await pLimit(3).map(chosen, ([index, subject]) => measured(subject, index + 1));
    const [own, apart] = [results.flatMap((one) => one.own), results.flatMap((one) => one.apart)];
    const added = results.reduce((sum, one) => sum + one.added, 0);
    say(
      `${chosen.length} ${name}, ${added} cases added`,
      'changes',
      'caught before',
      'after',
      'invalid',
      'same program',
      'missed, with a witness',
    );
    const [ours, theirs] = [tally("PlanGate's mutants", own), tally('changes written apart', apart)];
    for (const [kind, some] of Map.groupBy(apart, (one) => one.kind)) tally(`  ${kind}`, some);
    if (process.env.STRENGTH_MISSES)
      for (const { kind, description, fate, hasWitness } of [...own, ...apart])
        if (fate === 'missed') say(kind, hasWitness ? 'has a witness' : '', description.slice(0, 400));

    expect(ours.after).toBeGreaterThan(ours.before);
    // The target is for the whole set, and a few plans can fall either side of it.
    if (EVERY > 1) return;
    expect(ours.after).toBeGreaterThanOrEqual(target);
    expect(theirs.after).toBeGreaterThan(theirs.before);
  },
  4 * 3_600_000,
);
