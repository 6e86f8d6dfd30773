import { fileReader } from '../connectors/files.js';
import type { Lower } from '../lower/lowering.js';

const anyFiles = fileReader('prunes', 'spellsKeys');

/** A program that names one file is linked without globs, and without the casts that stacking files may take. */
export const csvParser: Lower = (step) => {
  const [scan, path] = [anyFiles(step), step.argument('file_path')];
  const isOneFile = path?.kind === 'scalar' && !/[*?[]/.test(path.text);
  if (scan.kind !== 'scan' || !isOneFile || step.has('source_column') || step.has('allow_missing')) return scan;
  return { ...scan, function: 'csv_file' };
};
