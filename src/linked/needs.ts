import { hasErrors } from '../diagnostics/diagnostic.js';
import { suggest } from '../diagnostics/wording.js';
import type { Link, PipelineGraph } from '../graph/graph.js';
import { effectsOf } from '../lineage/downstream.js';
import { usesOf } from '../lineage/uses.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { declaredBy, type Parties, type Verdict } from './parties.js';
import type { Rehearsal } from './rehearsal.js';
import { hasAnywhere, tableWritten } from './written-columns.js';

/** The columns of the output at `next` that are made of a column of the input at `link`. */
function reaches(plan: LoweredPlan, link: Link, column: string, next: Link): string[] {
  return effectsOf(plan, link.reader, column).flatMap((effect) =>
    effect.role === 'value' && effect.output.step === next.writer.step ? (effect.column ?? []) : [],
  );
}

/** Tells which columns a link has to carry. */
export class Needs {
  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly graph: PipelineGraph,
    private readonly verdictOf: (link: Link) => Promise<Verdict>,
  ) {}

  async columnsWritten({ producer, writer }: Link): Promise<string[]> {
    return [...(tableWritten(await this.rehearsal.prepared(producer), writer)?.columns.keys() ?? [])];
  }

  /** The columns that the consumer needs of this input, for itself or for the pipelines that it hands them on to. */
  async of(parties: Parties, isOnAServer: boolean, stop = ''): Promise<string[]> {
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
      for (const { kind, column = '' } of (await this.verdictOf(next)).breaches) {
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
      const plan = await this.rehearsal.planOf(one.link.consumer);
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
