import type { FileFormat } from '../connector.js';

export const JSON_FILES: FileFormat = {
  kind: 'file',
  name: 'json',
  reader: 'JSONParser',
  writer: 'JSONExporter',
  endings: ['.json', '.jsonl', '.ndjson'],
  isText: true,
  readsUntidy: 'tidy_json',
  hasParts: true,
  screens: 'screened_json',
  abilities: [],
};
