import { join, resolve } from 'node:path';
import { listing, read } from '../support/folders.js';
import { readFileSync } from 'node:fs';

// The tests in this folder need public data sets that are not part of the repository.
if (!process.env.OUTSIDE_DATA)
  throw new Error('Set OUTSIDE_DATA to the folder with prepbench/, plancompiler/ and files/.');
export const DATA = resolve(process.env.OUTSIDE_DATA);

export const readJson = (name: string) => JSON.parse(read(DATA, name));

/** The files of one of its folders whose names match, with their bytes. */
export function filesIn(folder: string, pattern = /./) {
  const names = listing(join(DATA, folder)).filter((name) => pattern.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(DATA, folder, name))]));
}
