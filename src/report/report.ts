import type { Diagnostic } from '../diagnostics/diagnostic.js';
import type { StepTrace } from '../plan/table.js';

/** What the gate found. The terminal, JSON, Markdown and annotations are all made from this. */
export interface Report {
  readonly ok: boolean;
  /** About the repository as a whole, such as its settings. */
  readonly diagnostics: readonly Diagnostic[];
  readonly pipelines: readonly PipelineReport[];
}

export interface PipelineReport {
  readonly name: string;
  readonly ok: boolean;
  readonly checks: readonly CheckResult[];
  readonly diagnostics: readonly Diagnostic[];
  readonly cases: readonly CaseReport[];
  readonly planning?: Planning;
}

export interface CheckResult {
  readonly name: string;
  readonly status: 'passed' | 'warned' | 'failed' | 'not run';
}

export interface CaseReport {
  readonly name: string;
  readonly ok: boolean;
  readonly hidden: boolean;
  readonly failures: readonly Failure[];
  readonly steps: readonly StepTrace[];
}

export interface Failure {
  /** Holds no cell of the data, so that a counts-only report can show it. */
  readonly message: string;
  readonly values?: string;
  readonly step?: string;
  /** The expected file that the output does not match, which `build --accept` would record anew. */
  readonly expected?: string;
  readonly file?: string;
  readonly line?: number;
}

/** How a model's plan came about. */
export interface Planning {
  readonly model: string;
  readonly rounds: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly file: string;
  readonly text?: string;
}

export function plannedBy({ model, rounds, inputTokens, outputTokens }: Planning): string {
  return `${model} in ${rounds} round${rounds === 1 ? '' : 's'}, with ${inputTokens} tokens in and ${outputTokens} out`;
}
