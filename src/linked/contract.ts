import { isDeepStrictEqual } from 'node:util';
import { quote } from '../diagnostics/wording.js';
import type { Link, PipelineGraph } from '../graph/graph.js';
import { UNKNOWN } from '../plan/shape.js';
import type { Table } from '../plan/table.js';
import { prepare, type Prepared } from '../prepare/prepare.js';
import { execute, type Execution } from '../run/execute.js';
import { finishing } from '../run/inspect.js';
import { failedRun } from '../run/judge.js';
import { CASE_DEFAULTS, type FixtureCase } from '../workspace/cases.js';
import { type Columns, folding, foundColumns, isOnServer } from './found-columns.js';
import { emptied, holds, type Slot, slotOf, withDelivery } from './handover.js';
import { Needs } from './needs.js';
import type { Breach, Parties, Verdict } from './parties.js';
import type { Delivered, Rehearsal } from './rehearsal.js';
import { retyped, typesOf } from './retyped.js';
import { renaming } from './written-columns.js';

/** A case may be there for its odd rows, so a breach counts only if it shows on each of these. */
const MOST_TRIED = 3;
const NO_CASE: FixtureCase = {
  name: '',
  folder: '',
  settings: CASE_DEFAULTS,
  inputs: new Map(),
  expected: new Map(),
  formats: new Map(),
  unverified: [],
};

const tablesOf = ({ delivery, run }: Delivered): Table[] =>
  [...(run?.outputs ?? [])].flatMap(([name, { table }]) => {
    const names = delivery.table ? [delivery.table[0]] : delivery.files.map(([file]) => file);
    return table && names.some((one) => name === one || name.startsWith(`${one}/`)) ? [table] : [];
  });

/** Holds what producers write to what their readers declare or use, by giving each real reader the real output. */
export class Contracts {
  private readonly verdicts = new Map<Link, Promise<Verdict>>();
  private readonly needs: Needs;

  constructor(
    readonly rehearsal: Rehearsal,
    private readonly graph: PipelineGraph,
  ) {
    this.needs = new Needs(rehearsal, graph, (link) => this.of(link));
  }

  of(link: Link): Promise<Verdict> {
    return this.verdicts.get(link) ?? this.verdicts.set(link, this.judge(link)).get(link)!;
  }

  private async deliveries(link: Link): Promise<Delivered[]> {
    const all: Delivered[] = [];
    const hasRows = (one: Delivered): boolean => tablesOf(one).some(({ rows }) => rows.length > 0);
    for (const { name } of finishing((await this.rehearsal.cases(link.producer)).cases)) {
      const found = await this.rehearsal.delivery(link, name);
      if ('delivery' in found) all.push(found);
      if (all.filter(hasRows).length === MOST_TRIED) break;
    }
    return all.some(hasRows) ? all.filter(hasRows) : all.slice(0, MOST_TRIED);
  }

  private async parties(link: Link, producer: Prepared): Promise<Parties | undefined> {
    const { rehearsal } = this;
    const { workspace, runner } = rehearsal.scope;
    const [consumer, plan] = [await rehearsal.prepared(link.consumer), await rehearsal.planOf(link.consumer)];
    if (!consumer || !plan) return undefined;
    const { cases: all, borrowed } = await rehearsal.cases(link.consumer);
    const slotIn = (fixture: FixtureCase): Slot => slotOf(link.reader, plan, fixture);
    // Only the server can tell what a query lacks.
    const needsServer = isOnServer(slotIn(NO_CASE));
    const { runnable } =
      needsServer && !consumer.runnable ? await prepare(link.consumer, consumer.source, workspace) : consumer;
    const copies = new Map<string, Columns>();
    for (const fixture of finishing(rehearsal.ownCases(link.consumer))) {
      if (!(await holds(runner, fixture, slotIn(fixture)))) continue;
      const columns = await foundColumns(rehearsal, link, slotIn(fixture), fixture, runnable);
      if (columns) copies.set(fixture.name, columns);
    }
    return { link, producer, consumer, plan, runnable, cases: finishing(all), copies, isBorrowed: borrowed.has(link) };
  }

  private async judge(link: Link): Promise<Verdict> {
    const producer = await this.rehearsal.prepared(link.producer);
    const deliveries = producer?.runnable ? await this.deliveries(link) : [];
    if (deliveries.length === 0) return { breaches: [], copies: new Map(), isUnchecked: true };
    // A plan that is faulty in itself fails its own check.
    const parties = await this.parties(link, producer!);
    if (!parties) return { breaches: [], copies: new Map() };
    let first: Verdict | undefined;
    for (const delivered of deliveries) {
      const verdict = await this.tried(parties, delivered);
      if (verdict.breaches.length === 0) return verdict;
      first ??= verdict;
    }
    return first!;
  }

  private async tried(parties: Parties, delivered: Delivered): Promise<Verdict> {
    const { link, plan, cases, copies } = parties;
    const { name, settings } = delivered.fixture;
    const host = cases.find((one) => one.name === name) ?? cases[0] ?? NO_CASE;
    const slot = slotOf(link.reader, plan, host);
    const fed = await withDelivery(this.rehearsal.scope.runner, emptied(host, slot), slot, delivered.delivery);
    if (!fed) return { breaches: [], copies, isUnchecked: true };
    const [table] = tablesOf(delivered);
    const written =
      (await foundColumns(this.rehearsal, link, slot, fed)) ??
      (table?.columns.length ? new Map(table.columns.map((column) => [column, UNKNOWN])) : undefined);
    const fellows = await this.fellowColumns(parties);
    const stop = fellows.length === 0 && host !== NO_CASE ? await this.refusal(parties, host, fed) : undefined;

    const fold = folding(slot);
    const there = new Set([...(written?.keys() ?? []), ...fellows].map(fold));
    const needed = written ? await this.needs.of(parties, isOnServer(slot), stop) : [];
    const missing = needed.filter((column) => !there.has(fold(column)));
    const names = [...(written?.keys() ?? [])];
    const fresh = copies.size > 0 ? names.filter((one) => [...copies.values()].every((copy) => !copy.has(one))) : [];
    const breaches: Breach[] = [
      ...missing.map((column): Breach => ({
        kind: 'missing',
        column,
        hint: renaming(parties.producer, link.writer, column, names, missing.length === 1 ? fresh : []),
      })),
      ...(written ? retyped(parties, written, slot.table !== undefined) : []),
    ];
    if (breaches.length === 0 && stop) {
      const column = needed.find((one) => stop.includes(quote(one)));
      const types = column === undefined ? undefined : typesOf(parties, column);
      const values = settings.hidden || host.settings.hidden ? undefined : stop;
      breaches.push({ kind: types ? 'type' : 'unreadable', column, types, values });
    }
    return { breaches, written, copies };
  }

  /** Where some files of a glob may lack a column, the columns that its other producers write. */
  private async fellowColumns({ link, plan }: Parties): Promise<string[]> {
    const allowed = plan.steps.find(({ id }) => id === link.reader.step)?.args.get('allow_missing');
    if (allowed?.kind !== 'scalar' || allowed.value !== true) return [];
    const fellows = this.graph.links.filter((one) => one !== link && one.reader === link.reader);
    return (await Promise.all(fellows.map((one) => this.needs.columnsWritten(one)))).flat();
  }

  /** What the reader says if it stops on the producer's output, and not on the case's own copy as well. */
  private async refusal(parties: Parties, host: FixtureCase, fed: FixtureCase): Promise<string | undefined> {
    const { link, runnable, copies } = parties;
    if (!runnable) return undefined;
    const said = (run: Execution | string): string | undefined => {
      const failure = typeof run === 'object' && run.exitCode !== 0 ? failedRun(run, runnable.plan) : undefined;
      return failure?.step === link.reader.step ? failure.values : undefined;
    };
    const unscripted = { ...fed, expected: new Map(), settings: { ...fed.settings, failures: {} } };
    // Most readers take this very output in a case of their own.
    const isOwnCase =
      runnable === parties.consumer.runnable &&
      isDeepStrictEqual([unscripted.inputs, unscripted.settings], [host.inputs, host.settings]);
    const stop = said(
      await (isOwnCase
        ? this.rehearsal.run(link.consumer, host)
        : execute(this.rehearsal.scope.runner, runnable, unscripted, { skipsCounts: true })),
    );
    return stop && copies.has(host.name) && said(await this.rehearsal.run(link.consumer, host)) ? undefined : stop;
  }
}
