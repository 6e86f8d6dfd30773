import { isDeepStrictEqual } from 'node:util';
import { formatChanges, isPlainDialect } from '../compare/format-diff.js';
import { type FixtureCase, TYPES_FILE } from '../workspace/cases.js';
import type { Change } from '../workspace/files.js';
import type { Execution } from './execute.js';

const below = (file: string, paths: Iterable<string>): string[] =>
  [...paths].filter((path) => path.startsWith(`${file}/`));

/** The expected files that must go: of an output that is gone, or a whole workbook or database of which a part has changed. */
function outdatedFiles(run: Execution, fixture: FixtureCase, changed: readonly string[]): string[] {
  return [...fixture.expected.keys()].filter((file) =>
    run.expected.has(file)
      ? !run.outputs.has(file)
      : below(file, changed).length > 0 || below(file, run.expected.keys()).some((part) => !run.outputs.has(part)),
  );
}

/** Writes the expected files of `paths` from a run, and the types and dialects of all that the case then expects. */
export function recordOutputs(
  run: Execution,
  fixture: FixtureCase,
  paths: readonly string[],
  unverified: readonly string[] = [],
): Change[] {
  const outdated = outdatedFiles(run, fixture, paths);
  const parts = outdated.flatMap((file) => below(file, run.outputs.keys()));
  const fresh = new Set([...paths, ...parts.filter((part) => run.outputs.get(part)!.base64 !== undefined)]);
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
    // First, since a folder may take the place of a file, or a file that of a folder.
    ...outdated.map((path) => ({ path })),
    ...[...fresh].map((path) => ({ path, content: Buffer.from(run.outputs.get(path)!.base64!, 'base64') })),
    ...(isCurrent ? [] : [{ path: TYPES_FILE, content }]),
  ].map((change) => ({ ...change, path: `${fixture.folder}/expected/${change.path}` }));
}
