/** Dates are days, and booleans are 0 and 1. */
export type Constant = number | string;

/** What holds of a value on any input. */
export interface Facts {
  readonly isNeverBlank?: boolean;
  readonly isWhole?: boolean;
  readonly least?: number;
  readonly most?: number;
  /** Rows that agree on these agree on the value. */
  readonly needs?: readonly Term[];
  /** It is -1, 0 or 1 as the first of these is below, at or above the second. */
  readonly compares?: readonly [Term, Term];
}

/** A place between values: just below this one, or just above it. */
export interface Cut {
  readonly value: Constant;
  readonly isAbove: boolean;
}

/** A choice by where a variable lies. It has one part more than it has cuts. */
export interface Split {
  readonly variable: Term;
  readonly blank: Term;
  readonly cuts: readonly Cut[];
  readonly parts: readonly Term[];
}

/** A value on each row: a constant, a choice, or else a variable of which only its facts are known. */
export interface Term extends Facts {
  readonly id: number;
  readonly constant?: Constant | null;
  readonly split?: Split;
}

/** Choices can grow exponentially. Past this much work on one plan, they are left as they are written. */
const MOST_WORK = 20_000;

function order(one: Cut, other: Cut): number {
  if (typeof one.value !== typeof other.value) return typeof one.value === 'number' ? -1 : 1;
  return one.value === other.value ? Number(one.isAbove) - Number(other.isAbove) : one.value < other.value ? -1 : 1;
}

/** Those that a term chooses by, and those that it can choose. */
export function variablesIn(term: Term): Set<Term> {
  const reached = new Set([term]);
  for (const { split, needs } of reached) if (split) for (const one of needs!) reached.add(one);
  return new Set(reached.values().filter(({ split, constant }) => !split && constant === undefined));
}

/**
 * Makes each term once, and keeps choices as reduced, ordered decision diagrams.
 * So two formulas that choose alike on every row are the same object, however they are written.
 */
export class Terms {
  private readonly all = new Map<string, Term>();
  private readonly chosen = new Map<string, Term>();
  private readonly blanks = new Map<Term, Term>();
  private work = 0;
  readonly blank = this.constant(null);
  readonly no = this.constant(0);
  readonly yes = this.constant(1);

  restart(): void {
    this.work = 0;
  }

  named(label: string, args: readonly Term[] = [], facts: Omit<Term, 'id'> = {}): Term {
    const key = `${args.map(({ id }) => id).join()} ${label}`;
    return this.all.get(key) ?? this.all.set(key, { ...facts, id: this.all.size }).get(key)!;
  }

  constant(constant: Constant | null): Term {
    return this.named(`= ${JSON.stringify(constant)}`, [], { constant, needs: [] });
  }

  /** At this value of the variable, it makes no difference which of the two is chosen. */
  private agree(variable: Term, value: Constant, ...both: [Term, Term]): boolean {
    const { compares } = variable;
    return both.every((one) =>
      compares ? value === 0 && compares.includes(one) : one === variable || one.constant === value,
    );
  }

  private placed(variable: Term, cut: Cut, below: Term, above: Term): Cut {
    if (!variable.isWhole || typeof cut.value !== 'number')
      return cut.isAbove && this.agree(variable, cut.value, below, above) ? { ...cut, isAbove: false } : cut;
    const first = cut.isAbove ? Math.floor(cut.value) + 1 : Math.ceil(cut.value);
    return { value: this.agree(variable, first - 1, below, above) ? first - 1 : first, isAbove: false };
  }

  /** The variable must come before any that the parts are split on. */
  private split(variable: Term, whenBlank: Term, given: readonly Cut[], between: readonly Term[]): Term {
    const { least = -Infinity, most = Infinity } = variable;
    const [cuts, parts]: [Cut[], Term[]] = [[], [between[0]!]];
    for (const [index, written] of given.entries()) {
      const above = between[index + 1]!;
      const cut = this.placed(variable, written, parts.at(-1)!, above);
      if (typeof cut.value === 'number' && order(cut, { value: most, isAbove: true }) >= 0) break;
      // A part that holds no value goes.
      if (order(cut, cuts.at(-1) ?? { value: least, isAbove: false }) <= 0) parts.pop();
      else cuts.push(cut);
      if (parts.at(-1) === above) cuts.pop();
      else parts.push(above);
    }
    const [first] = parts as [Term];
    const blank = variable.isNeverBlank ? first : whenBlank === variable ? this.blank : whenBlank;
    if (parts.length === 1 && (first === blank || (first === variable && blank === this.blank))) return first;
    const needs = [variable, blank, ...parts];
    return this.named(`split ${JSON.stringify(cuts)}`, needs, { needs, split: { variable, blank, cuts, parts } });
  }

  /** A test of where a variable lies: it holds from the first cut to the second, from the third on, and so on. */
  within(variable: Term, cuts: readonly Cut[], whenBlank = this.blank): Term {
    const parts = [this.no, ...cuts.map((_, index) => (index % 2 === 0 ? this.yes : this.no))];
    return this.split(variable, whenBlank, cuts, parts);
  }

  /** `then` where the test holds, and `otherwise` where it fails or is blank. */
  choose(given: Term, then: Term, otherwise: Term): Term {
    if (given.constant !== undefined) return given === this.yes ? then : otherwise;
    if (then === otherwise) return then;
    const key = `${given.id} ${then.id} ${otherwise.id}`;
    const known = this.chosen.get(key);
    if (known) return known;
    const test = given.split ? given : this.within(given, [{ value: 0, isAbove: true }]);
    if (!test.split) return this.choose(test, then, otherwise);
    const three = [test, then, otherwise];
    if (++this.work > MOST_WORK) return this.named('if', three, { needs: three });

    const splits = three.flatMap(({ split }) => split ?? []);
    const { variable } = splits.reduce((a, b) => (a.variable.id <= b.variable.id ? a : b));
    const own = three.map(({ split }) => (split?.variable === variable ? split : undefined));
    const cuts = own
      .flatMap((split) => split?.cuts ?? [])
      .sort(order)
      .filter((cut, index, all) => index === 0 || order(cut, all[index - 1]!) !== 0);
    const where = (pick: (split: Split, index: number) => Term): Term =>
      this.choose(...(three.map((one, index) => (own[index] ? pick(own[index], index) : one)) as [Term, Term, Term]));
    const places = [0, 0, 0];
    const parts = [undefined, ...cuts].map((cut) =>
      where((split, index) => {
        const next = split.cuts[places[index]!];
        if (cut && next && order(next, cut) === 0) places[index]! += 1;
        return split.parts[places[index]!]!;
      }),
    );
    const result = this.split(
      variable,
      where(({ blank }) => blank),
      cuts,
      parts,
    );
    this.chosen.set(key, result);
    return result;
  }

  /** Applies a function to each result that the term can choose. */
  mapped(term: Term, change: (result: Term) => Term, done = new Map<Term, Term>()): Term {
    if (done.has(term)) return done.get(term)!;
    if (!term.split) return done.set(term, change(term)).get(term)!;
    const { variable, blank, cuts, parts } = term.split;
    // By halves, since a list of values makes a split with as many parts.
    const among = (from: number, to: number): Term => {
      if (to - from === 1) return this.mapped(parts[from]!, change, done);
      const middle = (from + to) >> 1;
      return this.choose(this.within(variable, [cuts[middle - 1]!]), among(middle, to), among(from, middle));
    };
    const result = this.choose(this.isBlank(variable), this.mapped(blank, change, done), among(0, parts.length));
    done.set(term, result);
    return result;
  }

  isBlank(term: Term): Term {
    const test = (one: Term): Term =>
      one.constant === undefined ? this.within(one, [], this.yes) : one === this.blank ? this.yes : this.no;
    return this.mapped(term, test, this.blanks);
  }

  /** It holds where the test fails or is blank. */
  fails(test: Term): Term {
    return this.choose(test, this.no, this.yes);
  }

  /** It is never blank. */
  allOf(tests: readonly Term[]): Term {
    if (tests.length < 2) return this.choose(tests[0] ?? this.yes, this.yes, this.no);
    const middle = tests.length >> 1;
    return this.choose(this.allOf(tests.slice(0, middle)), this.allOf(tests.slice(middle)), this.no);
  }
}
