import { opaque } from '../lower/calls.js';
import type { Lower } from '../lower/lowering.js';
import type { BoundStep } from '../plan/checked-plan.js';
import type { Connector } from './connector.js';
import { connectorOf } from './connectors.js';
import { checkUpsertKey } from './upsert.js';

/** The file that stands for a table's folder in a case, or for one version of it. Undefined for any other format. */
export function textOfFolder(connector: Connector | undefined, path: string, version?: unknown): string | undefined {
  const folder = connector?.kind === 'file' ? connector.folder : undefined;
  return folder && `${path}/${version === undefined ? 'table' : `v${Number(version)}`}${folder.textEnding}`;
}

export const usesTableFolder = (step: BoundStep): boolean => textOfFolder(connectorOf(step), '') !== undefined;

export const folderWriter: Lower = (step) => {
  if (!checkUpsertKey(step)) return step.standIn();
  if (step.text('mode') === 'replace_partitions' && !step.has('partition_by'))
    return step.refuse("needs 'partition_by' to replace partitions", 'mode');
  return opaque(step);
};
