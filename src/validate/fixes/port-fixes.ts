import { databaseConnectorOf, storesTable } from '../../connectors/connectors.js';
import { QUERY_NODE } from '../../connectors/databases.js';
import type { Fix } from '../../diagnostics/diagnostic.js';
import { quote } from '../../diagnostics/wording.js';
import { textArgument } from '../../plan/checked-plan.js';
import { normalPath } from '../../plan/paths.js';
import type { Step } from '../../plan/plan.js';
import type { Context } from '../context.js';
import { GraphEditor } from './graph-edits.js';

/** Each reads the plan's text anew, so a plan with very many such faults gets them a few at a time. */
const MOST_FIXES = 5;

/** The two mismatches round a database whose remedy is certain. */
export function portFix(step: Step, input: string, context: Context): Fix | undefined {
  if (context.reach) return undefined; // the edits are to a graph's text
  const source = context.bound.get(input)!;
  if (step.at.declared || source.at.declared) return undefined;
  let store = source;
  while (store.declaration.output === 'ANY' && store.type === 'DBHandle')
    store = context.bound.get(store.inputs[0]!.name)!;
  const table = textArgument(store, 'table_name');
  if (!storesTable(store) || table?.kind !== 'scalar' || context.faults.filter(({ fix }) => fix).length >= MOST_FIXES)
    return undefined;

  const { kind, reader, dialect, defaultSchema } = databaseConnectorOf(store)!;
  if (kind === 'database file' && step.node === reader) {
    const [path, ...more] = step.params.map(({ key, value }) =>
      key === 'db_path' && value.kind === 'scalar' ? normalPath(value.text) : undefined,
    );
    const isSame =
      more.length === 0 && step.inputs.length === 1 && path === normalPath(textArgument(store, 'db_path')?.text ?? '');
    const edits = isSame ? new GraphEditor(context.source).bypass(step.id, source.id) : undefined;
    return edits && { title: `drop ${quote(step.id)}, since the database is already open`, edits };
  }
  if (context.registry.node(step.node)!.input.type !== 'DataFrame') return undefined;
  const parts = defaultSchema ? table.text.split('.') : [table.text];
  const name = parts
    .map((part) => (/^[a-z_][a-z\d_]*$/.test(part) && dialect.isBare(part) ? part : dialect.quoted(part)))
    .join('.');
  const edits = new GraphEditor(context.source).insert(source.id, step.id, QUERY_NODE, {
    query: `SELECT * FROM ${name}`,
  });
  return { title: `add a ${QUERY_NODE} that reads all of ${quote(table.text)}`, edits };
}
