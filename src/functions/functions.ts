import { declarationOf, type FunctionDeclaration, parameterAt } from './entry.js';
import { aggregate } from './groups/aggregate.js';
import { conditional } from './groups/conditional.js';
import { date } from './groups/date.js';
import { lists } from './groups/lists.js';
import { number } from './groups/number.js';
import { text } from './groups/text.js';
import { time } from './groups/time.js';
import { window } from './groups/window.js';
import { asInt, asList, asMoment, asNumber, asSummable, asTest, asText, orderable } from './operands.js';
import { throughMicroseconds } from './times.js';
import { bare, call, type Scope, type Value } from './value.js';

export const FUNCTIONS: ReadonlyMap<string, FunctionDeclaration> = new Map(
  Object.entries({ conditional, aggregate, text, number, date, time, lists, window }).flatMap(([group, entries]) =>
    Object.entries(entries).map(([name, entry]) => [name, declarationOf(name, group, entry)] as const),
  ),
);

/** How an argument becomes the type of its parameter. One of the type `any` stays as it is. */
const PARAMETER_TYPES: Readonly<Record<string, (value: Value, scope: Scope) => Value>> = {
  number: asNumber,
  int: asInt,
  summable: asSummable,
  text: asText,
  pattern: asText,
  bool: asTest,
  date: asMoment,
  list: asList,
  ordered: (value, scope) => orderable([value], scope)[0]!,
};

/** A call of a function that exists, with as many arguments as it takes. */
export function applied(name: string, given: readonly Value[], scope: Scope): Value {
  const timed = given[0] && throughMicroseconds(name, given[0], (size) => applied(name, given.with(0, size), scope));
  if (timed) return timed;
  const declaration = FUNCTIONS.get(name)!;
  const { entry, scope: reach } = declaration;
  const args = given.map((value, index) => {
    const { type, constant } = parameterAt(declaration, index)!;
    return constant ? value : (PARAMETER_TYPES[type]?.(value, scope) ?? value);
  });
  if ('lower' in entry) return entry.lower(scope, ...args);
  const { polars, spark, isOrdered, takesColumn, isBlind, gives, defaults = {} } = entry;
  const operation = {
    name,
    polars,
    spark,
    isOrdered,
    takesColumn,
    isBlind,
    scope: reach === 'row' ? undefined : reach,
  };
  const all = Object.values({ ...defaults, ...args }) as Value[];
  return call(operation, gives === 'first' ? bare(args[0]!.type) : gives, ...all);
}
