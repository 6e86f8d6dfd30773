import type { Link } from '../graph/graph.js';
import { entriesOf } from '../plan/checked-plan.js';
import type { Prepared } from '../prepare/prepare.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import type { Runnable } from '../run/execute.js';
import type { FixtureCase } from '../workspace/cases.js';
import type { Columns } from './found-columns.js';

export interface Breach {
  readonly kind: 'missing' | 'type' | 'unreadable';
  readonly column?: string;
  /** Of a type: as the producer writes it, and as the reader takes it, where those are known. */
  readonly types?: { readonly written?: string; readonly wanted?: string };
  readonly hint?: string;
  readonly values?: string;
}

export interface Verdict {
  readonly breaches: readonly Breach[];
  /** What the reader finds in the producer's output. Absent if the producer finishes no case. */
  readonly written?: Columns;
  /** And in those of its cases that have a copy of their own, by their names. */
  readonly copies: ReadonlyMap<string, Columns>;
  readonly isUnchecked?: boolean;
}

/** The two ends of one link. */
export interface Parties {
  readonly link: Link;
  readonly producer: Prepared;
  readonly consumer: Prepared;
  /** The consumer's. It is lowered without its cases if they do not fit it. */
  readonly plan: LoweredPlan;
  readonly runnable?: Runnable;
  readonly cases: readonly FixtureCase[];
  readonly copies: Verdict['copies'];
  readonly isBorrowed: boolean;
}

/** A query's `columns` are of its result, and say nothing of its tables. */
export function declaredBy({ link: { reader }, plan }: Parties): Set<string> {
  const step = reader.table === undefined ? plan.steps.find(({ id }) => id === reader.step) : undefined;
  return new Set(entriesOf(step?.args.get('columns')).map(({ key }) => key));
}
