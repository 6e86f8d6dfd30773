#!/usr/bin/env node
// The bundle's index.js. It runs the program beside it with the bytecode that V8 made in an earlier run, since compiling
// takes longer than a small check. Node.js 20 has no such cache of its own. It holds PlanGate's code, and no result.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { cacheFolder } from '../workspace/cache-folder.js';

/** Set by the bundler. V8 itself would take the bytecode of any program of the same length. */
declare const PROGRAM_DIGEST: string;

const filename = join(import.meta.dirname, 'program.js');
// Only the functions that ran have bytecode, so each command has a file of its own.
const command = /^[a-z]+$/.exec(process.argv[2] ?? '')?.[0] ?? 'main';
const cache = join(
  cacheFolder(process.env),
  `bytecode-${PROGRAM_DIGEST}-${process.version}-${process.arch}-${command}`,
);

/** The program runs as well without the cache. */
function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const cachedData = ifPossible(() => readFileSync(cache));
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
if (!cachedData || script.cachedDataRejected)
  process.on('exit', (code) => {
    if (code !== 0) return;
    ifPossible(() => {
      writeFileSync(`${cache}.${process.pid}`, script.createCachedData(), { flush: true });
      renameSync(`${cache}.${process.pid}`, cache);
    });
  });

(script.runInThisContext() as (require: NodeJS.Require, folder: string, file: string) => void)(
  createRequire(filename),
  import.meta.dirname,
  filename,
);
