import type { Diagnostic } from '../diagnostics/diagnostic.js';
import type { CaseReport } from './case-report.js';
import type { Comparison } from './comparison.js';
import type { Downstream } from './downstream.js';
import type { Planning } from './planning.js';
import type { Strength } from './strength.js';

/** What the gate found. The terminal, JSON, Markdown and annotations are all made from this. */
export interface Report {
  readonly ok: boolean;
  /** About the repository as a whole, such as its settings. */
  readonly diagnostics: readonly Diagnostic[];
  /** What a reviewer must not miss, such as a wider `allow`. */
  readonly notices: readonly string[];
  readonly pipelines: readonly PipelineReport[];
  /** The files that the Action has committed. */
  readonly committed?: readonly string[];
}

export interface PipelineReport {
  readonly name: string;
  readonly ok: boolean;
  readonly checks: readonly CheckResult[];
  readonly diagnostics: readonly Diagnostic[];
  readonly cases: readonly CaseReport[];
  readonly planning?: Planning;
  /** How the committed plan came about, as it says itself. */
  readonly origin?: string;
  /** What app.py needs in production that the gate only replayed. */
  readonly needs?: readonly ('network' | 'model')[];
  readonly steps?: readonly { readonly id: string; readonly node: string; readonly inputs: readonly string[] }[];
  readonly comparison?: Comparison;
  readonly downstream?: Downstream;
  /** Of the steps that changed, unless it is of the whole pipeline. */
  readonly strength?: Strength & { readonly isWhole: boolean };
  /** Whether it is new, and has expected files that the Action recorded from its own plan. */
  readonly isUnverified?: boolean;
  /** Never published. */
  readonly dataNames?: DataNames;
}

/** The names in a report that may have been cells of the data. */
export interface DataNames {
  readonly columns: readonly string[];
  readonly files: readonly string[];
}

export interface CheckResult {
  readonly name: string;
  readonly status: 'passed' | 'warned' | 'failed' | 'not run';
}
