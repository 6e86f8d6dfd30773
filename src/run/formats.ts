import { formatChanges, isPlainDialect } from '../compare/format-diff.js';
import type { Format } from '../plan/table.js';
import type { Failure } from '../results/case-report.js';
import { type FixtureCase, TYPES_FILE } from '../workspace/cases.js';
import type { Execution } from './execute.js';

/** What a case expects of an output's types and dialect: the record or, without one, what the expected file itself shows. */
function expectedFormat(path: string, run: Execution, fixture: FixtureCase): Format {
  const recorded = fixture.formats.get(path);
  if (recorded) return recorded;
  const [own = {}, actual = {}] = [run.expected.get(path)?.format, run.outputs.get(path)?.format];
  if (!own.dialect) return own;
  // The CSV that stands for a table, or that a spreadsheet saved its own way, says nothing of the output's dialect.
  if (!actual.dialect || (own.dialect.line_ending === 'CRLF' && isPlainDialect(actual))) return {};
  return { dialect: { ...own.dialect, line_ending: undefined } };
}

export function checkFormat(path: string, run: Execution, fixture: FixtureCase): Failure | undefined {
  const actual = run.outputs.get(path)?.format ?? {};
  const changes = formatChanges(expectedFormat(path, run, fixture), actual);
  if (changes.length === 0) return undefined;
  // An expected file in a dialect of its own may be someone's handiwork, and a record is enough to settle it.
  const keepsFile = isPlainDialect(actual) && !fixture.formats.has(path);
  return { message: `${path} has ${changes.join(', and ')}.`, expected: keepsFile ? TYPES_FILE : path };
}

/** The outputs whose cells a case holds, and not their types. */
export function withoutTypes(run: Execution, fixture: FixtureCase): string[] {
  return [...run.expected.keys()].filter(
    (path) => run.outputs.get(path)?.format?.types && !expectedFormat(path, run, fixture).types,
  );
}
