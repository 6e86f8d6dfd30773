import { type Scalar, scalarsIn } from '../relations/scalar.js';

/** What later steps do with a column. One that is only carried along has none of these. */
export interface Use {
  /** They compute with it, so it must have the type that they were compiled for. */
  readonly isComputed?: boolean;
  readonly isKey?: boolean;
  readonly isText?: boolean;
}

/** What later steps need of a table. */
export interface Need {
  readonly columns: ReadonlyMap<string, Use>;
  /** They take its other columns too, whatever those are. */
  readonly hasRest: boolean;
  /** Some output can show the order of its rows. */
  readonly isOrdered: boolean;
}

export type Uses = Iterable<readonly [string, Use]>;

export const NOTHING: Need = { columns: new Map(), hasRest: false, isOrdered: false };
export const EVERYTHING: Need = { columns: new Map(), hasRest: true, isOrdered: true };
export const CARRIED: Use = {};
export const COMPUTED: Use = { isComputed: true };
export const KEY: Use = { isComputed: true, isKey: true };

export const each = (names: Iterable<string>, use: Use): Uses => [...names].map((name) => [name, use]);

export function needing(need: Need, ...more: Uses[]): Need {
  const columns = new Map(need.columns);
  for (const uses of more) for (const [name, use] of uses) columns.set(name, { ...columns.get(name), ...use });
  return { ...need, columns };
}

export function keeping(need: Need, keeps: (name: string) => boolean): Need {
  return { ...need, columns: new Map([...need.columns].filter(([name]) => keeps(name))) };
}

export function merged(one: Need, other: Need): Need {
  const { columns } = needing(one, other.columns);
  return { columns, hasRest: one.hasRest || other.hasRest, isOrdered: one.isOrdered || other.isOrdered };
}

/** The columns that scalars are made of. A scalar that is just a column has the use of its result. */
export function usesOf(scalars: readonly Scalar[], ofResult: Use = COMPUTED): Uses {
  const inside = [...scalarsIn(scalars)].flatMap((scalar) => {
    const use = scalar.kind === 'call' && scalar.operation.isBlind ? CARRIED : COMPUTED;
    return 'args' in scalar
      ? scalar.args.flatMap((one) => (one.kind === 'column' ? [[one.name, use] as const] : []))
      : [];
  });
  return [...scalars.flatMap((one) => (one.kind === 'column' ? [[one.name, ofResult] as const] : [])), ...inside];
}
