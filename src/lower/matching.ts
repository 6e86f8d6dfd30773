import { quote } from '../diagnostics/wording.js';
import type { Expression } from '../expression/expression.js';
import { joined, TEST } from '../functions/logic.js';
import { keptIf, literal, not, onlyWhere, OR, OR_FALSE, type Value } from '../functions/value.js';
import type { Argument } from '../plan/checked-plan.js';
import { type Bound, type Match, over, type Relation, type RelationOf } from '../relations/relation.js';
import { columnsIn, scalarsIn, scopeOf } from '../relations/scalar.js';
import { formulaOf, scopeAt } from './formulas.js';
import type { Lowering } from './lowering.js';
import { computed, filtered } from './operators.js';
import { scalarsOf } from './stager.js';

/** 0 for the left table, and 1 for the right. */
type Side = 0 | 1;

/** A value of the left table, compared with one of the right. */
interface Comparison {
  readonly values: readonly [Value, Value];
  readonly sign: Bound['sign'];
  /** A test of one table that lets a row off. */
  readonly unless?: readonly [Value, Side];
}

const DECLARING = "Declare them in the readers' `columns`, or add samples of the inputs as a fixture case.";
const TURNED = { '==': '==', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;
const isSign = (name = ''): name is Bound['sign'] => Object.hasOwn(TURNED, name);

function conjuncts(part: Expression): Expression[] {
  if (part.kind === 'and') return part.operands.flatMap(conjuncts);
  if (part.kind !== 'call' || part.name !== 'between') return [part];
  const [left, low, high] = part.args as [Expression, Expression, Expression];
  return [
    { kind: 'compare', left, operator: '>=', right: low, at: part.at },
    { kind: 'compare', left, operator: '<=', right: high, at: part.at },
  ];
}

/** The tests that `and` joins in a parameter. */
function testsOf(step: Lowering, formula: Argument | undefined, pairs: Relation): Value[] {
  if (formula?.kind !== 'expression') return [];
  const tests = conjuncts(formula.expression).map((expression, index) =>
    formulaOf(step, { ...formula, expression }, pairs, index > 0),
  );
  if (![...scalarsIn(tests)].some(scopeOf)) return tests;
  step.fault(
    'INVALID_PARAM',
    `looks at other rows in ${quote(formula.text)}, which tests one pair of rows`,
    formula.at,
    {
      hint: 'Compute the aggregate as a column before the join.',
    },
  );
  return [];
}

/** Sorts a condition's tests into those that an index can serve and the rest. */
class Tests {
  readonly comparisons: Comparison[] = [];
  readonly ofOneSide: readonly [Value[], Value[]] = [[], []];
  readonly rest: Value[] = [];

  constructor(
    private readonly pairs: RelationOf<'join'>,
    private readonly all: (tests: readonly Value[]) => Value,
  ) {}

  private sideOf(value: Value): Side | undefined {
    const names = columnsIn([value]);
    const { input, right } = this.pairs;
    if (names.length === 0) return undefined;
    if (names.every((name) => input.columns.has(name))) return 0;
    return names.every((name) => right.columns.has(name) && !input.columns.has(name)) ? 1 : undefined;
  }

  /** It is computed for its whole table, but for the rows that an earlier test of that table has ruled out. */
  private operand(value: Value, side: Side): Value {
    const isOwn = (name: string): boolean => this.pairs.input.columns.has(name) === (side === 0);
    // Whether the text of both sides sorts rightly together is checked when they are indexed.
    const own = { ...value, checks: value.checks.filter((check) => columnsIn(scalarsOf(check)).every(isOwn)) };
    if (own.checks.length === 0 || this.ofOneSide[side].length === 0) return own;
    const guard = this.all(this.ofOneSide[side]);
    return keptIf(
      guard,
      onlyWhere(own, () => guard),
    );
  }

  comparisonIn(test: Value, applies?: readonly [Value, Side]): Comparison | undefined {
    const inner = test.kind === 'call' && test.operation === OR_FALSE ? test.args[0] : undefined;
    if (inner?.kind !== 'call' || !isSign(inner.operation.name)) return undefined;
    const [one, other] = inner.args as [Value, Value];
    const sides = [this.sideOf(one), this.sideOf(other)].join();
    if ([one, other].some(({ type }) => type.type === 'list') || !['0,1', '1,0'].includes(sides)) return undefined;
    const [ours, sign, theirs] =
      sides === '0,1' ? [one, inner.operation.name, other] : [other, TURNED[inner.operation.name], one];
    const operand = (value: Value, side: Side): Value =>
      this.operand(applies?.[1] === side ? onlyWhere(value, () => applies[0]) : value, side);
    return { values: [operand(ours, 0), operand(theirs, 1)], sign };
  }

  /** As in `is_blank(end) or day <= end`, either way round. */
  private openComparisonIn(test: Value): Comparison | undefined {
    if (test.kind !== 'call' || test.operation !== OR) return undefined;
    const [one, other] = test.args as [Value, Value];
    const [exempt, compared] = this.sideOf(one) === undefined ? [other, one] : [one, other];
    const side = this.sideOf(exempt);
    if (side === undefined || exempt.checks.length > 0) return undefined;
    const found = this.comparisonIn(compared, exempt === one ? [not(exempt), side] : undefined);
    return found && found.sign !== '==' ? { ...found, unless: [exempt, side] } : undefined;
  }

  add(test: Value): void {
    const [comparison, side] = [this.comparisonIn(test) ?? this.openComparisonIn(test), this.sideOf(test)];
    const mayBeSpared = test.checks.length > 0 && this.comparisons.length + this.rest.length > 0;
    if (comparison) this.comparisons.push(comparison);
    else if (side !== undefined && !mayBeSpared) this.ofOneSide[side].push(test);
    else this.rest.push(test);
  }
}

/** The comparisons as bounds, and the inputs with the columns that those need. */
function asBounds(
  pairs: RelationOf<'join'>,
  comparisons: readonly Comparison[],
): { input: Relation; right: Relation; bounds: Bound[] } {
  const held: Record<Side, [string, Value][]> = [[], []];
  let made = 0;
  const hold = (value: Value, side: Side): string => {
    if (value.kind === 'column' && value.checks.length === 0) return value.name;
    do made += 1;
    while (pairs.columns.has(`_bound${made}_`));
    held[side].push([`_bound${made}_`, value]);
    return `_bound${made}_`;
  };
  const bounds = comparisons.map(({ values: [ours, theirs], sign, unless }): Bound => ({
    ours: hold(ours, 0),
    sign,
    theirs: hold(theirs, 1),
    unless: unless && hold(...unless),
    subjects: [ours.subject, theirs.subject],
  }));
  return { input: computed(pairs.input, held[0]), right: computed(pairs.right, held[1]), bounds };
}

/**
 * What a join's `condition` and its as-of comparison make of it, given the inner join on its keys alone.
 * Its inputs gain the columns that the bounds compare.
 */
export function matched(
  step: Lowering,
  pairs: RelationOf<'join'>,
  condition: Argument | undefined,
  asOf: Argument | undefined,
): { input: Relation; right: Relation; match: Match } {
  const scope = scopeAt(step, (condition ?? asOf)!.at);
  const all = (tests: readonly Value[]): Value =>
    tests.length > 0 ? joined('and', tests, scope) : literal(true, TEST);
  const faults = step.context.faults.length;
  const [given, near] = [testsOf(step, condition, pairs), testsOf(step, asOf, pairs)];
  const tests = new Tests(pairs, all);
  for (const test of given) tests.add(test);

  const found = near.length === 1 ? tests.comparisonIn(near[0]!) : undefined;
  const nearest = found?.sign === '==' ? undefined : found;
  if (asOf && !nearest && step.context.faults.length === faults) {
    const problem = 'needs one comparison of a left value with a right one, by <, <=, > or >=, to find the nearest row';
    const hint = 'Write it as in day >= valid_from. A right column whose name the left has takes the `suffix`.';
    const isUnknown = columnsIn(near).some((name) => !pairs.columns.has(name));
    if (isUnknown) step.lacks('has to know which table each column of its as-of comparison is in', asOf.at, DECLARING);
    else step.fault('INVALID_PARAM', problem, asOf.at, { hint });
  }

  // A row may match only if it passes the tests of its own table, which is one more equality.
  const [ofLeft, ofRight] = tests.ofOneSide;
  const passes = (own: readonly Value[]): Value => keptIf(all(own), literal(true, TEST));
  const comparisons: Comparison[] = [
    ...(nearest ? [nearest] : []),
    ...tests.comparisons,
    ...(ofLeft.length + ofRight.length > 0 ? [{ values: [passes(ofLeft), passes(ofRight)], sign: '==' } as const] : []),
  ];
  const { input, right, bounds } = asBounds(pairs, comparisons);
  const match = {
    whole: over(pairs, { kind: 'filter', input: pairs, condition: all([...given, ...near]) }) as RelationOf<'filter'>,
    bounds,
    test:
      tests.rest.length > 0
        ? filtered(
            step.standIn({ columns: pairs.columns, openSince: pairs.openSince, rest: pairs.rest }),
            all(tests.rest),
          )
        : undefined,
    isNearest: !!nearest,
  };
  return { input, right, match };
}
