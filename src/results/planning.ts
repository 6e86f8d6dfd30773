import { count, list } from '../diagnostics/wording.js';

/** Something in a plan's result that looks wrong. Names that may have been cells are in `values`. */
export interface Doubt {
  readonly message: string;
  readonly values?: string;
  /** The model was shown it, and kept the plan. */
  readonly isConfirmed?: boolean;
}

/** The first rows and columns of an output, on a visible case. */
export interface OutputSample {
  readonly output: string;
  readonly case: string;
  readonly height: number;
  readonly width: number;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** The cases that a plan has passed, by what each of them shows. */
export interface Evidence {
  readonly matched: readonly string[];
  /** They expect an error. */
  readonly stopped: readonly string[];
  /** They have no expected file, or theirs are about to be recorded from this plan. */
  readonly notCompared: readonly string[];
}

/** How a model's plan came about. */
export interface Planning {
  readonly model: string;
  /** Why the replies were held to no schema, in the endpoint's words. */
  readonly schemaRefusal?: string;
  readonly rounds: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** How far the planner had to escalate. */
  readonly stage: 'first call' | 'repair' | 'LPW' | 'new node' | 'exploring';
  readonly fixes: readonly string[];
  /** Absent if no plan passed. */
  readonly evidence?: Evidence;
  /** The evidence in words. */
  readonly result: string;
  /** Where the task was silent, in the model's words. */
  readonly assumptions?: readonly string[];
  readonly doubts?: readonly Doubt[];
  readonly sample?: readonly OutputSample[];
  readonly file: string;
  /** The plan, or the best candidate if none passed. */
  readonly text?: string;
  readonly node?: { readonly name: string; readonly code: string };
}

export const doubtText = ({ message, values }: Doubt): string => (values ? `${message} ${values}` : message);

export function evidenceText({ matched, stopped, notCompared }: Evidence): string {
  const claims = [
    ['matches the expected files', matched],
    ['stops with the expected error', stopped],
    ['ran on the sample; not compared', notCompared],
  ] as const;
  const shown = claims.flatMap(([claim, cases]) => (cases.length > 0 ? [`${claim} (${list(cases)})`] : []));
  return shown.join(', and ') || 'not run, as there is no case';
}

/** A stored plan may say "verified on" of cases that compared nothing, so only the run is repeated of that claim. */
export const originText = (origin: string): string => origin.replace(' out, verified on ', ' out, run on ');

export function plannedBy(planning: Planning): string {
  const { model, schemaRefusal, rounds, inputTokens, outputTokens, stage, fixes, result } = planning;
  const how = [
    ...(stage === 'first call' ? [] : [stage]),
    ...(fixes.length > 0 ? [`${fixes.length} fixed mechanically`] : []),
    ...(schemaRefusal ? [`without the reply schema, which the endpoint refused: ${schemaRefusal}`] : []),
  ].join(', ');
  return `${model} in ${count(rounds, 'round')}${how && ` (${how})`}, with ${inputTokens} tokens in and ${outputTokens} out: ${result}`;
}
