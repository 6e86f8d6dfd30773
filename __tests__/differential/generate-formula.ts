import { type Cell, type Dice, type Kind, type Kinds, VALUES } from './tables.js';

/** A formula as a tree, which becomes its text when the plan is written as JSON. */
export class Formula {
  constructor(
    readonly name: string,
    readonly args: Formula[] = [],
    readonly value?: Cell | Cell[],
  ) {}

  toJSON(): string {
    const args = this.args.map((one) => one.toJSON());
    if (this.name === 'column') return String(this.value);
    if (this.name === 'constant') return JSON.stringify(this.value);
    if (this.name === 'not') return `(not ${args[0]})`;
    return /^(\W+|and|or|in|not in)$/.test(this.name)
      ? `(${args.join(` ${this.name} `)})`
      : `${this.name}(${args.join(', ')})`;
  }
}

export const call = (name: string, ...args: Formula[]) => new Formula(name, args);
export const constant = (value: Cell | Cell[]) => new Formula('constant', [], value);
export const namesOf = (kinds: Kinds, ...wanted: Kind[]) =>
  Object.keys(kinds).filter((name) => wanted.includes(kinds[name]));

export const NUMBERS: Kind[] = ['int', 'float', 'decimal'];
export const ORDERED: Kind[] = [...NUMBERS, 'str', 'date'];
export const EXACT: Kind[] = [...ORDERED, 'bool'];
const SIGNS = ['==', '!=', '<', '<=', '>', '>='];

/** Which functions of several rows a formula may use. In `group`, columns stand only inside aggregates. */
export type Reach = 'row' | 'aggregate' | 'window' | 'group';

export class Formulas {
  constructor(
    private readonly dice: Dice,
    private readonly kinds: Kinds,
    private readonly reach: Reach,
  ) {}

  of(kind: Kind, depth = 2): Formula {
    const { dice, reach } = this;
    if (reach === 'group' && depth <= 0) return this.aggregate(kind);
    if (kind !== 'inexact' && depth <= 0) return this.leaf(kind);
    if (reach !== 'row' && dice.oneIn(3))
      return reach === 'window' && !dice.oneIn(3) ? this.window(kind) : this.aggregate(kind);
    const part = (wanted: Kind = kind) => this.of(wanted, dice.below(depth));
    if (ORDERED.includes(kind) && dice.oneIn(3))
      return dice.either(
        () => call('if', this.of('bool', depth - 1), part(), ...(dice.oneIn(4) ? [] : [part()])),
        () => call(dice.pick(['coalesce', 'least', 'greatest']), part(), part()),
        () => call('blank_if', part(), this.constant(kind)),
      );
    return this.particular(kind, part);
  }

  private particular(kind: Kind, part: (kind?: Kind) => Formula): Formula {
    const { either, pick } = this.dice;
    const one = (...values: Cell[]) => constant(pick(values));
    const arithmetic = [
      () => call(pick(['+', '-']), part(), part(pick([kind, 'int']))),
      () => call('*', part('int'), part()),
      () => call('%', part(), one(3, -2)),
      () => call('abs', part()),
    ];
    switch (kind) {
      case 'int':
        return either(
          ...arithmetic,
          () => this.divided(pick(['//', '%']), part(), part()),
          () => call(pick(['floor', 'ceil', 'sign']), part(pick(NUMBERS))),
          () => call(pick(['year', 'month', 'day', 'weekday', 'quarter']), part('date')),
          () => call('date_diff', part('date'), part('date'), one('day', 'week')),
          () => call('length', part('str')),
          () => call('or_blank', call('to_int', part(pick(NUMBERS)))),
        );
      case 'float':
        return either(
          ...arithmetic,
          () => call('/', part('int'), one(4, -2)),
          () => call(pick(['round', 'round_even']), part()),
        );
      case 'decimal':
        return either(...arithmetic, () => call('+', part(), one(0.1, -0.25)));
      case 'inexact':
        return either(
          () => this.divided('/', part(pick(NUMBERS)), part(pick(NUMBERS))),
          () => call('*', part('float'), part('float')),
        );
      case 'str':
        return either(
          () => call(pick(['upper', 'lower', 'reverse']), part()),
          () => call('concat', part(), constant('_'), part()),
          () => call(pick(['left', 'right']), part(), one(1, 2)),
          () => call('replace', part(), one('b', ','), constant('$')),
        );
      case 'date':
        return either(
          () => call('date_add', part(), one(-1, 1, 13), one('day', 'week', 'month', 'year')),
          () => call('date_trunc', part(), one('week', 'month', 'year')),
          () => call('month_end', part()),
        );
      case 'bool':
        return this.condition(part);
    }
  }

  private condition(part: (kind?: Kind) => Formula): Formula {
    const { either, pick } = this.dice;
    const kind = pick(ORDERED);
    return either(
      () => call(pick(SIGNS), part(kind), this.constant(kind)),
      () => call(pick(SIGNS), part(kind), part(kind)),
      () => call(pick(SIGNS), part(pick(NUMBERS)), part(pick(NUMBERS))),
      () => call(pick(['in', 'not in']), part(kind), constant(this.dice.some(VALUES[kind as 'int'], 3))),
      () => call('between', part(kind), this.constant(kind), part(kind)),
      () => call(pick(['is_blank', 'not_blank']), part(kind)),
      () => call(pick(['contains', 'starts_with', 'ends_with']), part('str'), constant('b')),
      () => call(pick(['and', 'or']), this.condition(part), part()),
      () => call('not', part()),
      () =>
        this.reach === 'row' || this.reach === 'group'
          ? part()
          : ((value) => call(pick(SIGNS), value, call('mean', value)))(this.leaf(pick(NUMBERS))),
    );
  }

  /** Mostly guarded, since a division by zero ends the trial. */
  private divided(sign: string, top: Formula, bottom: Formula) {
    const result = call(sign, top, bottom);
    if (this.dice.oneIn(8)) return result;
    return this.dice.oneIn(2) ? call('or_blank', result) : call('if', call('!=', bottom, constant(0)), result);
  }

  private inner = (kind: Kind) => new Formulas(this.dice, this.kinds, 'row').of(kind, this.dice.oneIn(3) ? 1 : 0);

  private aggregate(kind: Kind): Formula {
    const { either, pick } = this.dice;
    const picked = () => call(pick(['min', 'max', 'first', 'last', 'mode']), this.inner(kind));
    const summed = () => call('sum', this.inner(kind));
    if (kind === 'bool') return call(pick(['any', 'all']), this.inner(kind));
    if (kind === 'inexact') return call(pick(['mean', 'median', 'std', 'var']), this.inner(pick(NUMBERS)));
    if (kind !== 'int') return NUMBERS.includes(kind) ? either(picked, summed) : picked();
    return either(
      picked,
      summed,
      () => call('count'),
      () => call(pick(['count', 'count_distinct']), this.inner(pick(EXACT))),
      () => call('count_if', this.inner('bool')),
    );
  }

  private window(kind: Kind): Formula {
    const { either, pick } = this.dice;
    const size = () => constant(pick([1, 2, 3]));
    const folded = (fold: string, value: Formula) =>
      this.dice.oneIn(2) ? call(`running_${fold}`, value) : call(`rolling_${fold}`, value, size());
    if (kind === 'inexact') return folded('mean', this.inner(pick(NUMBERS)));
    const ranked = () =>
      call(pick(['rank', 'dense_rank', 'max_rank']), this.inner(pick(ORDERED)), constant(pick(['asc', 'desc'])));
    return either(
      () => call(pick(['lag', 'lead']), this.inner(kind), size()),
      () => call(pick(['fill_down', 'fill_up']), this.inner(kind)),
      ...(NUMBERS.includes(kind) ? [() => folded(pick(['sum', 'min', 'max']), this.inner(kind))] : []),
      ...(kind === 'int' ? [ranked, () => call('row_number')] : []),
    );
  }

  private constant = (kind: Kind) => constant(this.dice.pick(VALUES[kind as 'int']));

  private leaf(kind: Kind): Formula {
    const names = namesOf(this.kinds, kind);
    if (names.length > 0) return new Formula('column', [], this.dice.pick(names));
    const value = this.constant(kind);
    if (kind === 'decimal') return call('to_decimal', value, constant(2));
    return kind === 'float' || kind === 'date' ? call(`to_${kind}`, value) : value;
  }
}
