import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { count, list } from '../diagnostics/wording.js';
import type { StepTrace } from '../plan/table.js';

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

/** This branch's plan beside the base's. */
export interface Comparison {
  readonly base: 'absent' | 'invalid' | 'same' | 'different';
  readonly changes: readonly PlanChange[];
  readonly hasNewCode: boolean;
  readonly cases: readonly CaseDiff[];
}

export interface PlanChange {
  readonly step?: string;
  readonly kind: 'added' | 'changed' | 'removed';
  readonly text: string;
}

export interface CaseDiff {
  readonly name: string;
  /** Whether both plans finished it. */
  readonly isCompared: boolean;
  readonly notes: readonly string[];
  readonly tables: readonly TableDiff[];
}

export interface TableDiff {
  readonly file: string;
  readonly columns: readonly string[];
  readonly columnsAdded: readonly string[];
  readonly columnsRemoved: readonly string[];
  readonly columnsMoved: boolean;
  /** The columns by which changed rows were paired. */
  readonly key: readonly string[];
  readonly rows: Readonly<Record<'before' | 'after' | 'added' | 'removed' | 'changed', number>> & {
    readonly moved: boolean;
  };
  readonly cellsChanged: readonly (readonly [column: string, cells: number])[];
  readonly sample: readonly RowChange[];
}

/** In the order of the new columns. A column that the base lacks is null. */
export interface RowChange {
  readonly before?: readonly (string | null)[];
  readonly after?: readonly string[];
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

export function needsSentence({ needs = [] }: PipelineReport): string {
  const names = needs.map((need) => (need === 'model' ? 'a model' : 'the network'));
  return names.length > 0 ? `In production it needs ${names.join(' and ')}; the cases replay their recordings.` : '';
}
