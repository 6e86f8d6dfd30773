import { downstreamOf, type Place } from '../graph/graph.js';
import { pipelineGraph } from '../graph/pipeline-graph.js';
import { type Rehearsal, rehearsalOf, type Scope } from '../linked/rehearsal.js';
import { tableWritten } from '../linked/written-columns.js';
import { typeName } from '../plan/shape.js';
import type { OtherOutput } from '../planner/other-outputs.js';
import { prepare, type Prepared } from '../prepare/prepare.js';
import { FileFault } from '../workspace/files.js';
import { readPipeline } from '../workspace/pipelines.js';

const MOST_OUTPUTS = 30;

/** On its visible cases alone, since a hidden one may have further columns. */
async function drafted(rehearsal: Rehearsal, name: string): Promise<Prepared | undefined> {
  const { workspace, runner } = rehearsal.scope;
  try {
    const inputs = (await rehearsal.cases(name)).cases.filter(({ settings }) => !settings.hidden);
    return await prepare(name, readPipeline(workspace, name).plan!, workspace, { runner, inputs, purpose: 'validate' });
  } catch (error) {
    if (error instanceof FileFault) return undefined;
    throw error;
  }
}

/** What a task could read from other pipelines without closing a cycle. Of many, those that it mentions come first. */
export async function otherOutputs(scope: Scope, name: string, task: string): Promise<OtherOutput[]> {
  const graph = await pipelineGraph(scope.workspace);
  const excluded = new Set([name, ...downstreamOf(graph, [name])]);
  const mentions = ({ producer, writer }: { producer: string; writer: Place }): number =>
    [producer, writer.table ?? writer.name].filter((word) => task.includes(word)).length;
  const offered = [...graph.pipelines]
    .flatMap(([producer, { writes }]) => (excluded.has(producer) ? [] : writes.map((writer) => ({ producer, writer }))))
    .sort((one, other) => mentions(other) - mentions(one))
    .slice(0, MOST_OUTPUTS);
  const byProducer = [...Map.groupBy(offered, ({ producer }) => producer)].map(async ([producer, outputs]) => {
    const prepared = await drafted(rehearsalOf(scope), producer);
    return outputs.map(({ writer }) => {
      const columns = [...(tableWritten(prepared, writer)?.columns ?? [])];
      const place = writer.table === undefined ? { ...writer, whole: writer.name } : writer;
      return { producer, place, columns: columns.map(([name, type]) => ({ name, type: typeName(type) })) };
    });
  });
  return (await Promise.all(byProducer)).flat();
}
