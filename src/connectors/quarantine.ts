import type { Lowering } from '../lower/lowering.js';
import { type BoundStep, textArgument } from '../plan/checked-plan.js';
import { filledIn } from '../plan/paths.js';
import { snakeCase } from '../registry/read-declaration.js';
import type { Call } from '../relations/relation.js';
import type { FileFormat } from './connector.js';
import { formatOf } from './connectors.js';
import { CSV } from './descriptors/csv.js';

export const QUARANTINE_SETTINGS = ['on_failure', 'quarantine_path', 'max_failed_share', 'reason_column'];

export const quarantines = (step: BoundStep): boolean => !step.declaration.own && step.args.has('quarantine_path');

const formatFor = (path: string): FileFormat => formatOf(path.replace(/\.(gz|zst)$/i, '')) ?? CSV;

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

/** The exporter's call that writes a step's quarantine file, but for its table. */
export function quarantineWriter({ step, context }: Lowering): Omit<Call, 'inputs'> {
  const path = textArgument(step, 'quarantine_path')!;
  const name = snakeCase(formatFor(filledIn(path, context.variables.values())).writer);
  return { module: name, function: name, args: new Map([['output_path', path]]) };
}
