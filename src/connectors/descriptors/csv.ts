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
  speedsUp: { parameters: ['encoding', 'skip_footer'], module: 'support.csv_copy', name: 'plain_copy' },
  hasParts: true,
  screens: 'screened_csv',
  abilities: ['prunes', 'spellsKeys'],
  readsOneFile: 'csv_file',
};
