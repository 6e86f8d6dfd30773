import type { Code } from './codes.js';

export interface Source {
  readonly file: string;
  readonly text: string;
}

/** Offsets into a source's text; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
  /** In a shared node's steps, the offsets are those of its use, and these are the places in the declarations, outermost first. */
  readonly declared?: readonly { readonly source: Source; readonly at: Span }[];
}

export interface Edit extends Span {
  readonly text: string;
}

/** A remedy that is certain. A guess goes into the hint instead. */
export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

export type Severity = 'error' | 'warning';

interface Finding {
  readonly code: Code;
  readonly message: string;
  readonly hint?: string;
  /** Whatever quotes cells of the data, kept apart so that it can be withheld. */
  readonly values?: string;
  readonly fix?: Fix;
}

/** What a stage reports: a finding at a span. It is an error unless it says otherwise. */
export interface Fault extends Finding {
  readonly at: Span;
  readonly severity?: Severity;
}

interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** What a user sees: a finding at a file's line and column, both from 1. */
export interface Diagnostic extends Finding, Position {
  readonly severity: Severity;
  /** For a finding in a shared node's steps: the place in the declaration. The hint names it too. */
  readonly declared?: Position;
}

export const FILE_START: Span = { start: 0, end: 0 };

function declarationOf({ declared = [] }: Span, hint?: string): Pick<Diagnostic, 'hint' | 'declared'> {
  const places = declared.map(({ source: { file, text }, at }): Position => {
    const lines = text.slice(0, at.start).split('\n');
    return { file, line: lines.length, column: lines.at(-1)!.length + 1 };
  });
  if (places.length === 0) return {};
  const named = places.map(({ file, line, column }) => `${file}:${line}:${column}`).reverse();
  const shown = named.length > 4 ? [...named.slice(0, 2), '…', named.at(-1)] : named;
  return { declared: places.at(-1), hint: `${hint ?? ''} Declared at ${shown.join(', used at ')}.`.trim() };
}

export function locate(source: Source, faults: readonly Fault[]): Diagnostic[] {
  let line = 1;
  let lineStart = 0;
  let lineEnd = source.text.indexOf('\n');
  return faults
    .toSorted((a, b) => a.at.start - b.at.start)
    .map(({ at, code, severity = 'error', ...finding }) => {
      while (lineEnd !== -1 && lineEnd < at.start) {
        line += 1;
        lineStart = lineEnd + 1;
        lineEnd = source.text.indexOf('\n', lineStart);
      }
      const position = { file: source.file, line, column: at.start - lineStart + 1 };
      return { code, severity, ...finding, ...position, ...declarationOf(at, finding.hint) };
    });
}

/** A diagnostic about a file as a whole. */
export function aboutFile(file: string, finding: Finding, severity: Severity = 'error'): Diagnostic {
  return { ...finding, severity, file, line: 1, column: 1 };
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

export function hasErrors(findings: readonly { readonly severity?: Severity }[]): boolean {
  return findings.some(({ severity }) => severity !== 'warning');
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  const ordered = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
  return (
    ordered.map((edit, index) => text.slice(ordered[index - 1]?.end ?? 0, edit.start) + edit.text).join('') +
    text.slice(ordered.at(-1)?.end ?? 0)
  );
}
