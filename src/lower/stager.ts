import type { Check } from '../functions/value.js';
import { over, type Relation, type SortKey, without } from '../relations/relation.js';
import { argumentsOf, type Named, type RowCheck, type Scalar, scopeOf } from '../relations/scalar.js';
import { withColumns } from './lowering.js';

/** Engines take quadratic time, or run out of stack, on deeper expressions. */
const DEEPEST = 24;
/** A part of up to this many operations and operands is written out again, rather than held as a column. */
const LARGEST_REPEATED = 4;

/** The groups that aggregates and window functions keep to, and the order that the latter go by. */
export interface Frame {
  readonly keys: readonly string[];
  readonly order: readonly SortKey[];
}

interface Staged {
  readonly scalar: Scalar;
  /** How many relations must come first, for the columns that it uses. */
  readonly level: number;
  readonly size: number;
  readonly depth: number;
  readonly hasColumn: boolean;
}

export function scalarsOf(check: Check): Scalar[] {
  if (check.kind === 'row') return [check.failed, check.culprit];
  return check.kind === 'question' ? [check.value] : check.values.map(([, value]) => value);
}

function labelOf(scalar: Scalar): unknown {
  if (scalar.kind === 'call') return [scalar.operation.polars, scalar.operation.spark];
  if (scalar.kind === 'literal') return [scalar.value, scalar.type.type, scalar.type.places];
  if (scalar.kind === 'parameter') return 'text' in scalar.argument && scalar.argument.text;
  return scalar.kind === 'column' ? scalar.name : scalar.conversion;
}

/** A helper may use its arguments many times. */
function repeatsArguments(scalar: Scalar): boolean {
  return scalar.kind === 'parse' || (scalar.kind === 'call' && /@|[$#](\d+)\b.*[$#]\1\b/.test(scalar.operation.polars));
}

/**
 * Turns expressions into relations. A part that is used twice, lies deep, looks at other rows or must be conformed is
 * computed once, as a column that the result will not have. So a program grows no faster than its formulas.
 */
export class Stager {
  private readonly ids = new Map<Scalar, number>();
  private readonly idsByContent = new Map<string, number>();
  private readonly uses = new Map<number, number>();
  private readonly staged = new Map<number, Staged>();
  private pending: { name: string; scalar: Scalar; level: number }[] = [];
  private made = 0;
  private readonly hidden: string[] = [];

  constructor(
    public relation: Relation,
    private readonly frame?: Frame,
    /** Inside an aggregation, an operation that takes a column by its type cannot see these keys. */
    private readonly groupKeys: readonly string[] = [],
  ) {}

  /** Equal expressions have one id. */
  idOf(scalar: Scalar): number {
    let id = this.ids.get(scalar);
    if (id === undefined) {
      const content = JSON.stringify([scalar.kind, labelOf(scalar), argumentsOf(scalar).map((one) => this.idOf(one))]);
      id = this.idsByContent.get(content) ?? this.idsByContent.size;
      this.idsByContent.set(content, id);
      this.ids.set(scalar, id);
    }
    return id;
  }

  /** Says what will be staged, so that the parts that it shares are known. */
  expect(scalars: Iterable<Scalar>, times = 1): void {
    for (const scalar of scalars) {
      const id = this.idOf(scalar);
      const before = this.uses.get(id) ?? 0;
      this.uses.set(id, before + times);
      if (before === 0) this.expect(argumentsOf(scalar), repeatsArguments(scalar) ? 2 : 1);
    }
  }

  hiddenName(): string {
    do this.made += 1;
    while (this.relation.columns.has(`_part${this.made}_`));
    return `_part${this.made}_`;
  }

  /** From here on, the scalar is that column. */
  know(scalar: Scalar, name: string, level = 0): Staged {
    const staged = {
      scalar: { kind: 'column', name, type: scalar.type },
      level,
      size: 1,
      depth: 1,
      hasColumn: true,
    } as const;
    this.staged.set(this.idOf(scalar), staged);
    return staged;
  }

  private hold(original: Scalar, { scalar, level }: Staged): Staged {
    const name = this.hiddenName();
    this.pending.push({ name, scalar, level: level + 1 });
    this.hidden.push(name);
    return this.know(original, name, level + 1);
  }

  private withStagedArguments(scalar: Scalar): Staged {
    const args = argumentsOf(scalar).map((argument, index) => {
      const staged = this.stage(argument);
      // A constant is repeated for an aggregate, so that sum(1) counts.
      const needsColumn =
        index === 0 &&
        scalar.kind === 'call' &&
        (scalar.operation.takesColumn || (scopeOf(scalar) && !staged.hasColumn));
      if (!needsColumn || (staged.scalar.kind === 'column' && !this.groupKeys.includes(staged.scalar.name)))
        return staged;
      const held = this.hold(argument, staged);
      if (argument.kind === 'literal') this.staged.delete(this.idOf(argument));
      return held;
    });
    return {
      scalar: 'args' in scalar ? ({ ...scalar, args: args.map((one) => one.scalar) } as Scalar) : scalar,
      level: args.reduce((most, { level }) => Math.max(most, level), 0),
      size: args.reduce((sum, { size }) => sum + size, scalar.kind === 'parse' ? LARGEST_REPEATED : 1),
      depth: args.reduce((most, { depth }) => Math.max(most, depth), 0) + 1,
      hasColumn: scalar.kind === 'column' || args.some(({ hasColumn }) => hasColumn),
    };
  }

  private stage(scalar: Scalar): Staged {
    const id = this.idOf(scalar);
    const known = this.staged.get(id);
    if (known) return known;
    const staged = this.withStagedArguments(scalar);
    const isShared = this.uses.get(id)! > 1 && staged.size > LARGEST_REPEATED;
    if (isShared || staged.depth > DEEPEST || scopeOf(scalar) || scalar.kind === 'conform')
      return this.hold(scalar, staged);
    this.staged.set(id, staged);
    return staged;
  }

  /** The scalar over the columns that there are after `flush`. */
  staging(scalar: Scalar): Scalar {
    return this.stage(scalar).scalar;
  }

  /** The same, but that the scalar itself is left for the caller to compute. */
  stagingWithin(scalar: Scalar): Scalar {
    if (scalar.kind === 'conform') return this.staging(scalar);
    return (this.staged.get(this.idOf(scalar)) ?? this.withStagedArguments(scalar)).scalar;
  }

  /** Sets columns, in one relation. */
  compute(values: Named): void {
    if (values.length === 0) return;
    const input = this.relation;
    const shape = withColumns(
      input,
      values.map(([name, { type }]) => [name, type]),
    );
    const looksAround = values.some(([, value]) => scopeOf(value));
    const frame = this.frame ?? { keys: [], order: [] };
    this.relation = over(
      input,
      looksAround ? { kind: 'window', input, values, ...frame } : { kind: 'project', input, values },
      shape,
    );
  }

  flush(): void {
    const levels = Map.groupBy(this.pending, ({ level }) => level);
    for (const [, level] of [...levels].sort(([a], [b]) => a - b)) {
      this.compute(
        level.map(({ name, scalar }) => [
          name,
          scalar.kind === 'conform' ? { ...scalar.args[0], type: scalar.type } : scalar,
        ]),
      );
      for (const { name, scalar } of level) {
        if (scalar.kind !== 'conform') continue;
        const input = this.relation;
        this.relation = over(input, {
          kind: 'conform',
          input,
          conversions: [[name, scalar.conversion]],
          subject: scalar.subject,
        });
      }
    }
    this.pending = [];
  }

  /** Adds the relations that stop the run where one of the checks fails. */
  enforce(checks: readonly Check[]): void {
    const content = (check: Check): string =>
      JSON.stringify([check.kind, scalarsOf(check).map((one) => this.idOf(one))]);
    const staged = [...new Map(checks.map((check) => [content(check), check])).values()].map((check): Check => {
      if (check.kind === 'row')
        return { ...check, failed: this.staging(check.failed), culprit: this.staging(check.culprit) };
      if (check.kind === 'question') return { ...check, value: this.staging(check.value) };
      return { ...check, values: check.values.map(([name, value]) => [name, this.staging(value)]) };
    });
    this.flush();
    const verify = (kind: Check['kind']): void => {
      for (const rule of staged)
        if (rule.kind === kind && rule.kind !== 'row')
          this.relation = over(this.relation, { kind: 'verify', input: this.relation, rule });
    };
    verify('question');
    const ofRows = staged.filter((check): check is RowCheck => check.kind === 'row');
    if (ofRows.length > 0)
      this.relation = over(this.relation, { kind: 'assert', input: this.relation, checks: ofRows });
    verify('orderable');
  }

  /** The relation without the held parts. */
  result(): Relation {
    return without(this.relation, this.hidden);
  }
}
