import type { Diagnostic } from '../diagnostics/diagnostic.js';
import type { Link } from '../graph/graph.js';
import { pipelineGraph } from '../graph/pipeline-graph.js';
import { findingsOf, type LinkFindings } from '../linked/contract-findings.js';
import { Contracts } from '../linked/contract.js';
import { lostLink } from '../linked/lost-links.js';
import { rehearsalOf } from '../linked/rehearsal.js';
import type { NameCollector } from './data-names.js';
import type { Gate } from './options.js';

/** Holds the selected pipelines to those that they read from and write for, whether or not those are selected too. */
export class LinkChecks {
  private contracts?: Contracts;

  constructor(private readonly gate: Gate) {}

  async of(name: string, names: NameCollector): Promise<Diagnostic[]> {
    const { workspace, base, selection, generate } = this.gate;
    const [graph, rehearsal] = [await pipelineGraph(workspace), rehearsalOf(this.gate)];
    const contracts = (this.contracts ??= new Contracts(rehearsal, graph));
    const isOurs = ({ producer, consumer }: Link): boolean => producer === name || consumer === name;
    const diagnosticsOf = (link: Link, found: LinkFindings | undefined): Diagnostic[] => {
      if (!found) return [];
      const [other, here, there] =
        link.producer === name
          ? [link.consumer, found.atWriter, found.atReader]
          : [link.producer, found.atReader, found.atWriter];
      names.addPlan(graph.pipelines.get(other)?.source?.text ?? '', undefined, []);
      names.addColumns(found.columns);
      // Why a producer gives nothing is in its own report already.
      const elsewhere = selection.names.includes(other)
        ? []
        : there.filter(({ code }) => code !== 'CONTRACT_UNCHECKED');
      return [...here, ...elsewhere];
    };
    const broken = await Promise.all(
      graph.links.filter(isOurs).map(async (link) => diagnosticsOf(link, await findingsOf(contracts, graph, link))),
    );
    const before = base ? (await pipelineGraph(base)).links.filter(isOurs) : [];
    const lost = before.flatMap((link) => diagnosticsOf(link, lostLink(rehearsal, graph, link)));
    // Several queries may read one table.
    const all = new Map([...broken.flat(), ...lost].map((one) => [JSON.stringify(one), one]));
    // A change to both ends is recorded one pipeline at a time.
    return [...all.values()].map((one) => (generate ? { ...one, severity: 'warning' } : one));
  }
}
