import { type BoundStep, pathsOf } from '../plan/checked-plan.js';
import { connectorOf } from './connectors.js';

/** The name of what a .gz or .zst file holds. Any other name is its own. */
export const unpackedName = (path: string): string => path.replace(/\.(gz|zst)\/?$/i, '');

/** Whether the step's files may be compressed: tables as text, and text itself. */
export function takesCompressed(step: BoundStep): boolean {
  const connector = connectorOf(step);
  return !connector || (connector.kind === 'file' && !!connector.isText);
}

/** A path that ends in a variable or a wildcard may turn out to be compressed. */
export function mayMeetCompressed(step: BoundStep): boolean {
  return (
    (takesCompressed(step) || step.args.has('quarantine_path')) &&
    pathsOf(step).some(({ text }) => /(\.gz|\.zst|[*?\]}][gzst]*)\/?$/i.test(text))
  );
}
