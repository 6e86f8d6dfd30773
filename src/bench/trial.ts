import type { Model } from '../planner/model.js';
import type { Runner } from '../run/runner.js';
import type { Rules } from '../validate/validate.js';
import type { PlannerSettings } from '../workspace/settings.js';
import type { Result } from './statistics.js';

/** What one run of one task works with. */
export interface Bench {
  readonly model: Model;
  readonly runner: Runner;
  readonly rules: Rules;
  readonly settings: PlannerSettings;
}

/** An outage of the endpoint is no result: the benchmark stops, and can be resumed. */
export type Score = Omit<Result, 'model' | 'mode' | 'task' | 'run' | 'seconds'> & { readonly isOutage?: boolean };

export interface Suite {
  readonly tasks: readonly string[];
  readonly modes: Readonly<Record<string, (task: string, bench: Bench) => Promise<Score>>>;
}
