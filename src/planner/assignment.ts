import type { Source } from '../diagnostics/diagnostic.js';
import type { Plan } from '../plan/plan.js';
import type { Runner } from '../run/runner.js';
import type { Rules } from '../validate/validate.js';
import type { FixtureCase } from '../workspace/cases.js';
import type { PlannerSettings } from '../workspace/settings.js';
import type { Model } from './model.js';
import type { OtherOutput } from './other-outputs.js';
import type { Ablation } from './prompt.js';

/** One task to plan, and all that the planner may use for it. */
export interface Assignment {
  readonly name: string;
  readonly task: string;
  /** Where the plan goes, which decides its syntax. */
  readonly file: string;
  /** The plan of the task before it changed. */
  readonly earlier?: Plan;
  /** Its text, which is edited in place. */
  readonly earlierSource?: Source;
  readonly cases: readonly FixtureCase[];
  readonly otherOutputs?: readonly OtherOutput[];
  /** The cases, with these outputs of other pipelines among their inputs. */
  readonly casesWith?: (outputs: readonly string[]) => Promise<readonly FixtureCase[]>;
  readonly rules: Rules;
  readonly runner: Runner;
  readonly model: Model;
  readonly settings: PlannerSettings;
  readonly ablation?: Ablation;
}
