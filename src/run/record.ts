import { isDeepStrictEqual } from 'node:util';
import { formatChanges, isPlainDialect } from '../compare/format-diff.js';
import { type FixtureCase, TYPES_FILE } from '../workspace/cases.js';
import type { Change } from '../workspace/files.js';
import type { Execution } from './execute.js';

/** Writes the expected files of `paths` from a run, and the types and dialects of all that the case then expects. */
export function recordOutputs(
  run: Execution,
  fixture: FixtureCase,
  paths: readonly string[],
  unverified: readonly string[] = [],
): Change[] {
  const fresh = new Set(paths);
  const formats = new Map(
    [...run.outputs].flatMap(([path, { format }]) => {
      const kept = fresh.has(path) ? undefined : run.expected.get(path);
      if (!format || (!kept && !fresh.has(path))) return [];
      // An expected file that is plain, as its output is, says so itself.
      const isEvident = isPlainDialect(format) && formatChanges(kept?.format ?? {}, format).length === 0;
      return isEvident ? [] : [[path, format] as const];
    }),
  );
  const record = { ...(unverified.length > 0 && { unverified }), outputs: Object.fromEntries(formats) };
  const content = formats.size + unverified.length > 0 ? `${JSON.stringify(record, null, 2)}\n` : undefined;
  const isCurrent = isDeepStrictEqual(formats, fixture.formats) && isDeepStrictEqual(unverified, fixture.unverified);
  return [
    ...paths.map((path) => ({ path, content: Buffer.from(run.outputs.get(path)!.base64!, 'base64') })),
    ...[...run.expected.keys()].filter((path) => !run.outputs.has(path)).map((path) => ({ path })),
    ...(isCurrent ? [] : [{ path: TYPES_FILE, content }]),
  ].map((change) => ({ ...change, path: `${fixture.folder}/expected/${change.path}` }));
}
