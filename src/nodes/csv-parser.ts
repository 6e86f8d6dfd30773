import { fileReader } from '../connectors/files.js';

export const csvParser = fileReader('prunes', 'spellsKeys');
