import type { Lowering } from '../lower/lowering.js';
import { type BoundStep, textArgument } from '../plan/checked-plan.js';
import { filledIn } from '../plan/paths.js';
import type { Typed } from '../plan/shape.js';
import { snakeCase } from '../registry/read-declaration.js';
import { over, type Relation } from '../relations/relation.js';
import { unpackedName } from './compression.js';
import type { FileFormat } from './connector.js';
import { formatOf, hasEnding } from './connectors.js';
import { CSV } from './descriptors/csv.js';

export const QUARANTINE_SETTINGS = ['on_failure', 'quarantine_path', 'max_failed_share', 'reason_column'];

export const quarantines = (step: BoundStep): boolean => !step.declaration.own && step.args.has('quarantine_path');

const formatFor = (path: string): FileFormat => formatOf(unpackedName(path)) ?? CSV;

/** The step as the exporter that writes its quarantine file, whose rules the path has to keep. */
export function asExporter(step: BoundStep, path: string): BoundStep {
  return { ...step, declaration: { ...step.declaration, name: formatFor(path).writer, effect: 'write' } };
}

/** What the step does with bad rows, or undefined if its parameters do not go together. */
export function onFailureOf(step: Lowering): 'stop' | 'warn' | 'quarantine' | undefined {
  const action = step.text('on_failure') as 'stop' | 'warn' | 'quarantine';
  if (action === 'quarantine')
    return step.has('quarantine_path')
      ? action
      : void step.refuse("needs a 'quarantine_path' for the rows that fail", 'quarantine_path');
  const idle = ['quarantine_path', 'reason_column', ...(action === 'stop' ? ['max_failed_share'] : [])];
  const name = idle.find((one) => step.has(one));
  return name ? void step.refuse(`takes '${name}' only with \`on_failure: quarantine\``, name) : action;
}

/** Whether the step stands between an incremental source and its target. After that, a query reads old rows too. */
export function hasOnlyNewRows({ step, context }: Lowering): boolean {
  const before = context.steps.filter((one) => context.precedes(one, step));
  const writers = before.filter(({ declaration }) => declaration.effect === 'write');
  return before.some((one) => one.args.has('incremental') && !writers.some((writer) => context.precedes(one, writer)));
}

const ADDABLE = ['.csv', '.tsv', '.jsonl', '.ndjson', '.parquet'];
const REJECTED = new Map<string, Typed>([
  ['file', { type: 'str' }],
  ['line', { type: 'int' }],
  ['reason', { type: 'str' }],
  ['text', { type: 'str' }],
]);

/** Writes rows to the step's quarantine file. An incremental load will not read them again, so there it adds them. */
export function quarantineWrite(step: Lowering, rows: Relation, ignored?: string): Relation {
  const { steps, variables } = step.context;
  const argument = textArgument(step.step, 'quarantine_path')!;
  const path = unpackedName(filledIn(argument, variables.values()));
  const isIncremental = steps.some(
    (one) => one.args.has('incremental') && (one.id === step.step.id || step.context.precedes(one, step.step)),
  );
  if (isIncremental && formatOf(path) && !hasEnding(path, ADDABLE))
    step.refuse(
      `adds to its quarantine file on each load, so that must end in one of ${ADDABLE.join(', ')}`,
      'quarantine_path',
    );
  const name = snakeCase(formatFor(path).writer);
  const call = { module: name, function: name, args: new Map([['output_path', argument]]), inputs: [rows] };
  return over(rows, { kind: 'write', ...call, adds: isIncremental ? { ignored } : undefined });
}

/** A reader's scan, with its quarantine if it has one. */
export function screened(step: Lowering, scan: Relation, screen: string | undefined): Relation {
  if (!screen || scan.kind !== 'scan') return scan;
  const args = new Map([...scan.args].filter(([name]) => name !== 'on_failure' && name !== 'quarantine_path'));
  if (onFailureOf(step) !== 'quarantine') return { ...scan, args };
  const write = quarantineWrite(step, step.standIn({ columns: REJECTED }), 'line');
  return { ...scan, args, quarantine: { screen, write } };
}
