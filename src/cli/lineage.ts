import { UsageError } from '../diagnostics/usage-error.js';
import { list, quote, suggest } from '../diagnostics/wording.js';
import { downstreamOf, upstreamOf } from '../graph/graph.js';
import { pipelineGraph } from '../graph/pipeline-graph.js';
import { ColumnTracer, type Traceable } from '../lineage/column-lineage.js';
import { lineageOf, mayGive, type Output } from '../lineage/outputs.js';
import { renderLineage } from '../report/lineage.js';
import { diagnosed } from './plan-file.js';
import { planOf, programsOf } from './programs.js';
import { select } from './selection.js';
import { withSession } from './session.js';
import type { CommonOptions, Outcome } from './shell.js';

/** The outputs that have the column or, failing that, may have it. */
function outputsWith(all: readonly Output[], column: string, wanted?: string): { outputs: Output[]; doubt?: string } {
  if (all.length === 0) throw new UsageError('The pipeline writes no table.');
  const chosen = all.filter(({ name, step }) => wanted === undefined || wanted === name || wanted === step);
  if (chosen.length === 0)
    throw new UsageError(
      `There is no output ${quote(wanted!)}. ${suggest(
        wanted!,
        all.map(({ name }) => name),
        'outputs',
      )}`,
    );
  const sure = chosen.filter(({ table }) => table.columns.has(column));
  if (sure.length > 0) return { outputs: sure };
  const hint =
    suggest(column, new Set(chosen.flatMap(({ table }) => [...table.columns.keys()])), 'known columns') ?? '';
  const open = chosen.filter((output) => mayGive(output, column));
  if (open.length === 0) throw new UsageError(`No output has the column ${quote(column)}. ${hint}`.trim());
  return {
    outputs: open,
    doubt: `No case shows a column ${quote(column)}, so this holds only if there is one. ${hint}`.trim(),
  };
}

export function lineage(given: string, column: string, options: CommonOptions & { output?: string }): Promise<Outcome> {
  return withSession('.', options, async (session) => {
    const { workspace } = session;
    const name = select(workspace, [given]).names[0]!;
    const programOf = programsOf(session);
    const own = await programOf(planOf(workspace, name));
    if (!own.runnable) return diagnosed(own, '');
    const { outputs, doubt } = outputsWith(lineageOf(own.runnable.plan).outputs, column, options.output);

    const graph = await pipelineGraph(workspace);
    const linked = [...upstreamOf(graph, [name]), ...downstreamOf(graph, [name])];
    const pipelines = new Map<string, Traceable>([[name, { source: own.source, plan: own.runnable.plan }]]);
    await Promise.all(
      linked.map(async (other) => {
        const { source, runnable } = await programOf(planOf(workspace, other));
        if (runnable) pipelines.set(other, { source, plan: runnable.plan });
      }),
    );
    const tracer = new ColumnTracer(graph, pipelines);
    const traced = outputs.map((output) => tracer.trace(name, output, column));

    const untraced = [...graph.pipelines].flatMap(([other, { source }]) =>
      !source || (linked.includes(other) && !pipelines.has(other)) ? [other] : [],
    );
    const contests = graph.contests.filter(({ consumer, writers }) => consumer === name || writers.includes(name));
    const notes = [
      doubt,
      untraced.length > 0 &&
        `It could not be followed through ${list(untraced)}, whose plans are missing or have errors.`,
      ...contests.map(
        ({ consumer, reader, writers }) =>
          `${quote(consumer)} reads ${reader.name}, which ${list(writers)} all write. Name a \`producer\` to follow it there.`,
      ),
    ].filter((note) => typeof note === 'string');
    return {
      ok: true,
      text: [traced.map(renderLineage).join('\n\n---\n\n'), ...notes].join('\n\n'),
      json: { pipeline: name, column, outputs: traced, untraced, notes },
    };
  });
}
