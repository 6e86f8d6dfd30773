import type { RelationOf } from '../../relations/relation.js';
import { REST, type Rows } from './rows.js';
import type { Term } from './terms.js';
import { compared, termOf } from './values.js';

/** What a condition adds to the keys. A column is marked with its side, since a table may be joined to itself. */
function matchTerms({ input, right: theirs, match }: RelationOf<'join'>, left: Rows, right: Rows): Term[] {
  if (!match) return [];
  const { terms } = left;
  const column = (name: string): Term => {
    const isOurs = input.columns.has(name);
    const sides = isOurs ? [left] : theirs.columns.has(name) ? [right] : [left, right];
    return terms.named(
      `paired ${isOurs}`,
      sides.map((rows) => rows.kept(rows.column(name))),
    );
  };
  const test = termOf(terms, match.whole.condition, { ...left.place(), column });
  const nearest = match.bounds.slice(0, Number(match.isNearest));
  return [test, ...nearest.map(({ sign, theirs: name }) => terms.named(`nearest ${sign[0]}`, [column(name)]))];
}

/** Each kind of join is a filter of the outer one. So a later filter can make two kinds the same. */
export function joined(join: RelationOf<'join'>, left: Rows, right: Rows): Rows {
  const { terms } = left;
  const { how } = join;
  const ours = join.keys.map(([name]) => left.column(name));
  const theirs = join.keys.map(([, name]) => right.column(name));
  const hasKey = (keys: readonly Term[]): Term => terms.allOf(keys.map((key) => terms.fails(terms.isBlank(key))));
  const matchable = (rows: Rows, keys: readonly Term[]): Term[] => {
    const keyed = rows.where(hasKey(keys));
    return [keyed.identity, ...keys.map((key) => keyed.kept(key))];
  };
  const base = terms.named('join', [
    ...matchable(left, ours),
    ...matchable(right, theirs),
    ...matchTerms(join, left, right),
  ]);

  // A right row with no match has no left key, so a constant one does not tell which rows match.
  const byKey = join.match || (how !== 'cross' && left.settles([], ours)) ? undefined : ours;
  // It is -1 for a left row with no match, 0 for a pair, and 1 for a right row with no match.
  const side = terms.named('side', [base], { isNeverBlank: true, isWhole: true, least: -1, most: 1, needs: byKey });
  const is = (sign: string): Term => compared(terms, side, sign, terms.no);
  const isMatched = terms.allOf([is('=='), hasKey(ours)]);
  if (how === 'semi' || how === 'anti') return left.where(how === 'semi' ? isMatched : terms.fails(isMatched));

  const [keepsLeft, keepsRight] = [how === 'left' || how === 'outer', how === 'right' || how === 'outer'];
  const isLookup = right.isUnique(theirs);
  const ofLeft = (term: Term): Term => (keepsRight ? terms.choose(is('<='), term, terms.blank) : term);
  const ofRight = (term: Term): Term => {
    const facts = { isNeverBlank: right.isFilled(term), isWhole: term.isWhole, least: term.least, most: term.most };
    const needs = right.settles(theirs, [term]) ? byKey : undefined;
    const there = terms.named(`right ${facts.isNeverBlank} ${!needs}`, [base, right.kept(term)], { ...facts, needs });
    return terms.choose(is('>='), there, terms.blank);
  };

  const columns = new Map([...left.parts.columns].map(([name, term]) => [name, ofLeft(term)]));
  join.keys.forEach(([name], index) =>
    columns.set(name, keepsRight ? terms.choose(is('<='), ours[index]!, ofRight(theirs[index]!)) : ours[index]!),
  );
  const added = [...right.parts.columns].filter(([name]) => !join.keys.some(([, key]) => key === name));
  const isAdded = (name: string): boolean => name !== REST && join.columns.has(name) && !columns.has(name);
  const unknown = added.flatMap(([name, term]) => (isAdded(name) ? [] : [ofRight(term)]));
  for (const [name, term] of added) if (isAdded(name)) columns.set(name, ofRight(term));
  if (unknown.length > 0) {
    const needs = [left.parts.columns.get(REST) ?? terms.blank, ...unknown];
    columns.set(REST, terms.named(`rest ${join.suffix}`, needs, { needs }));
  }

  const leftOrder = left.parts.order.map((one) => ({ ...one, term: ofLeft(one.term) }));
  const rightOrder = right.parts.order.map((one) => ({ ...one, term: ofRight(one.term) }));
  const unmatchedLast = how === 'outer' ? [{ term: is('>'), descending: false }] : [];
  const rightKeys = isLookup && !keepsRight ? [[]] : right.parts.keys.slice(-1);
  const ofLeftRows = terms.allOf([
    left.parts.test,
    terms.choose(is('<'), terms.constant(Number(keepsLeft)), isMatched),
  ]);
  return left.with({
    base: terms.named('joined', [base, left.parts.base]),
    test: terms.choose(is('>'), keepsRight ? terms.named('unmatched', [base, right.identity]) : terms.no, ofLeftRows),
    columns,
    order: how === 'right' ? [...rightOrder, ...leftOrder] : [...unmatchedLast, ...leftOrder, ...rightOrder],
    keys: left.parts.keys.flatMap((one) =>
      rightKeys.map((other) => [...one.map(ofLeft), ...other.map(ofRight), ...(keepsRight ? [side] : [])]),
    ),
  });
}
