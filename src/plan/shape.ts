import type { DeclaredType } from './column-type.js';

/** `blank` is a column with no value, which fits any use; `any` is one whose type is not known before the run. */
export type Kind = DeclaredType | 'list' | 'blank' | 'any';

export interface Typed {
  readonly type: Kind;
  /** Of a list: its items or, if they are objects, their keys. */
  readonly item?: Typed;
  readonly fields?: readonly (readonly [string, Typed])[];
  /** Of text in a fixture: a value that is no number, and whether the others are. */
  readonly example?: string;
  readonly mixed?: boolean;
  /** Its values, if they are few. */
  readonly choices?: readonly string[];
  /** Of a column in a fixture: the types that none of its values can be cast to. */
  readonly never?: readonly string[];
  /** And those that some of its values cannot. */
  readonly notAll?: readonly string[];
}

/** What is known of a table before anything runs. */
export interface Shape {
  readonly columns: ReadonlyMap<string, Typed>;
  /** The step from which there may be other columns too. */
  readonly openSince?: string;
  /** No row has been left out since the reader, so whatever a fixture holds reaches this step. */
  readonly hasAllRows?: boolean;
  /** Says what became of a column that is not there. */
  readonly explain?: (name: string) => string | undefined;
}

export const UNKNOWN: Typed = { type: 'any' };
const NUMERIC: readonly Kind[] = ['int', 'float', 'decimal'];

export const isNumeric = ({ type }: Typed): boolean => NUMERIC.includes(type);
export const isMoment = ({ type }: Typed): boolean => type === 'date' || type === 'datetime';
export const isVague = ({ type }: Typed): boolean => type === 'any' || type === 'blank';

/** `decimal(2)` is a decimal. */
export function declared(type: string): Typed {
  return { type: type.replace(/\(.*/, '') as Kind };
}

/** The type that holds all of these, as in the templates' `common_type`. Undefined if there is none. */
export function commonType(all: readonly Typed[]): Typed | undefined {
  const known = all.filter((one) => !isVague(one));
  const kinds = new Set(known.map(({ type }) => type));
  let common: Typed | undefined = known[0]
    ? { type: known[0].type, item: known[0].item, fields: known[0].fields }
    : { type: 'blank' };
  if (kinds.size > 1 && known.every(isNumeric)) common = { type: kinds.has('float') ? 'float' : 'decimal' };
  else if (kinds.size > 1) common = known.every(isMoment) ? { type: 'datetime' } : undefined;
  return common && all.some(({ type }) => type === 'any') ? UNKNOWN : common;
}

export type NamedColumns = readonly (readonly [string, Typed])[];

/** What the real reader of one step made of one set of inputs. */
export interface Reading {
  readonly columns?: NamedColumns;
  readonly tables?: readonly (readonly [string, NamedColumns])[];
  readonly height?: number;
  /** The first rows, as text. */
  readonly head?: readonly (readonly string[])[];
  readonly error?: string;
  readonly absent?: boolean;
}

/** A set of inputs: a fixture case or, with no name, the current folder. */
export interface Sample {
  readonly name?: string;
  readonly readings: ReadonlyMap<string, Reading>;
  readonly variables: Readonly<Record<string, unknown>>;
  /** The columns that its criteria expect of outputs. */
  readonly expects: readonly { readonly path: string; readonly column: string }[];
}
