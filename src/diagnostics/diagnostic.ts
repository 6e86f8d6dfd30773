import type { Code } from './codes.js';

export interface Source {
  readonly file: string;
  readonly text: string;
}

/** Offsets into a source's text; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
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

/** What a user sees: a finding at a file's line and column, both from 1. */
export interface Diagnostic extends Finding {
  readonly severity: Severity;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export const FILE_START: Span = { start: 0, end: 0 };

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
      return { code, severity, ...finding, file: source.file, line, column: at.start - lineStart + 1 };
    });
}

/** A diagnostic about a file as a whole. */
export function aboutFile(file: string, finding: Finding, severity: Severity = 'error'): Diagnostic {
  return { ...finding, severity, file, line: 1, column: 1 };
}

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
