import type { CaseDiff } from './comparison.js';

/** What a change of one pipeline's outputs does to the pipelines below it. */
export interface Downstream {
  /** Producers first. Each has been given a changed input. */
  readonly pipelines: readonly DownstreamPipeline[];
  readonly links: readonly (readonly [producer: string, consumer: string])[];
  /** How many more a changed input reaches, and were not run. */
  readonly unfollowed: number;
}

export interface DownstreamPipeline {
  readonly name: string;
  /** Named after the changed pipeline's cases that the rows come from. */
  readonly cases: readonly CaseDiff[];
}
