import { aboutFile, type Diagnostic, hasErrors } from '../diagnostics/diagnostic.js';
import { pipelineGraph } from '../graph/pipeline-graph.js';
import { graphMermaid, graphText, tasksOf } from '../report/pipeline-graph.js';
import { renderDiagnostics } from '../report/terminal.js';
import { requirePipelines } from '../workspace/pipelines.js';
import { findRoot, openWorkspace } from '../workspace/workspace.js';
import { type Outcome, tell } from './shell.js';

export async function graph({ format }: { format?: string }): Promise<Outcome> {
  const workspace = openWorkspace(findRoot('.'));
  const { plans } = workspace.settings;
  const found = await pipelineGraph(workspace);
  requirePipelines(found.order, workspace);
  // A scheduler must not take a graph with links missing for the whole.
  const unread = (name: string): Diagnostic =>
    aboutFile(`${plans}/${name}`, {
      code: 'GRAPH_INCOMPLETE',
      message: 'The plan is missing or has an error, so its inputs and outputs may not all be listed.',
      hint: `Run \`plangate check ${name}\`.`,
    });
  const diagnostics = found.order.flatMap((name) => [
    ...(found.pipelines.get(name)!.isWhole ? [] : [unread(name)]),
    ...(found.diagnostics.get(name) ?? []),
  ]);
  const pipelines = tasksOf(found, plans);
  const links = found.links.map(({ producer, writer, consumer, reader, isNamed }) => ({
    producer,
    output: writer.name,
    consumer,
    input: reader.name,
    named: isNamed,
  }));
  const faults = renderDiagnostics(diagnostics);
  if (format === 'mermaid' && faults) tell(faults);
  const text = format === 'mermaid' ? graphMermaid(found) : `${graphText(pipelines, found)}\n\n${faults}`.trim();
  return { ok: !hasErrors(diagnostics), text, json: { pipelines, links, diagnostics } };
}
