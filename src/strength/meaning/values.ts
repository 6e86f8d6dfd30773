import { type Typed, typeName } from '../../plan/shape.js';
import type { Scalar } from '../../relations/scalar.js';
import type { Constant, Facts, Term, Terms } from './terms.js';

type Call = Scalar & { kind: 'call' };

/** Where a scalar stands: what its columns are, and what its aggregates and window functions give. */
export interface Place {
  column(name: string, type: Typed): Term;
  across(call: Call, args: readonly Term[]): Term;
}

const DAY = 86_400_000;
/** Up to here, different numbers are different floats. */
const MOST_DIGITS = 15;

export const spelling = (type: Typed): string =>
  `${typeName(type)}${type.isLoose ? '?' : ''}${type.isZoned ? 'Z' : ''}`;

/** An undeclared number may have a fraction on another day. */
export function factsOf({ type, isLoose }: Typed): Facts {
  return type === 'bool'
    ? { isWhole: true, least: 0, most: 1 }
    : { isWhole: type === 'date' || (type === 'int' && !isLoose) };
}

/** What is known of an operation's results, by its name. */
const RESULTS: Readonly<Record<string, Facts>> = {
  count: { least: 0, isNeverBlank: true },
  count_if: { least: 0, isNeverBlank: true },
  count_distinct: { least: 0, isNeverBlank: true },
  place: { least: 1, isNeverBlank: true },
  rank: { least: 1 },
  length: { least: 0 },
  list_length: { least: 0 },
  count_matches: { least: 0 },
  edit_distance: { least: 0 },
  quarter: { least: 1, most: 4 },
  month: { least: 1, most: 12 },
  week: { least: 1, most: 53 },
  day: { least: 1, most: 31 },
  weekday: { least: 1, most: 7 },
  hour: { least: 0, most: 23 },
  minute: { least: 0, most: 59 },
};

export const resultOf = ({ operation, type }: Call): Facts => ({ ...factsOf(type), ...RESULTS[operation.name ?? ''] });

export const labelOf = ({ operation, type, args }: Call): string =>
  `${operation.polars} ${[type, ...args.map((one) => one.type)].map(spelling).join()}`;

function literal(terms: Terms, { value, type }: Scalar & { kind: 'literal' }): Term {
  if (typeof value !== 'string') return terms.constant(value === null ? null : Number(value));
  if (type.type === 'str') return terms.constant(value);
  const number = type.type === 'date' ? Date.parse(value) / DAY : value.length <= MOST_DIGITS ? Number(value) : NaN;
  return Number.isFinite(number)
    ? terms.constant(number)
    : terms.named(`${spelling(type)} ${value}`, [], { isNeverBlank: true, needs: [] });
}

const not = (terms: Terms, test: Term): Term => terms.choose(terms.isBlank(test), terms.blank, terms.fails(test));

/** With blanks as unknown: false where some test is, and else blank where some test is. */
function conjunction(terms: Terms, tests: readonly Term[]): Term {
  const mayHold = terms.allOf(tests.map((test) => terms.fails(not(terms, test))));
  return terms.choose(terms.allOf(tests), terms.yes, terms.choose(mayHold, terms.blank, terms.no));
}

const disjunction = (terms: Terms, tests: readonly Term[]): Term =>
  not(
    terms,
    conjunction(
      terms,
      tests.map((test) => not(terms, test)),
    ),
  );

const MIRRORED: Readonly<Record<string, string>> = {
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
  '==': '==',
  '!=': '!=',
};

function against(terms: Terms, variable: Term, sign: string, value: Constant): Term {
  const [below, above] = [
    { value, isAbove: false },
    { value, isAbove: true },
  ];
  const cuts = sign === '==' || sign === '!=' ? [below, above] : [sign === '>' || sign === '<=' ? above : below];
  const test = terms.within(variable, cuts);
  return sign === '==' || sign.startsWith('>') ? test : not(terms, test);
}

/** A comparison of two terms that are no choices. */
function comparedResults(terms: Terms, left: Term, sign: string, right: Term): Term {
  if (left === terms.blank || right === terms.blank) return terms.blank;
  const holdsAt = (gap: number): Term =>
    terms.constant(Number(sign === '!=' ? gap !== 0 : sign.includes(gap === 0 ? '=' : gap < 0 ? '<' : '>')));
  const [one, other] = [left.constant ?? undefined, right.constant ?? undefined];
  if (one !== undefined && other !== undefined) return holdsAt(one === other ? 0 : one < other ? -1 : 1);
  if (other !== undefined) return against(terms, left, sign, other);
  if (one !== undefined || left.id > right.id) return comparedResults(terms, right, MIRRORED[sign]!, left);
  const compares = [left, right] as const;
  const gap = terms.named('gap', compares, {
    compares,
    needs: compares,
    isNeverBlank: true,
    isWhole: true,
    least: -1,
    most: 1,
  });
  const isFilled = terms.allOf(compares.map((side) => terms.fails(terms.isBlank(side))));
  return terms.choose(isFilled, left === right ? holdsAt(0) : against(terms, gap, sign, 0), terms.blank);
}

export function compared(terms: Terms, left: Term, sign: string, right: Term): Term {
  return terms.mapped(left, (one) => terms.mapped(right, (other) => comparedResults(terms, one, sign, other)));
}

export const filled = (terms: Terms, value: Term, filler: Term): Term =>
  terms.choose(terms.isBlank(value), filler, value);

export const isEmpty = (terms: Terms, text: Term): Term =>
  filled(terms, compared(terms, text, '==', terms.constant('')), terms.yes);

/** The operations whose meaning is known here. Undefined for any other. */
function understood(terms: Terms, name: string, args: readonly Term[]): Term | undefined {
  const [first, ...rest] = args as [Term, ...Term[]];
  if (Object.hasOwn(MIRRORED, name)) return compared(terms, first, name, rest[0]!);
  switch (name) {
    case 'not':
      return not(terms, first);
    case 'and':
      return conjunction(terms, args);
    case 'or':
      return disjunction(terms, args);
    case 'or_false':
    case 'or_true':
      return filled(terms, first, name === 'or_true' ? terms.yes : terms.no);
    case 'is_null':
      return terms.isBlank(first);
    case 'is_there':
      return terms.fails(terms.isBlank(first));
    case 'is_empty':
      return isEmpty(terms, first);
    case 'in':
      return disjunction(
        terms,
        rest.map((choice) => compared(terms, first, '==', choice)),
      );
    case 'kept_if':
      return terms.choose(rest[0]!, first, terms.blank);
    case 'coalesce':
      return args.reduceRight((filler, value) => filled(terms, value, filler));
    case 'if':
      return args.reduceRight((otherwise, test, index) =>
        index % 2 === 0 ? terms.choose(test, args[index + 1]!, otherwise) : otherwise,
      );
    default:
      return undefined;
  }
}

export function termOf(terms: Terms, scalar: Scalar, place: Place): Term {
  if (scalar.kind === 'column') return place.column(scalar.name, scalar.type);
  if (scalar.kind === 'literal') return literal(terms, scalar);
  if (scalar.kind === 'parameter')
    return terms.named(`parameter ${'text' in scalar.argument && scalar.argument.text}`, [], { needs: [] });
  const args = scalar.args.map((one) => termOf(terms, one, place));
  if (scalar.kind !== 'call') {
    const { type, format, order, mark } = scalar.conversion;
    const label = JSON.stringify([scalar.kind, spelling(type), format, order, mark]);
    return terms.named(label, args, { ...factsOf(scalar.type), needs: args });
  }
  if (scalar.operation.scope) return place.across(scalar, args);
  return (
    understood(terms, scalar.operation.name ?? '', args) ??
    terms.named(labelOf(scalar), args, { ...resultOf(scalar), needs: args })
  );
}
