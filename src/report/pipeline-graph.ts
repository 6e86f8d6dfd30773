import { list, quote } from '../diagnostics/wording.js';
import type { Link, PipelineGraph, Place } from '../graph/graph.js';
import { label } from './graph.js';

const unique = (names: readonly string[]): string[] => [...new Set(names)];
const namesOf = (places: readonly Place[]): string[] => unique(places.map(({ name }) => name));

/** All that a scheduler needs of one pipeline. */
interface Task {
  readonly name: string;
  readonly plan: string | null;
  readonly app: string;
  readonly requirements: string;
  readonly inputs: readonly { readonly name: string; readonly producers: readonly string[] }[];
  readonly outputs: readonly { readonly name: string; readonly consumers: readonly string[] }[];
  readonly waits_for: readonly string[];
}

/** In the order in which they can run. */
export function tasksOf({ order, pipelines, links }: PipelineGraph, plansFolder: string): Task[] {
  const incoming = Map.groupBy(links, ({ consumer }) => consumer);
  const outgoing = Map.groupBy(links, ({ producer }) => producer);
  return order.map((name) => {
    const { source, reads, writes } = pipelines.get(name)!;
    const [from, to] = [incoming.get(name) ?? [], outgoing.get(name) ?? []];
    return {
      name,
      plan: source?.file ?? null,
      app: `${plansFolder}/${name}/app.py`,
      requirements: `${plansFolder}/${name}/requirements.txt`,
      inputs: namesOf(reads).map((input) => ({
        name: input,
        producers: unique(from.filter(({ reader }) => reader.name === input).map(({ producer }) => producer)),
      })),
      outputs: namesOf(writes).map((output) => ({
        name: output,
        consumers: unique(to.filter(({ writer }) => writer.name === output).map(({ consumer }) => consumer)),
      })),
      waits_for: unique(from.map(({ producer }) => producer)).sort(),
    };
  });
}

export function graphText(tasks: readonly Task[], { contests }: PipelineGraph): string {
  const ends = (word: string, names: readonly string[]): string =>
    names.length > 0 ? ` (${word} ${names.join(', ')})` : '';
  const blocks = tasks.flatMap(({ name, plan, inputs, outputs }) => [
    plan === null ? `${name} (it has no plan that can be read)` : name,
    ...inputs.map((input) => `  reads  ${input.name}${ends('from', input.producers)}`),
    ...outputs.map((output) => `  writes ${output.name}${ends('for', output.consumers)}`),
  ]);
  const notes = contests.map(
    ({ consumer, reader, writers }) =>
      `${quote(consumer)} reads ${quote(reader.name)}, which ${list(writers)} all write, so it has no link. Name its \`producer\` to make one.`,
  );
  return [...blocks, ...(notes.length > 0 ? ['', ...unique(notes)] : [])].join('\n');
}

const LONGEST_NAME = 80;

/** The links of a cycle are dotted. */
export function graphMermaid({ order, links, circular }: PipelineGraph): string {
  const ids = new Map(order.map((name, index) => [name, `p${index}`]));
  const arrow = (line: string) => (link: Link) =>
    `  ${ids.get(link.producer)} ${line}|"${label(link.writer.name, LONGEST_NAME)}"| ${ids.get(link.consumer)}`;
  return [
    'flowchart LR',
    ...order.map((name) => `  ${ids.get(name)}["${label(name, LONGEST_NAME)}"]`),
    ...unique([...links.map(arrow('-->')), ...circular.map(arrow('-.->'))]),
  ].join('\n');
}
