import { loadGrammars } from '../connectors/connectors.js';
import { type Fault, locate, type Source } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { parsePlan } from '../parse/parse-plan.js';
import { validate } from '../validate/validate.js';
import { FileFault } from '../workspace/files.js';
import { pipelineNames, readPipeline } from '../workspace/pipelines.js';
import type { Workspace } from '../workspace/workspace.js';
import type { GraphPipeline, Link, PipelineGraph } from './graph.js';
import { Linker } from './link.js';
import { cyclesOf, inOrder } from './order.js';
import { type Location, Places, type Reader } from './places.js';

const LONGEST_WAY = 12;

interface Ends {
  readonly source: Source;
  readonly isWhole: boolean;
  readonly readers: readonly Reader[];
  readonly written: readonly Location[];
}

/** Undefined for a plan that cannot be read, which the pipeline's own check reports. */
async function endsOf(workspace: Workspace, name: string): Promise<Ends | undefined> {
  try {
    const { plan: source } = readPipeline(workspace, name);
    const parsed = source && parsePlan(source);
    if (!parsed?.plan) return undefined;
    const first = validate(source!, parsed, workspace);
    const { steps, checked } = (await loadGrammars(first.steps)) ? validate(source!, parsed, workspace) : first;
    const places = new Places(source!, steps, parsed.plan.variables);
    return { source: source!, isWhole: !!checked, readers: places.readers(), written: places.written() };
  } catch (error) {
    if (error instanceof FileFault) return undefined;
    throw error;
  }
}

function cycleFault({ producer, reader }: Link, way: readonly string[]): Fault {
  const shown = way.length > LONGEST_WAY ? [...way.slice(0, LONGEST_WAY - 2), '…', ...way.slice(-2)] : way;
  return {
    code: 'PIPELINE_CYCLE',
    message: `${quote(reader.step)} reads ${quote(reader.name)} from ${quote(producer)}, which closes a cycle of pipelines: ${shown.join(' → ')}.`,
    hint: 'If the names match by chance, or it reads what an earlier run left, give this reader `producer: false`.',
    at: reader.at,
  };
}

async function build(workspace: Workspace): Promise<PipelineGraph> {
  const names = pipelineNames(workspace).sort();
  const all = await Promise.all(names.map(async (name) => [name, await endsOf(workspace, name)] as const));
  const linker = new Linker(new Map(all.map(([name, ends]) => [name, ends?.written])));
  const faults = new Map(
    all.map(([name, ends]) => [name, ends?.readers.flatMap((one) => linker.link(name, one)) ?? []]),
  );
  const cycles = cyclesOf(names, linker.links);
  for (const [link, way] of cycles) faults.get(link.consumer)!.push(cycleFault(link, way));
  const links = linker.links.filter((link) => !cycles.has(link));
  const shown = (ends: Ends | undefined): GraphPipeline => ({
    source: ends?.source,
    isWhole: !!ends?.isWhole,
    reads: ends?.readers.flatMap(({ locations }) => locations.map(({ place }) => place)) ?? [],
    writes: ends?.written.map(({ place }) => place) ?? [],
  });
  return {
    pipelines: new Map(all.map(([name, ends]) => [name, shown(ends)])),
    links,
    circular: [...cycles.keys()],
    contests: linker.contests,
    order: inOrder(names, links),
    diagnostics: new Map(
      all.flatMap(([name, ends]) =>
        faults.get(name)!.length > 0 ? [[name, locate(ends!.source, faults.get(name)!)]] : [],
      ),
    ),
  };
}

const graphs = new WeakMap<Workspace, Promise<PipelineGraph>>();

/** Which pipelines feed which, from the text of their plans alone. It is worked out once for a workspace. */
export function pipelineGraph(workspace: Workspace): Promise<PipelineGraph> {
  return graphs.get(workspace) ?? graphs.set(workspace, build(workspace)).get(workspace)!;
}
