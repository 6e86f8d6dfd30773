import { hasErrors } from '../diagnostics/diagnostic.js';
import { quote, suggest } from '../diagnostics/wording.js';
import type { Link, PipelineGraph } from '../graph/graph.js';
import { effectsOf } from '../lineage/downstream.js';
import { usesOf } from '../lineage/uses.js';
import { entriesOf } from '../plan/checked-plan.js';
import { isNumeric, typeName, UNKNOWN } from '../plan/shape.js';
import { prepare, type Prepared } from '../prepare/prepare.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { execute, type Execution, type Runnable } from '../run/execute.js';
import { finishing } from '../run/inspect.js';
import { failedRun } from '../run/judge.js';
import { CASE_DEFAULTS, type FixtureCase } from '../workspace/cases.js';
import { type Columns, differInType, familyOf, folding, foundColumns, isOnServer } from './found-columns.js';
import { emptied, holds, slotOf, withDelivery } from './handover.js';
import type { Delivered, Rehearsal } from './rehearsal.js';
import { hasAnywhere, renaming, tableWritten } from './written-columns.js';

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

export interface Breach {
  readonly kind: 'missing' | 'type' | 'unreadable';
  readonly column?: string;
  /** Of a type: as the producer writes it, and as the reader takes it, where those are known. */
  readonly types?: { readonly written?: string; readonly wanted?: string };
  readonly hint?: string;
  readonly values?: string;
}

export interface Verdict {
  readonly breaches: readonly Breach[];
  /** What the reader finds in the producer's output. Absent if the producer finishes no case. */
  readonly written?: Columns;
  /** And in those of its cases that have a copy of their own, by their names. */
  readonly copies: ReadonlyMap<string, Columns>;
  readonly isUnchecked?: boolean;
}

/** The two ends of one link. */
interface Parties {
  readonly link: Link;
  readonly producer: Prepared;
  readonly consumer: Prepared;
  /** The consumer's. It is lowered without its cases if they do not fit it. */
  readonly plan: LoweredPlan;
  readonly runnable?: Runnable;
  readonly cases: readonly FixtureCase[];
  readonly copies: Verdict['copies'];
  readonly isBorrowed: boolean;
}

const tablesOf = ({ delivery, run }: Delivered) =>
  [...(run?.outputs ?? [])].flatMap(([name, { table }]) => {
    const names = delivery.table ? [delivery.table[0]] : delivery.files.map(([file]) => file);
    return table && names.some((one) => name === one || name.startsWith(`${one}/`)) ? [table] : [];
  });

/** Holds what producers write to what their readers declare or use, by giving each real reader the real output. */
export class Contracts {
  private readonly verdicts = new Map<Link, Promise<Verdict>>();

  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly graph: PipelineGraph,
  ) {}

  of(link: Link): Promise<Verdict> {
    return this.verdicts.get(link) ?? this.verdicts.set(link, this.judge(link)).get(link)!;
  }

  async planOf(name: string): Promise<LoweredPlan | undefined> {
    const prepared = await this.rehearsal.prepared(name);
    return prepared && (prepared.runnable?.plan ?? this.rehearsal.outline(name).blind);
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
    const [consumer, plan] = [await rehearsal.prepared(link.consumer), await this.planOf(link.consumer)];
    if (!consumer || !plan) return undefined;
    const { cases: all, borrowed } = await rehearsal.cases(link.consumer);
    const slotIn = (fixture: FixtureCase) => slotOf(link.reader, plan, fixture);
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
    const needed = written ? await this.needed(parties, isOnServer(slot), stop) : [];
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
    return (await Promise.all(fellows.map((one) => this.columnsWritten(one)))).flat();
  }

  private async columnsWritten({ producer, writer }: Link): Promise<string[]> {
    return [...(tableWritten(await this.rehearsal.prepared(producer), writer)?.columns.keys() ?? [])];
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
    const stop = said(await execute(this.rehearsal.scope.runner, runnable, unscripted, { skipsCounts: true }));
    return stop && copies.has(host.name) && said(await this.rehearsal.run(link.consumer, host)) ? undefined : stop;
  }

  /** The columns that the consumer needs of this input, for itself or for the pipelines that it hands them on to. */
  private async needed(parties: Parties, isOnAServer: boolean, stop = ''): Promise<string[]> {
    const { link, consumer, plan, copies, isBorrowed } = parties;
    const uses = usesOf(plan)(link.reader.step, link.reader.name);
    const copied = new Set([...copies.values()].flatMap((copy) => [...copy.keys()]));
    const errors = consumer.diagnostics.filter((one) => hasErrors([one]));
    const said = [stop, ...(isBorrowed ? errors.flatMap(({ message, values = '' }) => [message, values]) : [])].join();
    const declared = declaredBy(parties);
    // Without its inputs' columns, a plan cannot tell which side of a join has a name.
    const isExact = !isOnAServer && errors.length === 0 && !!consumer.runnable;
    const needed = new Set<string>();
    for (const column of uses.columns) {
      const isNamed = [`'${column}'`, `"${column}"`, `.${column} `].some((spelling) => said.includes(spelling));
      if (isExact || declared.has(column) || copied.has(column) || (isNamed && (await this.isLikeliest(link, column))))
        needed.add(column);
    }
    if (!uses.passesRest) return [...needed];
    for (const column of copied.difference(needed)) if (await this.isUsedBelow(link, column)) needed.add(column);
    for (const next of isBorrowed ? this.graph.links.filter(({ producer }) => producer === link.consumer) : [])
      for (const { kind, column = '' } of (await this.of(next)).breaches) {
        const wouldCarry = kind === 'missing' && !hasAnywhere(consumer, column);
        const { blind = plan } = this.rehearsal.outline(link.consumer);
        if (wouldCarry && reaches(blind, link, column, next).length > 0 && (await this.isLikeliest(link, column)))
          needed.add(column);
      }
    return [...needed];
  }

  /** Of a consumer's producers, whether this one is as likely as any to have had a column. */
  private async isLikeliest(link: Link, column: string): Promise<boolean> {
    const likelihood = async (one: Link): Promise<number> => {
      const written = await this.columnsWritten(one);
      if (written.includes(column)) return 3;
      return hasAnywhere(await this.rehearsal.prepared(one.producer), column) ? 2 : Number(!!suggest(column, written));
    };
    const rivals = this.graph.links.filter(({ consumer }) => consumer === link.consumer);
    return (await likelihood(link)) === Math.max(...(await Promise.all(rivals.map(likelihood))));
  }

  private async isUsedBelow(link: Link, column: string): Promise<boolean> {
    const queue = new Map([['', { link, column }]]);
    for (const [key, one] of queue) {
      const plan = await this.planOf(one.link.consumer);
      if (!plan) continue;
      if (key && usesOf(plan)(one.link.reader.step, one.link.reader.name).columns.has(one.column)) return true;
      this.graph.links.forEach((next, index) => {
        if (next.producer !== one.link.consumer) return;
        for (const made of reaches(plan, one.link, one.column, next))
          queue.set(`${index} ${made}`, { link: next, column: made });
      });
    }
    return false;
  }
}

/** The columns of the output at `next` that are made of a column of the input at `link`. */
function reaches(plan: LoweredPlan, link: Link, column: string, next: Link): string[] {
  return effectsOf(plan, link.reader, column).flatMap((effect) =>
    effect.role === 'value' && effect.output.step === next.writer.step ? (effect.column ?? []) : [],
  );
}

/** A query's `columns` are of its result, and say nothing of its tables. */
function declaredBy({ link: { reader }, plan }: Parties): Set<string> {
  const step = reader.table === undefined ? plan.steps.find(({ id }) => id === reader.step) : undefined;
  return new Set(entriesOf(step?.args.get('columns')).map(({ key }) => key));
}

function typesOf({ link, producer, consumer }: Parties, column: string): NonNullable<Breach['types']> {
  const written = tableWritten(producer, link.writer)?.columns.get(column);
  const wanted = consumer.shapes.get(link.reader.step)?.columns.get(column);
  const [is, was] = [written, wanted].map((type) => (type && familyOf(type) ? typeName(type) : undefined));
  return { written: is, wanted: was === is || link.reader.table !== undefined ? undefined : was };
}

/** The changes of type that a run on the producer's cases need not show. */
function retyped(parties: Parties, written: Columns, isTable: boolean): Breach[] {
  const { link, producer, consumer, plan, copies, isBorrowed } = parties;
  const declared = declaredBy(parties);
  const misused = isBorrowed ? consumer.diagnostics.filter(({ code }) => code === 'WRONG_TYPE') : [];
  return [...usesOf(plan)(link.reader.step, link.reader.name).columns].flatMap((column): Breach[] => {
    if (!written.has(column)) return [];
    const planned = tableWritten(producer, link.writer)?.columns.get(column);
    const wanted = consumer.shapes.get(link.reader.step)?.columns.get(column);
    const types = typesOf(parties, column);
    const hasFractions = !!planned && isNumeric(planned) && planned.type !== 'int' && planned.places !== 0;
    if (declared.has(column) && wanted?.type === 'int' && hasFractions) return [{ kind: 'type', column, types }];
    // SQLite would compare and add up such values without a word.
    const copied = [...copies.values()].map((copy) => copy.get(column));
    if (isTable && copied.length > 0 && copied.every((type) => differInType(type, written.get(column))))
      return [{ kind: 'type', column, types: { ...types, wanted: familyOf(copied[0]) } }];
    const misuse = misused.find(({ message }) => message.includes(quote(column)));
    return misuse ? [{ kind: 'type', column, types: { written: types.written }, hint: misuse.message }] : [];
  });
}
