import { applyEdits, type Fix, lineAt } from '../diagnostics/diagnostic.js';
import { digest } from '../plan/digest.js';
import { code, fence, prose } from './escape.js';
import type { Report } from '../results/report.js';

export interface ReviewComment {
  /** Starts the body, and is the same for the same finding on every push. */
  readonly marker: string;
  readonly path: string;
  readonly body: string;
  readonly startLine: number;
  readonly line: number;
}

/** A file that the pull request changes: its text, and its diff as GitHub gives it. */
type Patched = (path: string) => { readonly text: string; readonly patch: string } | undefined;

interface Hunk {
  readonly first: number;
  readonly last: number;
  readonly added: ReadonlySet<number>;
}

function hunksOf(patch: string): Hunk[] {
  return patch.split(/^(?=@@ )/m).map((hunk) => {
    const [header = '', ...rest] = hunk.replace(/\n$/, '').split('\n');
    const first = Number(/\+(\d+)/.exec(header)?.[1]);
    const lines = rest.filter((line) => !/^[-\\]/.test(line));
    return {
      first,
      last: first + lines.length - 1,
      added: new Set(lines.flatMap((line, index) => (line.startsWith('+') ? [first + index] : []))),
    };
  });
}

/** A suggestion replaces whole lines: all of those from the fix's first edit to its last. */
function suggestion(text: string, { edits }: Fix): { startLine: number; line: number; block: string } {
  const [from, to] = [Math.min(...edits.map(({ start }) => start)), Math.max(...edits.map(({ end }) => end))];
  const start = text.slice(0, from).lastIndexOf('\n') + 1;
  const end = to + text.slice(to).search(/\r?\n|$/);
  const fixed = applyEdits(
    text.slice(start, end),
    edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start })),
  );
  return {
    startLine: lineAt(text, start),
    line: lineAt(text, end),
    block: fence(fixed.replaceAll('\r\n', '\n'), 'suggestion'),
  };
}

/** The failures that are on changed lines. GitHub refuses a whole review if one comment is outside the diff. */
export function reviewComments(report: Report, patched: Patched): ReviewComment[] {
  const findings = report.pipelines.flatMap(({ diagnostics, cases, planning }) =>
    planning
      ? []
      : [
          ...diagnostics
            .filter(({ severity, code: name }) => severity === 'error' && !name.startsWith('ARTIFACT'))
            .map((one) => ({ ...one, title: `\`${one.code}\`` })),
          ...cases.flatMap(({ name, failures }) =>
            failures.map(({ message, file = '', line = 0 }) => ({
              title: `Case ${code(name)}:`,
              message,
              file,
              line,
              hint: undefined,
              fix: undefined,
            })),
          ),
        ],
  );
  return findings.flatMap(({ title, message, hint, fix, file: path, line }) => {
    const file = patched(path);
    const hunks = file ? hunksOf(file.patch) : [];
    if (!file || !hunks.some(({ added }) => added.has(line))) return [];
    const proposed = fix && suggestion(file.text, fix);
    const fits =
      proposed &&
      proposed.block.length < 20_000 &&
      hunks.some(({ first, last }) => first <= proposed.startLine && proposed.line <= last);
    const marker = `<!-- plangate:${digest(JSON.stringify([path, title, message]))} -->`;
    const remedy = fits ? proposed.block : fix && `To ${prose(fix.title)}, run \`plangate validate --fix\`.`;
    const body = `${marker}\n${[`${title} ${prose(message)} ${prose(hint ?? '')}`.trim(), remedy].filter(Boolean).join('\n\n')}`;
    return [
      {
        marker,
        path,
        body,
        ...(fits ? { startLine: proposed.startLine, line: proposed.line } : { startLine: line, line }),
      },
    ];
  });
}
