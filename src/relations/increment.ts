import type { Argument } from '../plan/checked-plan.js';

/** Where an incremental load starts. It is read from the target, under a lock, before any step runs. */
export interface Watermark {
  /** The ids of the step that reads and of the step that writes. */
  readonly source: string;
  readonly target: string;
  /** The writer's function for it, with those of the writer's arguments that say where it writes. */
  readonly module: string;
  readonly function: string;
  readonly args: ReadonlyMap<string, Argument>;
  /** In the target. */
  readonly column: string;
  /** Without a unit, the column is a number. */
  readonly lookBack?: { readonly amount: number; readonly unit?: string };
  readonly start?: Argument;
  /** The variable of a backfill. */
  readonly variable: string;
}

/** What a source reads beyond its new rows, so that later steps get whole groups. */
export interface Widening {
  /** The bound goes back to the start of its day, month or other period. */
  readonly period?: string;
  /** Every row that is like a new one in these columns is read too. */
  readonly groups?: readonly string[];
}

/** A scan gives only the rows where `column` is blank, or at least the bound of the target's watermark. */
export interface Increment extends Widening {
  readonly target: string;
  readonly column: string;
  /** The parameter that tells an API the bound, and how a time is spelt there. */
  readonly request?: { readonly parameter: string; readonly format: string };
}
