import { UNITS } from '../functions/groups/date.js';
import type { Origins } from '../lineage/origins.js';
import { isMoment } from '../plan/shape.js';
import type { Relation } from '../relations/relation.js';
import type { Scalar } from '../relations/scalar.js';

/** How a later column follows from one column of a source. */
export interface Derivation {
  readonly column: string;
  /** It tells only the day, month or other period. */
  readonly period?: string;
  /** It is the largest or the smallest of a group. */
  readonly isOfGroup?: boolean;
  /** It is never later than the value that it is made of, so a load may start from it. */
  readonly isLowerBound: boolean;
}

export const isCopy = ({ period, isOfGroup }: Derivation): boolean => !period && !isOfGroup;

/** Whether each `outer` period is made of whole `inner` ones. */
export function nestsIn(inner: string, outer: string): boolean {
  return inner === outer || (inner !== 'week' && UNITS[inner]![1] < UNITS[outer]![1]);
}

export type Derive = (relation: Relation, name: string) => Derivation | undefined;

/** Gives nothing for a column that is made in any other way, or of anything else. */
export function derivationsFrom(source: string, origins: Origins): Derive {
  function ofScalar(scalar: Scalar, input: Relation): Derivation | undefined {
    if (scalar.kind === 'column') return derive(input, scalar.name);
    const inner = 'args' in scalar && scalar.args[0] ? ofScalar(scalar.args[0], input) : undefined;
    if (!inner || scalar.kind !== 'call') return inner;
    const { name, period } = scalar.operation;
    if (name === 'max' || name === 'min') return { ...inner, isOfGroup: true };
    if (!period) return undefined;
    if (inner.period && !nestsIn(inner.period, period)) return nestsIn(period, inner.period) ? inner : undefined;
    return { ...inner, period, isLowerBound: inner.isLowerBound && isMoment(scalar.type) };
  }

  const derive: Derive = (relation, name) => {
    const { sources, isCopy: isPlain, formulas = [], makers = [] } = origins.within(relation, name);
    // After a join of two tables whose columns are unknown, a column may be of either.
    const [own, ...others] = sources.filter(({ step }) => step === source);
    if (!own || others.length > 0) return undefined;
    if (isPlain) return { column: own.column, isLowerBound: true };
    const isFormula = formulas.length === 1 && makers.every(({ how }) => how !== 'hidden');
    return isFormula ? ofScalar(formulas[0]!.scalar, formulas[0]!.input) : undefined;
  };
  return derive;
}
