import { downstreamOf, type Link, type PipelineGraph } from '../graph/graph.js';
import { pipelineGraph } from '../graph/pipeline-graph.js';
import { deliveryOf, emptied, type Slot, slotOf, withDelivery } from '../linked/handover.js';
import { type Rehearsal, rehearsalOf } from '../linked/rehearsal.js';
import { outputsOf, pathsOf } from '../run/outputs.js';
import { prepare, type Prepared } from '../prepare/prepare.js';
import { type CaseDiff, type Comparison, hasChanges } from '../results/comparison.js';
import type { Downstream } from '../results/downstream.js';
import { execute, type Execution, type Runnable } from '../run/execute.js';
import { finishing } from '../run/inspect.js';
import type { FixtureCase } from '../workspace/cases.js';
import { readPipeline } from '../workspace/pipelines.js';
import type { Workspace } from '../workspace/workspace.js';
import { diffRuns, withoutRows } from './comparison.js';
import type { NameCollector } from './data-names.js';
import type { Gate } from './options.js';

const MOST_CASES = 3;
const MOST_PIPELINES = 50;

interface Ran {
  readonly runnable: Runnable;
  readonly fixture: FixtureCase;
  readonly run: Execution;
}

/** The base's plans or the branch's, each run on what those before it wrote. */
class Side {
  readonly finished = new Map<string, Ran>();

  constructor(
    private readonly workspace: Workspace,
    private readonly graph: PipelineGraph,
    private readonly gate: Gate,
    private readonly names: NameCollector,
  ) {}

  /** The case with this side's upstream outputs in place of its inputs. Undefined if one of them does not go there. */
  private async fed(name: string, host: FixtureCase): Promise<FixtureCase | undefined> {
    const { runner } = this.gate;
    const outline = rehearsalOf({ workspace: this.workspace, runner }).outline(name);
    const links = this.graph.links.filter(({ producer, consumer }) => consumer === name && this.finished.has(producer));
    const slotAt = ({ reader }: Link): Slot => slotOf(reader, outline, host);
    // The other files of a glob stay, where they are other producers'.
    const isWhole = (link: Link): boolean =>
      this.graph.links.every((one) => one.reader !== link.reader || links.includes(one));
    let fixture: FixtureCase | undefined = links.filter(isWhole).map(slotAt).reduce(emptied, host);
    for (const link of links) {
      const { runnable, fixture: theirs, run } = this.finished.get(link.producer)!;
      const delivery = deliveryOf(link.writer, runnable.plan, theirs, run.handover!);
      fixture = fixture && delivery && (await withDelivery(runner, fixture, slotAt(link), delivery));
    }
    return fixture;
  }

  async run(name: string, host: FixtureCase, cases: readonly FixtureCase[]): Promise<Execution | undefined> {
    const { workspace, gate, names } = this;
    const { runner } = gate;
    const source = this.graph.pipelines.has(name) ? readPipeline(workspace, name).plan : undefined;
    const fixture = source && (await this.fed(name, { ...host, expected: new Map() }));
    if (!fixture) return undefined;
    // Its types are those of its own cases, as in production, unless those cases have moved on from this plan.
    const typed = (inputs: readonly FixtureCase[]): Promise<Prepared> =>
      prepare(name, source, workspace, { runner, inputs, purpose: 'program' });
    const own = workspace === gate.workspace ? await rehearsalOf(gate).prepared(name) : await typed(cases);
    const runnable = own?.runnable ?? (await typed([fixture])).runnable;
    names.addPlan(source.text, runnable, [fixture]);
    const run = runnable && (await execute(runner, runnable, fixture, { handsOver: true, skipsCounts: true }));
    if (typeof run !== 'object' || run.exitCode !== 0) return undefined;
    names.addRun(run);
    this.finished.set(name, { runnable: runnable!, fixture, run });
    return run;
  }
}

/** Whether the output that a link carries is among those that differ. */
function carriesChange({ writer }: Link, { runnable, fixture, run }: Ran, { notes, tables }: CaseDiff): boolean {
  const paths = outputsOf(runnable.plan, fixture.settings.variables)
    .filter(({ step }) => step.id === writer.step)
    .flatMap((output) => pathsOf(output, [...run.outputs.keys()]));
  return notes.length > 0 || tables.some(({ file }) => paths.includes(file));
}

/** The case that gives a pipeline its other inputs. */
async function hostOf(
  rehearsal: Rehearsal,
  name: string,
  wanted: string,
): Promise<{ host?: FixtureCase; cases: readonly FixtureCase[] }> {
  const { cases } = (await rehearsal.prepared(name)) ? await rehearsal.cases(name) : { cases: [] };
  const usual = finishing(cases);
  const host = usual.find((one) => one.name === wanted) ?? usual.find(({ settings }) => !settings.hidden) ?? usual[0];
  return { host, cases };
}

/** Takes the base's and the branch's outputs of a changed pipeline through all that read them, on a few of its cases. */
export async function followChange(
  name: string,
  { cases: diffs }: Comparison,
  base: Workspace,
  gate: Gate,
  names: NameCollector,
): Promise<Downstream | undefined> {
  const { workspace } = gate;
  const [graph, baseGraph] = [await pipelineGraph(workspace), await pipelineGraph(base)];
  const rehearsal = rehearsalOf(gate);
  // A pipeline that the base lacks, or did not feed, has no results to change.
  const belowOnBase = new Set(downstreamOf(baseGraph, [name]));
  const below = downstreamOf(graph, [name]).filter((one) => belowOnBase.has(one));
  if (below.length === 0) return undefined;
  const found = new Map<string, CaseDiff[]>();
  const unfollowed = new Set<string>();

  for (const origin of diffs.filter((diff) => diff.isCompared && hasChanges(diff)).slice(0, MOST_CASES)) {
    const [before, after] = [new Side(base, baseGraph, gate, names), new Side(workspace, graph, gate, names)];
    const changed = new Map<string, CaseDiff>();
    let isHidden = false;
    for (const next of [name, ...below]) {
      const incoming = graph.links.filter(({ producer, consumer }) => consumer === next && changed.has(producer));
      const isReached = incoming.some((link) =>
        carriesChange(link, after.finished.get(link.producer)!, changed.get(link.producer)!),
      );
      if (next !== name && !isReached) continue;
      if (found.size >= MOST_PIPELINES && next !== name && !found.has(next)) {
        for (const one of [next, ...downstreamOf(graph, [next])]) unfollowed.add(one);
        continue;
      }
      const { host, cases } = await hostOf(rehearsal, next, origin.name);
      isHidden ||= !!host?.settings.hidden;
      const [old, now] = host ? await Promise.all([before, after].map((side) => side.run(next, host, cases))) : [];
      const diff = old && now ? diffRuns(host!, old, now) : uncompared(!!old);
      if (diff.isCompared && hasChanges(diff)) changed.set(next, diff);
      const tables = isHidden ? diff.tables.map(withoutRows) : diff.tables;
      if (next !== name) found.set(next, [...(found.get(next) ?? []), { ...diff, name: origin.name, tables }]);
    }
  }
  if (found.size === 0) return undefined;
  const shown = graph.links.filter(
    ({ producer, consumer }) => (producer === name || found.has(producer)) && found.has(consumer),
  );
  return {
    pipelines: below.flatMap((one) => (found.has(one) ? [{ name: one, cases: found.get(one)! }] : [])),
    links: [
      ...new Map(
        shown.map(({ producer, consumer }) => [`${producer}/${consumer}`, [producer, consumer] as const]),
      ).values(),
    ],
    unfollowed: [...unfollowed].filter((one) => !found.has(one)).length,
  };
}

function uncompared(finishesOnBase: boolean): CaseDiff {
  return {
    name: '',
    isCompared: false,
    notes: finishesOnBase ? ["It does not finish on this branch's output, and does on the base's."] : [],
    tables: [],
  };
}
