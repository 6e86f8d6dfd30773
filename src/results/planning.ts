import { count, list } from '../diagnostics/wording.js';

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
  readonly verifiedOn: readonly string[];
  readonly file: string;
  /** The plan, or the best candidate if none passed. */
  readonly text?: string;
  readonly node?: { readonly name: string; readonly code: string };
}

export function plannedBy(planning: Planning): string {
  const { model, schemaRefusal, rounds, inputTokens, outputTokens, stage, fixes, verifiedOn } = planning;
  const how = [
    ...(stage === 'first call' ? [] : [stage]),
    ...(fixes.length > 0 ? [`${fixes.length} fixed mechanically`] : []),
    ...(schemaRefusal ? [`without the reply schema, which the endpoint refused: ${schemaRefusal}`] : []),
  ].join(', ');
  const cases = verifiedOn.length > 0 ? `verified on ${list(verifiedOn)}` : 'verified on no case';
  return `${model} in ${count(rounds, 'round')}${how && ` (${how})`}, with ${inputTokens} tokens in and ${outputTokens} out, ${cases}`;
}
