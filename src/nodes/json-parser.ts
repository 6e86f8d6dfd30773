import { fileReader } from '../connectors/files.js';

export const jsonParser = fileReader();
