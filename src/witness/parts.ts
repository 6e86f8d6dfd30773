import { type Origins, originsOf } from '../lineage/origins.js';
import type { DayOrder } from '../plan/shape.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { type Relation, relationsIn } from '../relations/relation.js';
import { type Scalar, scalarsIn } from '../relations/scalar.js';

/** One thing that a plan does: a relation, or one of its formulas. */
export interface Part {
  /** Equal for the parts of two plans that do the same. */
  readonly signature: string;
  readonly relation: Relation;
  readonly scalar?: Scalar;
  /** The lineage of the plan that it belongs to. */
  readonly origins: Origins;
  /** The step that its own step takes its first input from. */
  readonly source?: string;
}

/** What a relation or a scalar says of its place, its inputs and its samples, and not of what it does. */
const INCIDENTAL = new Set([
  ...[
    'at',
    'keyAt',
    'input',
    'inputs',
    'right',
    'known',
    'other',
    'whole',
    'test',
    'columns',
    'rest',
    'openSince',
    'isSampled',
  ],
  ...[
    'hasAllRows',
    'sampled',
    'origins',
    'reads',
    'checks',
    'shadow',
    'part',
    'subject',
    'values',
    'condition',
    'expression',
  ],
]);

const signatureOf = (...values: unknown[]): string =>
  JSON.stringify(values, (key, value: unknown) =>
    INCIDENTAL.has(key) ? undefined : value instanceof Map ? [...value] : value,
  );

function scalarsOf(relation: Relation, isAssertion: boolean): Scalar[] {
  if ('values' in relation) return relation.values.map(([, value]) => value);
  if (relation.kind === 'filter') return [relation.condition];
  // Other steps check only for what would overflow or not parse, and a row that does so is no witness.
  return relation.kind === 'assert' && isAssertion ? relation.checks.map(({ failed }) => failed) : [];
}

export function partsOf(plan: LoweredPlan): Part[] {
  const origins = originsOf(plan);
  return plan.lowered.flatMap(({ step, relation: root, sources }) =>
    relationsIn(root)
      .flatMap((relation) => (relation.kind === 'across' ? [relation, ...relationsIn(relation.known)] : [relation]))
      .flatMap((relation) =>
        relation.kind === 'join' && relation.match ? [relation, relation.match.whole] : [relation],
      )
      .flatMap((relation): Part[] => {
        const scalars = scalarsOf(relation, step.declaration.effect === 'check');
        const common = { relation, origins, source: sources[0]?.[0] };
        return [
          ...scalars.map((scalar) => ({ ...common, signature: signatureOf(step.id, scalar), scalar })),
          { ...common, signature: signatureOf(step.id, relation) },
        ];
      }),
  );
}

/** Whether the plan reads the day or the month first, where it says so. */
export function dayOrderOf(parts: readonly Part[]): DayOrder | undefined {
  const conversions = parts.flatMap(({ relation, scalar }) =>
    scalar
      ? [...scalarsIn([scalar])].flatMap((one) => ('conversion' in one ? [one.conversion] : []))
      : (('conversions' in relation && relation.conversions) || []).map(([, conversion]) => conversion),
  );
  return conversions.map(({ order, format = '' }) => (/^%-?m/.test(format) ? 'mdy' : order)).find((order) => order);
}

function lacking(parts: readonly Part[], others: readonly Part[]): Part[] {
  const known = new Set(others.map(({ signature }) => signature));
  return parts.filter(({ signature }) => !known.has(signature));
}

const callsIn = (part: Part): Part[] =>
  [...scalarsIn(part.scalar ? [part.scalar] : [])]
    .filter(({ kind }) => kind === 'call')
    .map((scalar) => ({ ...part, scalar, signature: signatureOf(part.relation.step, scalar) }));

/** The parts that only one of two plans has. The smallest such call of each comes first, as a formula may have many. */
export function differingParts(ours: readonly Part[], theirs: readonly Part[]): Part[] {
  const [one, other] = [lacking(ours, theirs), lacking(theirs, ours)];
  const smallest = (parts: readonly Part[], others: readonly Part[]): Part[] =>
    lacking(parts.flatMap(callsIn), others.flatMap(callsIn))
      .sort((a, b) => a.signature.length - b.signature.length)
      .slice(0, 1);
  return [...smallest(one, other), ...smallest(other, one), ...one, ...other];
}
