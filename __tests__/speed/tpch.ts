import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { execa } from 'execa';
import { prepare } from '../../src/prepare/prepare.js';
import { put } from '../support/folders.js';
import { registry } from '../support/plans.js';
import { runner } from '../support/running.js';
import { CACHE, programOf } from './python.js';

const folderAt = (scale: string) => join(CACHE, `tpch-${scale}`);

export const SCALE = process.env.SCALE ?? '1';
export const SOURCES = join(import.meta.dirname, 'tpch');
export const DATA = folderAt(SCALE);
export const QUERIES = readdirSync(SOURCES)
  .flatMap((file) => /^(q\d+)\.yaml$/.exec(file)?.[1] ?? [])
  .filter((query) => query.match(process.env.QUERIES ?? ''));

/** The folder of the tables at a scale factor. They are generated once. */
export async function tablesAt(scale: string) {
  const [data, partial] = [folderAt(scale), `${folderAt(scale)}.partial`];
  if (existsSync(data)) return data;
  rmSync(partial, { recursive: true, force: true });
  await execa(await programOf('tpchgen', 'tpchgen-cli'), ['parquet', '-s', scale, '--output-dir', partial]);
  renameSync(partial, data);
  return data;
}

/** Leaves NAME/app.py beside the tables, where it can be profiled. */
export async function compile(name: string, text: string, data: string) {
  const source = { file: `${name}.yaml`, text };
  const { runnable, diagnostics } = await prepare(name, source, { registry, allow: [] }, { runner, inputs: data });
  expect(runnable ? [] : diagnostics).toEqual([]);
  put(data, { [`${name}/app.py`]: runnable!.program.app });
}
