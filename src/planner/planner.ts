import { applyEdits, type Source } from '../diagnostics/diagnostic.js';
import { list } from '../diagnostics/wording.js';
import { parsePlan } from '../parse/parse-plan.js';
import { type Evidence, evidenceText, plannedBy, type Planning } from '../results/planning.js';
import { type CaseRun, runCase } from '../run/run-case.js';
import { pinEdits } from '../validate/fixes/pin.js';
import type { FixtureCase } from '../workspace/cases.js';
import type { Assignment } from './assignment.js';
import { Dialogue, Stop, untilStopped } from './dialogue.js';
import { findPlan, type Search } from './search.js';
import { Trials } from './trials.js';
import type { WrittenNode } from './write-node.js';

export interface Planned {
  readonly planning: Planning;
  /** Only a plan that has passed every case. */
  readonly source?: Source;
  readonly node?: WrittenNode;
  /** Why there is none, and the last failure, which may quote cells. */
  readonly problem?: { readonly message: string; readonly values?: string; readonly isOutage?: boolean };
  readonly hiddenRuns: readonly CaseRun[];
}

function evidenceOf(cases: readonly FixtureCase[]): Evidence {
  const kindOf = ({ settings, expected }: FixtureCase): keyof Evidence =>
    settings.error !== undefined ? 'stopped' : expected.size > 0 ? 'matched' : 'notCompared';
  const named = (kind: keyof Evidence): string[] => cases.filter((one) => kindOf(one) === kind).map(({ name }) => name);
  return { matched: named('matched'), stopped: named('stopped'), notCompared: named('notCompared') };
}

/** From a task to a plan that has passed its cases. Hidden cases run once, at the end, and nothing is learnt from them. */
export async function planTask(assignment: Assignment): Promise<Planned> {
  const { model, settings, runner, file } = assignment;
  const dialogue = new Dialogue(model, settings);
  const trials = new Trials(assignment, assignment.rules);
  const search: Search = { assignment, trials, dialogue, stage: 'first call' };
  const outcome = await untilStopped(() => findPlan(search));

  const { best, cases } = trials;
  const { stage, node } = search;
  const written = node && { name: node.name, code: String(node.files[1]!.content) };
  const planning: Planning = {
    model: model.name,
    schemaRefusal: model.schemaRefusal,
    ...dialogue.spent,
    stage,
    fixes: best?.fixes ?? [],
    result: 'no plan passed',
    file: best?.prepared?.source.file ?? file,
    text: best?.prepared?.source.text,
    node: written,
  };
  if (!best || !outcome || outcome instanceof Stop) {
    const { message = 'The plan does not pass.', isOutage } = outcome instanceof Stop ? outcome : {};
    return { planning, problem: { message, values: best?.failure?.text, isOutage }, hiddenRuns: [] };
  }

  const evidence = evidenceOf(cases);
  const passed = { ...planning, ...outcome, evidence, result: evidenceText(evidence) };
  // From its text, where a shared node is still one step.
  const { plan } = parsePlan(best.prepared!.source);
  const stamped = await trials.prepare(trials.sourceOf({ ...plan!, origin: plannedBy(passed) }));
  const source = { ...stamped.source, text: applyEdits(stamped.source.text, pinEdits(stamped.source, stamped)) };
  const { runnable } = await trials.prepare(source);
  const hiddenRuns = await Promise.all(
    cases.filter((fixture) => fixture.settings.hidden).map((fixture) => runCase(runner, source, runnable!, fixture)),
  );
  const failed = hiddenRuns.filter(({ report }) => !report.ok).map(({ fixture }) => fixture.name);
  if (failed.length === 0) return { planning: { ...passed, ...source }, source, node, hiddenRuns };
  return {
    planning: { ...planning, text: source.text },
    problem: { message: `The plan passes the visible cases, and fails the hidden ${list(failed)}.` },
    hiddenRuns,
  };
}
