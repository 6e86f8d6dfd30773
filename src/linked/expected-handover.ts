import { readFileSync } from 'node:fs';
import type { Handover } from '../run/execute.js';
import type { FixtureCase } from '../workspace/cases.js';

/** The files that a case says its pipeline writes, for where the pipeline may not be run. */
export function expectedHandover({ expected }: FixtureCase): Handover {
  return { files: [...expected].map(([name, place]) => [name, readFileSync(place, 'base64')]), tables: [] };
}
