import { fileReader } from '../connectors/files.js';

export const parquetParser = fileReader('rereads');
