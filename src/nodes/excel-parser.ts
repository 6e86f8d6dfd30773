import { fileReader } from '../connectors/files.js';

export const excelParser = fileReader();
