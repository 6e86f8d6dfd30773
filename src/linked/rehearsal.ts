import { type Diagnostic, locate } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import type { Link } from '../graph/graph.js';
import { pipelineGraph } from '../graph/pipeline-graph.js';
import { parsePlan } from '../parse/parse-plan.js';
import { prepare, type Prepared } from '../prepare/prepare.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { execute, type Execution, isSelfContained } from '../run/execute.js';
import { finishing } from '../run/inspect.js';
import { failedRun } from '../run/judge.js';
import type { Runner } from '../run/runner.js';
import { validate } from '../validate/validate.js';
import { type FixtureCase, readCases } from '../workspace/cases.js';
import { FileFault } from '../workspace/files.js';
import { readPipeline } from '../workspace/pipelines.js';
import type { Workspace } from '../workspace/workspace.js';
import { type Delivery, deliveryOf, holds, type Outline, type Slot, slotOf, withDelivery } from './handover.js';
import { expectedHandover } from './expected-handover.js';
import { linksOfTask } from './task-links.js';

export interface Scope {
  readonly workspace: Workspace;
  readonly runner: Runner;
}

export interface Cases {
  /** Those that have all of their inputs. */
  readonly cases: readonly FixtureCase[];
  /** Why the others do not. */
  readonly diagnostics: readonly Diagnostic[];
  /** The links through which a case took an input. */
  readonly borrowed: ReadonlySet<Link>;
}

/** What a producer's step wrote on one of its cases. */
export interface Delivered {
  readonly delivery: Delivery;
  readonly fixture: FixtureCase;
  readonly run?: Execution;
}

/** Why a producer has nothing to give. */
interface Lack {
  /** It follows the producer's name. */
  readonly reason: string;
  readonly hint: string;
  readonly values?: string;
}

function once<Value>(known: Map<string, Value>, key: string, compute: () => Value): Value {
  return known.get(key) ?? known.set(key, compute()).get(key)!;
}

/** Runs the pipelines of a workspace for each other, each once on a case, whichever of them are being checked. */
export class Rehearsal {
  private readonly completed = new Map<string, Promise<Cases>>();
  private readonly plans = new Map<string, Promise<Prepared | undefined>>();
  private readonly runs = new Map<string, Promise<Execution | string>>();
  private readonly outlines = new Map<string, Outline>();

  /** Without `runsCode`, the expected files of a producer that has own code or a server stand in for its run. */
  constructor(
    readonly scope: Scope,
    private readonly runsCode = true,
  ) {}

  outline(name: string): Outline {
    return once(this.outlines, name, () => {
      const { workspace } = this.scope;
      const { plan: source } = readPipeline(workspace, name);
      if (!source) return { steps: [], variables: [] };
      const parsed = parsePlan(source);
      const { steps, checked } = validate(source, parsed, workspace);
      return { steps, variables: parsed.plan?.variables ?? [], blind: checked, hasFlow: !!parsed.plan?.flow };
    });
  }

  /** As they are in the repository. */
  ownCases(name: string): FixtureCase[] {
    const { files, settings } = this.scope.workspace;
    return readCases(files, `${settings.plans}/${name}`);
  }

  /** A pipeline's cases, with the inputs that they leave out taken from their producers. */
  cases(name: string): Promise<Cases> {
    return once(this.completed, name, async () => {
      const { workspace } = this.scope;
      const own = this.ownCases(name);
      const links = own.length > 0 ? (await pipelineGraph(workspace)).links : [];
      const incoming = links.filter(({ consumer }) => consumer === name);
      const all = await Promise.all(own.map((fixture) => this.complete(fixture, incoming)));
      return {
        cases: all.flatMap(({ cases }) => cases),
        diagnostics: all.flatMap(({ diagnostics }) => diagnostics),
        borrowed: new Set(all.flatMap(({ borrowed }) => [...borrowed])),
      };
    });
  }

  /** For a task that is about to be planned: the cases also get those outputs of other pipelines that it names. */
  async casesForTask(name: string, task: string): Promise<FixtureCase[]> {
    const { workspace, runner } = this.scope;
    const own = this.ownCases(name);
    const { cases } = await this.cases(name);
    const named = linksOfTask(await pipelineGraph(workspace), name, task);
    return Promise.all(
      own.map(async (bare) => {
        let fixture = cases.find((one) => one.name === bare.name) ?? bare;
        for (const { slot, ...link } of named) {
          const fed = (await holds(runner, fixture, slot)) ? fixture : await this.borrow(fixture, slot, link);
          if (!('reason' in fed)) fixture = fed;
        }
        return fixture;
      }),
    );
  }

  /** Undefined if the pipeline has no plan, or one of its files has a fault. */
  prepared(name: string): Promise<Prepared | undefined> {
    return once(this.plans, name, async () => {
      const { workspace, runner } = this.scope;
      try {
        const { plan: source } = readPipeline(workspace, name);
        const { cases } = await this.cases(name);
        return source && (await prepare(name, source, workspace, { runner, inputs: cases }));
      } catch (error) {
        if (error instanceof FileFault) return undefined;
        throw error;
      }
    });
  }

  /** Lowered without its cases, if they do not fit it. */
  async planOf(name: string): Promise<LoweredPlan | undefined> {
    const prepared = await this.prepared(name);
    return prepared && (prepared.runnable?.plan ?? this.outline(name).blind);
  }

  /** The pipeline's run on one of its own cases, with all that it wrote. */
  run(name: string, fixture: FixtureCase): Promise<Execution | string> {
    return once(this.runs, `${name}/${fixture.name}`, async () => {
      const { runnable } = (await this.prepared(name)) ?? {};
      const wishes = { handsOver: true, skipsCounts: true };
      return runnable ? execute(this.scope.runner, runnable, fixture, wishes) : 'Its plan has an error.';
    });
  }

  /** What a step writes on its pipeline's case of that name. */
  async delivery({ producer, writer }: Pick<Link, 'producer' | 'writer'>, name: string): Promise<Delivered | Lack> {
    const { files, settings } = this.scope.workspace;
    const folder = `${settings.plans}/${producer}/fixtures/${name}`;
    const mend = `Run \`plangate check ${producer}\`.`;
    const own = `give this case its own copy`;
    const found = await this.cases(producer).catch((error: unknown) => {
      if (!(error instanceof FileFault)) throw error;
    });
    if (!found) return { reason: 'has a fault in its files', hint: mend };
    const fixture = found.cases.find((one) => one.name === name);
    if (!fixture && files.kind(folder) === 'folder')
      return { reason: 'lacks an input in that case itself', hint: mend };
    if (!fixture) return { reason: 'has no case of that name', hint: `Add ${folder}/, or ${own}.` };
    if (finishing([fixture]).length === 0)
      return { reason: 'is meant to stop on that case', hint: `Rename one of the two cases, or ${own}.` };

    const outline = this.outline(producer);
    const isRun = this.runsCode || (!!outline.blind && isSelfContained(outline.blind));
    const run = isRun ? await this.run(producer, fixture) : undefined;
    if (typeof run === 'string') return { reason: 'cannot be run on that case', hint: mend, values: run };
    if (run && run.exitCode !== 0) {
      const { values } = failedRun(run, (await this.prepared(producer))!.runnable!.plan);
      return { reason: 'stops on that case', hint: mend, values };
    }
    const delivery = deliveryOf(writer, outline, fixture, run?.handover ?? expectedHandover(fixture));
    if (delivery) return { delivery, fixture, run };
    return run
      ? { reason: 'does not write it in that case', hint: `Rename one of the two cases, or ${own}.` }
      : { reason: 'has own code or a server, and is not run here', hint: 'Run `plangate check`.' };
  }

  private async borrow(
    fixture: FixtureCase,
    slot: Slot,
    link: Pick<Link, 'producer' | 'writer'>,
  ): Promise<FixtureCase | Lack> {
    const found = await this.delivery(link, fixture.name);
    if ('reason' in found) return found;
    const fed = await withDelivery(this.scope.runner, fixture, slot, found.delivery);
    if (!fed)
      return {
        reason: `writes nothing that goes under ${quote(slot.path)}`,
        hint: 'Give both cases the same `variables`, or give this case its own copy.',
      };
    // Otherwise the planner would be shown what the producer's case hides from it.
    return found.fixture.settings.hidden ? { ...fed, settings: { ...fed.settings, hidden: true } } : fed;
  }

  private async complete(bare: FixtureCase, links: readonly Link[]): Promise<Cases> {
    const { workspace, runner } = this.scope;
    const [diagnostics, borrowed] = [[] as Diagnostic[], new Set<Link>()];
    let fixture = bare;
    for (const link of links) {
      const { producer, consumer, reader } = link;
      const outline = this.outline(consumer);
      const slot = slotOf(reader, outline, bare);
      if (await holds(runner, bare, slot)) continue;
      const fed = await this.borrow(fixture, slot, link);
      if (!('reason' in fed)) {
        fixture = fed;
        borrowed.add(link);
      } else if (!mayLack(outline, bare)) {
        const { reason, ...advice } = fed;
        const message = `The case ${quote(bare.name)} leaves out ${quote(reader.name)}, and its producer ${quote(producer)} ${reason}.`;
        const fault = { code: 'INPUT_NOT_PRODUCED', message, ...advice, at: reader.at } as const;
        diagnostics.push(...locate(readPipeline(workspace, consumer).plan!, [fault]));
      }
    }
    return { cases: diagnostics.length > 0 ? [] : [fixture], diagnostics, borrowed };
  }
}

/** A case may be there to show what happens without the input. */
function mayLack({ hasFlow }: Outline, { settings }: FixtureCase): boolean {
  return settings.error !== undefined || !!hasFlow;
}

const rehearsals = new WeakMap<Workspace, Rehearsal>();

export function rehearsalOf({ workspace, runner }: Scope): Rehearsal {
  const known = rehearsals.get(workspace);
  if (known?.scope.runner === runner) return known;
  return rehearsals.set(workspace, new Rehearsal({ workspace, runner })).get(workspace)!;
}

/** The cases of a pipeline, for every command that uses them. One that cannot be completed is a FileFault. */
export async function casesOf(scope: Scope, name: string): Promise<readonly FixtureCase[]> {
  const { cases, diagnostics } = await rehearsalOf(scope).cases(name);
  if (diagnostics.length > 0) throw new FileFault(diagnostics);
  return cases;
}
