import type { FileFormat } from '../connector.js';

export const DELTA: FileFormat = {
  kind: 'file',
  name: 'delta',
  reader: 'DeltaParser',
  writer: 'DeltaExporter',
  endings: [],
  folder: { log: '_delta_log', textEnding: '.delta.csv' },
  abilities: [],
  libraries: { reads: 'deltalake', writes: 'deltalake' },
};
