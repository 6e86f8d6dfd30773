import { readFileSync } from 'node:fs';
import type { CaseSettings, FixtureCase } from '../workspace/cases.js';

/** For a later run of a case: the files that the first run starts with, and each earlier run with the files that follow it. */
export function earlierRuns(
  { inputs, runs }: FixtureCase,
  environmentOf: (settings: CaseSettings) => NodeJS.ProcessEnv,
): { inputs: ReadonlyMap<string, string>; earlier?: object[] } {
  if (!runs) return { inputs };
  const later = runs.slice(1);
  const first = [...inputs].flatMap(([name, place]) => {
    // What another pipeline delivered is in no run's folder, and is there from the start.
    const own = later.some((run) => run.inputs.get(name) === place) ? runs[0]!.inputs.get(name) : place;
    return own === undefined ? [] : [[name, own] as const];
  });
  const earlier = later.map((next, index) => ({
    env: environmentOf(runs[index]!.settings),
    failures: runs[index]!.settings.failures,
    next: [...next.inputs].map(([name, place]) => [name, readFileSync(place, 'base64')]),
  }));
  return { inputs: new Map(first), earlier };
}
