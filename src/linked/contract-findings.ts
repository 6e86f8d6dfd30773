import { type Diagnostic, type Fault, locate } from '../diagnostics/diagnostic.js';
import { list, quote } from '../diagnostics/wording.js';
import { downstreamOf, type Link, type PipelineGraph } from '../graph/graph.js';
import { type Resting, restingOn } from '../lineage/downstream.js';
import type { Contracts } from './contract.js';
import { differInType, familyOf } from './found-columns.js';
import type { Breach, Verdict } from './parties.js';
import type { Rehearsal } from './rehearsal.js';

const MOST_RESTING = 6;

/** One link's findings, on the line of its writer and on that of its reader. */
export interface LinkFindings {
  readonly atWriter: readonly Diagnostic[];
  readonly atReader: readonly Diagnostic[];
  /** The columns that they may name. */
  readonly columns: readonly string[];
}

function sentence({ producer, consumer, writer }: Link, { kind, column = '', types = {} }: Breach): string {
  const [from, to, place, name] = [producer, consumer, writer.name, column].map(quote);
  if (kind === 'missing') return `${from} writes ${place} without the column ${name}, which ${to} needs.`;
  if (kind === 'unreadable') return `${to} cannot read ${place} as ${from} writes it.`;
  const written = `${from} writes the column ${name} of ${place}${types.written ? ` as ${types.written}` : ''}`;
  return `${written}, and ${to} ${types.wanted ? `reads it as ${types.wanted}` : 'cannot take its values'}.`;
}

async function restingBelow(
  rehearsal: Rehearsal,
  graph: PipelineGraph,
  link: Link,
  column: string,
): Promise<Resting[]> {
  const below = [link.consumer, ...downstreamOf(graph, [link.consumer])];
  const plans = new Map(await Promise.all(below.map(async (name) => [name, await rehearsal.planOf(name)] as const)));
  const links = graph.links.filter((one) => one === link || plans.has(one.producer));
  return restingOn({ links }, (name) => plans.get(name), link.producer, link.writer.step, column);
}

function restingSentence(all: readonly Resting[]): string {
  const first = all.slice(0, MOST_RESTING).map((one) => `${quote(one.column)} in ${quote(one.pipeline)}`);
  const more = all.length > MOST_RESTING ? ` and ${all.length - MOST_RESTING} more` : '';
  return all.length > 0 ? `Resting on it: ${[...new Set(first)].join(', ')}${more}.` : '';
}

/** How the cases' own copies differ from the producer's output, apart from what is a breach already. */
function outdated({ producer, reader }: Link, { written, copies, breaches }: Verdict): Fault[] {
  if (!written) return [];
  const isNews = (name: string): boolean => breaches.every(({ column }) => column !== name);
  const differences = [...copies].map(([name, copy]) => {
    const gone = [...copy.keys()].filter((one) => !written.has(one) && isNews(one));
    const fresh = breaches.length > 0 ? [] : [...written.keys()].filter((one) => !copy.has(one));
    const retyped = [...copy].filter(([one, type]) => isNews(one) && differInType(type, written.get(one)));
    const parts = [
      gone.length > 0 && `has ${list(gone)}, which the output lacks`,
      fresh.length > 0 && `lacks ${list(fresh)}`,
      ...retyped.map(([one, type]) => `has ${familyOf(type)} in ${quote(one)}, not ${familyOf(written.get(one))}`),
    ];
    return { name, difference: parts.filter(Boolean).join('; it ') };
  });
  const alike = Map.groupBy(differences, ({ difference }) => difference);
  alike.delete('');
  return [...alike].map(([difference, cases]) => ({
    code: 'FIXTURE_OUTDATED',
    severity: 'warning',
    message: `In the ${cases.length > 1 ? 'cases' : 'case'} ${list(cases.map(({ name }) => name))}, ${quote(reader.name)} does not look like what ${quote(producer)} writes: it ${difference}.`,
    hint: "Update the copy, or delete it to take the producer's output from the case of the same name.",
    at: reader.at,
  }));
}

export async function findingsOf(contracts: Contracts, graph: PipelineGraph, link: Link): Promise<LinkFindings> {
  const { producer, writer, consumer, reader } = link;
  const verdict = await contracts.of(link);
  const { rehearsal } = contracts;
  const resting = await Promise.all(
    verdict.breaches.map(async ({ column }) =>
      column === undefined ? [] : restingBelow(rehearsal, graph, link, column),
    ),
  );
  const broken = verdict.breaches.map((breach, index) => {
    const hint = [breach.hint, restingSentence(resting[index]!)].filter(Boolean).join(' ') || undefined;
    return { code: 'CONTRACT_BROKEN', message: sentence(link, breach), hint, values: breach.values } as const;
  });
  const shapes = broken.length > 0 ? [...((await rehearsal.prepared(consumer))?.shapes.values() ?? [])] : [];
  const tables = [verdict.written, ...verdict.copies.values(), ...shapes.map(({ columns }) => columns)];
  const unchecked: Fault = {
    code: 'CONTRACT_UNCHECKED',
    severity: 'warning',
    message: `No case of ${quote(producer)} gives ${quote(reader.name)}, so ${quote(consumer)} was not checked against it.`,
    hint: `Run \`plangate check ${producer}\`.`,
    at: reader.at,
  };
  const located = (name: string, faults: readonly Fault[]): Diagnostic[] =>
    locate(graph.pipelines.get(name)!.source!, faults);
  return {
    atWriter: located(
      producer,
      broken.map((one) => ({ ...one, at: writer.at })),
    ),
    atReader: located(consumer, [
      ...broken.map((one) => ({ ...one, at: reader.at })),
      ...(verdict.isUnchecked ? [unchecked] : outdated(link, verdict)),
    ]),
    columns: [
      ...tables.flatMap((columns) => [...(columns?.keys() ?? [])]),
      ...resting.flat().map(({ column }) => column),
    ],
  };
}
