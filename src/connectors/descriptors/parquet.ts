import type { FileFormat } from '../connector.js';

export const PARQUET: FileFormat = {
  kind: 'file',
  name: 'parquet',
  reader: 'ParquetParser',
  writer: 'ParquetExporter',
  endings: ['.parquet'],
  hasCodecs: true,
  readsUntidy: 'tidy_parquet',
  writesPartitions: 'parquet_partitions',
  hasParts: true,
  screens: 'screened_records',
  abilities: ['rereads'],
};
