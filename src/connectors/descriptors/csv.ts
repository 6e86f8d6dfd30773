import type { FileFormat } from '../connector.js';

export const CSV: FileFormat = {
  kind: 'file',
  name: 'csv',
  reader: 'CSVParser',
  writer: 'CSVExporter',
  endings: ['.csv', '.tsv'],
  alsoReads: ['.txt'],
  isText: true,
  readsUntidy: 'tidy_csv',
  hasParts: true,
  screens: 'screened_csv',
  abilities: ['prunes', 'spellsKeys'],
  readsOneFile: 'csv_file',
};
