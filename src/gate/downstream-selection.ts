import { isDeepStrictEqual } from 'node:util';
import type { Link, PipelineGraph, Place } from '../graph/graph.js';
import { pipelineGraph } from '../graph/pipeline-graph.js';
import { holds, slotOf } from '../linked/handover.js';
import { type Rehearsal, rehearsalOf } from '../linked/rehearsal.js';
import { parsePlan } from '../parse/parse-plan.js';
import { validate } from '../validate/validate.js';
import { readCases } from '../workspace/cases.js';
import { FileFault } from '../workspace/files.js';
import { pipelineNames } from '../workspace/pipelines.js';
import { basePlan } from './base-plan.js';
import type { Gate } from './options.js';
import {
  changesBetween,
  changesThrough,
  everythingAfter,
  isChanged,
  merged,
  type OutputChange,
  UNCHANGED,
} from './output-changes.js';
import { changesInputsOf, type Selection } from './selection.js';

type Scope = Pick<Gate, 'workspace' | 'runner' | 'base'>;
type Edit = (old: Place, now: Place) => OutputChange;

const keyOf = ({ producer, writer, consumer, reader }: Link): string =>
  JSON.stringify([producer, writer.name, writer.sheet, consumer, reader.name]);

/** Follows a change along the links, producers first, for as far as something uses what it alters. */
class Spread {
  readonly affected: Set<string>;
  private readonly rehearsal: Rehearsal;
  private readonly baseLinks: ReadonlyMap<string, Link>;
  private readonly edits = new Map<string, Promise<Edit>>();
  /** By pipeline and step, what changed inputs do to an output. */
  private readonly inherited = new Map<string, Map<string, OutputChange>>();
  /** As pipeline/case, the cases that take a changed input from a producer's case. */
  private readonly refed = new Set<string>();

  constructor(
    private readonly scope: Scope,
    private readonly selection: Selection,
    private readonly graph: PipelineGraph,
    private readonly before: PipelineGraph | undefined,
  ) {
    this.affected = new Set(selection.names);
    this.rehearsal = rehearsalOf(scope);
    this.baseLinks = new Map((before ?? graph).links.map((link) => [keyOf(link), link]));
  }

  private async editOf(name: string): Promise<Edit> {
    const { base, runner } = this.scope;
    if (!base) return () => 'all';
    const [was, is] = [this.before, this.graph].map((graph) => graph?.pipelines.get(name)?.source);
    if (was?.text === is?.text && !this.selection.nodeUsers?.has(name)) return () => UNCHANGED;
    const now = (await this.rehearsal.prepared(name))?.runnable;
    const old = now && (await basePlan(name, base, runner, (await this.rehearsal.cases(name)).cases));
    if (!now || typeof old !== 'object' || !old.runnable) return () => 'all';
    return old.runnable.program.app === now.program.app ? () => UNCHANGED : changesBetween(old.runnable.plan, now.plan);
  }

  private async changeAlong(link: Link): Promise<OutputChange> {
    const { producer, writer } = link;
    const old = this.baseLinks.get(keyOf(link));
    const inherited = this.inherited.get(producer)?.get(writer.step) ?? UNCHANGED;
    if (!old) return 'all';
    if (inherited === 'all' || !this.selection.touched.has(producer)) return inherited;
    if (!this.edits.has(producer)) this.edits.set(producer, this.editOf(producer));
    return merged(inherited, (await this.edits.get(producer)!)(old.writer, writer));
  }

  private async effects(
    { consumer, reader }: Link,
    change: OutputChange,
  ): Promise<Map<string, OutputChange> | undefined> {
    const { steps, hasFlow } = this.rehearsal.outline(consumer);
    if (change === 'all') return everythingAfter(steps, reader.step, !!hasFlow);
    const source = this.graph.pipelines.get(consumer)!.source!;
    const { checked, doubts } = validate(source, parsePlan(source), this.scope.workspace);
    const isSampled = !checked || doubts!.unsettled.some(({ isFatal }) => isFatal);
    const plan = isSampled ? (await this.rehearsal.prepared(consumer))?.runnable?.plan : checked;
    return plan ? changesThrough(plan, reader, change, isSampled) : everythingAfter(steps, reader.step, !!hasFlow);
  }

  private async followColumns(link: Link): Promise<void> {
    const change = await this.changeAlong(link);
    const effects = isChanged(change) ? await this.effects(link, change) : undefined;
    if (!effects) return;
    this.affected.add(link.consumer);
    const known = this.inherited.get(link.consumer) ?? new Map<string, OutputChange>();
    for (const [step, effect] of effects) known.set(step, merged(known.get(step) ?? UNCHANGED, effect));
    this.inherited.set(link.consumer, known);
  }

  private async followCases({ producer, consumer, reader }: Link): Promise<void> {
    const { workspace, runner } = this.scope;
    const isChangedCase = (name: string): boolean =>
      this.refed.has(`${producer}/${name}`) ||
      (this.selection.touched.has(producer) && changesInputsOf(workspace, this.selection, producer, name));
    const cases = readCases(workspace.files, `${workspace.settings.plans}/${consumer}`);
    for (const fixture of cases.filter(({ name }) => isChangedCase(name))) {
      if (await holds(runner, fixture, slotOf(reader, this.rehearsal.outline(consumer), fixture))) continue;
      this.affected.add(consumer);
      this.refed.add(`${consumer}/${fixture.name}`);
    }
  }

  async follow(): Promise<void> {
    const { graph, before, affected } = this;
    const kept = new Set(graph.links.map(keyOf));
    for (const [key, { consumer }] of this.baseLinks) if (!kept.has(key)) affected.add(consumer);
    const faults = (of: PipelineGraph | undefined, name: string): unknown =>
      of?.diagnostics.get(name)?.map(({ message }) => message);
    for (const name of graph.diagnostics.keys())
      if (!isDeepStrictEqual(faults(graph, name), faults(before, name))) affected.add(name);

    const incoming = Map.groupBy(graph.links, ({ consumer }) => consumer);
    for (const link of graph.order.flatMap((name) => incoming.get(name) ?? [])) {
      try {
        await this.followColumns(link);
        if (affected.has(link.producer)) await this.followCases(link);
      } catch (error) {
        if (!(error instanceof FileFault)) throw error;
        affected.add(link.consumer); // its own check reports the fault
      }
    }
  }
}

/**
 * Adds the pipelines that use what the selected ones now write otherwise, and those that have lost or gained a link.
 * Without a base, all that a touched pipeline writes counts as changed.
 */
export async function withDownstream(scope: Scope, selection: Selection): Promise<Selection> {
  const { workspace, base } = scope;
  if (selection.names.length + selection.removed.length === 0) return selection;
  const all = pipelineNames(workspace);
  if (selection.names.length === all.length) return selection;
  // Only the base tells who read from a pipeline that is gone.
  if (!base && selection.removed.length > 0) return { ...selection, names: all };
  const spread = new Spread(scope, selection, await pipelineGraph(workspace), base && (await pipelineGraph(base)));
  await spread.follow();
  return { ...selection, names: all.filter((name) => spread.affected.has(name)) };
}
