import type { Typed } from '../../plan/shape.js';
import type { SortKey } from '../../relations/relation.js';
import { type Term, type Terms, variablesIn } from './terms.js';
import { factsOf, labelOf, type Place, resultOf, spelling } from './values.js';

/** Among a table's columns, it stands for all those that are not known. */
export const REST = '\0rest';

export interface Ordering {
  readonly term: Term;
  readonly descending: boolean;
}

interface Parts {
  /** The rows that there are before any filter. */
  readonly base: Term;
  /** Which of them are kept. */
  readonly test: Term;
  readonly columns: ReadonlyMap<string, Term>;
  readonly order: readonly Ordering[];
  /** No two rows agree on all the terms of one of these. */
  readonly keys: readonly (readonly Term[])[];
}

/** Aggregates that give one of their group's values. */
const PICKS = ['min', 'max', 'first', 'last'];

/** A table on any input, in terms. */
export class Rows {
  constructor(
    readonly terms: Terms,
    readonly parts: Parts,
  ) {}

  with(changes: Partial<Parts>): Rows {
    return new Rows(this.terms, { ...this.parts, ...changes });
  }

  setting(columns: Iterable<readonly [string, Term]>): Rows {
    return this.with({ columns: new Map([...this.parts.columns, ...columns]) });
  }

  where(...tests: Term[]): Rows {
    return this.with({ test: this.terms.allOf([this.parts.test, ...tests]) });
  }

  /** Also spares later formulas the choices that the filter has settled, such as whether a joined row is there. */
  filtered(...tests: Term[]): Rows {
    const rows = this.where(...tests);
    // Comparing rebuilds the whole test, so it is spared where the filter says nothing of the term.
    const tested = variablesIn(this.terms.allOf(tests));
    const settled = (term: Term): Term =>
      !term.split || variablesIn(term).isDisjointFrom(tested)
        ? term
        : (term.split.parts.find((part) => rows.kept(part) === rows.kept(term)) ?? term);
    const { columns, order, keys } = rows.parts;
    return rows.with({
      columns: new Map([...columns].map(([name, term]) => [name, settled(term)])),
      order: order.map((one) => ({ ...one, term: settled(one.term) })),
      keys: keys.map((key) => key.map(settled)),
    });
  }

  column(name: string, type?: Typed): Term {
    const { columns, base } = this.parts;
    const rest = columns.get(REST) ?? base;
    return columns.get(name) ?? this.terms.named(`column ${name} ${type && spelling(type)}`, [rest], { needs: [rest] });
  }

  /** The same on the rows that are kept, whatever it is on the others. */
  kept(term: Term): Term {
    return this.terms.choose(this.parts.test, term, this.terms.constant('\0no row'));
  }

  always(test: Term): boolean {
    return this.terms.allOf([this.parts.test, this.terms.fails(test)]) === this.terms.no;
  }

  isFilled(term: Term): boolean {
    return this.always(this.terms.fails(this.terms.isBlank(term)));
  }

  /** Which rows there are. */
  get identity(): Term {
    return this.terms.named('rows', [this.parts.base, this.parts.test]);
  }

  /** As with a row's number, once a filter has left only the first. */
  private isPinned(term: Term): boolean {
    if (term.least === undefined || !term.isNeverBlank) return false;
    return this.always(this.terms.fails(this.terms.within(term, [{ value: term.least, isAbove: true }])));
  }

  private follows(given: readonly Term[]): (term: Term) => boolean {
    const known = new Map(given.map((term) => [term, true]));
    const follows = (term: Term): boolean =>
      known.get(term) ?? known.set(term, !!term.needs?.every(follows) || this.isPinned(term)).get(term)!;
    return follows;
  }

  isUnique(given: readonly Term[]): boolean {
    const follows = this.follows(given);
    return this.parts.keys.some((key) => key.every(follows));
  }

  /** Whether rows that agree on the given terms agree on these too. */
  settles(given: readonly Term[], terms: readonly Term[]): boolean {
    return terms.every(this.follows(given)) || this.isUnique(given);
  }

  /** The groups that keys make. A key that follows from the others adds nothing. */
  groups(keys: readonly Term[]): Term {
    if (this.isUnique(keys)) return this.terms.named('each row', [this.identity]);
    const needed = [...new Set(keys)].sort((a, b) => b.id - a.id);
    for (const key of [...needed]) {
      if (this.follows(needed.filter((other) => other !== key))(key)) needed.splice(needed.indexOf(key), 1);
    }
    return this.terms.named('groups', [this.identity, ...needed.map((key) => this.kept(key))]);
  }

  sorted(order: readonly SortKey[]): Rows {
    const first = order.map(({ name, descending }) => ({ term: this.column(name), descending }));
    return this.with({ order: [...first, ...this.parts.order] });
  }

  /** The order of the rows in each group, as far as it can show in these terms. */
  sequence(keys: readonly Term[], shown?: readonly Term[]): Term {
    const given = [...keys];
    const deciding: Term[] = [];
    for (const { term, descending } of this.parts.order) {
      if (shown && this.settles(given, shown)) break;
      if (this.settles(given, [term]) || this.kept(term) === this.kept(this.terms.no)) continue;
      given.push(term);
      deciding.push(this.terms.named(descending ? 'descending' : 'ascending', [this.kept(term)]));
    }
    return this.terms.named('order', deciding);
  }

  /** All that an output shows of the table. */
  whole(types?: ReadonlyMap<string, Typed>): Term {
    const { columns } = this.parts;
    const header = JSON.stringify([
      [...columns.keys()],
      [...(types ?? [])].map(([name, type]) => [name, spelling(type)]),
    ]);
    const cells = [...columns.values()];
    return this.terms.named(header, [this.identity, this.sequence([], cells), ...cells.map((one) => this.kept(one))]);
  }

  /** Each row's number in its group. */
  number(keys: readonly Term[]): Term {
    if (this.isUnique(keys)) return this.terms.yes;
    const facts = { isWhole: true, isNeverBlank: true, least: 1 };
    return this.terms.named('number', [this.groups(keys), this.sequence(keys)], facts);
  }

  /** For scalars on the rows, whose aggregates and window functions keep to groups with these keys. */
  place(keys: readonly Term[] = []): Place {
    const { terms } = this;
    return {
      column: (name, type) => this.column(name, type),
      across: (call, args) => {
        const { name = '', scope, isOrdered } = call.operation;
        const [value] = args;
        const isFilled = args.every((one) => this.isFilled(one));
        // With no keys, there is a group even of no rows.
        const hasRows = keys.length > 0;
        if (hasRows && PICKS.includes(name) && this.settles(keys, args)) return value!;
        // With no ties, a row's place is its number.
        if (name === 'place' && this.isUnique([...keys, ...args])) return this.number(keys);
        if (name === 'row_number') return this.number(keys);
        const isRowCount = name === 'count' && isFilled;
        if (isRowCount && hasRows && this.isUnique(keys)) return terms.yes;
        const isCount = isRowCount || (name === 'count_distinct' && isFilled && this.isUnique([...keys, ...args]));
        if (isCount) {
          const facts = { ...factsOf(call.type), isNeverBlank: true, least: Number(hasRows), needs: keys };
          return terms.named('row count', [this.groups(keys)], facts);
        }
        const order = isOrdered ? [this.sequence(keys, scope === 'aggregate' ? args : undefined)] : [];
        return terms.named(labelOf(call), [this.groups(keys), ...order, ...args.map((one) => this.kept(one))], {
          ...resultOf(call),
          ...(hasRows && isFilled && [...PICKS, 'sum', 'rank'].includes(name) && { isNeverBlank: true }),
          needs: scope === 'aggregate' ? keys : isOrdered ? undefined : [...keys, ...args],
        });
      },
    };
  }

  /** One row for each group, with no columns yet. Terms of the old rows now speak of any one row of the group. */
  grouped(keys: readonly Term[]): Rows {
    const base = this.terms.named(keys.length > 0 ? 'grouped' : 'total', [this.groups(keys)]);
    const test = keys.length > 0 ? this.parts.test : this.terms.yes;
    return this.with({ base, test, columns: new Map(), order: [], keys: [keys] });
  }
}

/** A table of which nothing is known but what it is made from. */
export function opaqueRows(terms: Terms, base: Term, types: ReadonlyMap<string, Typed>, isOpen: boolean): Rows {
  const position = terms.named('position', [base]);
  const columns = new Map(
    [...types].map(([name, type]) => [
      name,
      terms.named(`column ${name} ${spelling(type)}`, [base], { ...factsOf(type), needs: [position] }),
    ]),
  );
  if (isOpen) columns.set(REST, terms.named('rest', [base], { needs: [position] }));
  return new Rows(terms, {
    base,
    test: terms.yes,
    columns,
    order: [{ term: position, descending: false }],
    keys: [[position]],
  });
}
