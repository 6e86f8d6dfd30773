import type { DeclaredType } from './column-type.js';

/** `blank` is a column with no value, which fits any use; `any` is one whose type is not known before the run. */
export type Kind = DeclaredType | 'list' | 'blank' | 'any';

export type DayOrder = 'dmy' | 'mdy';

/** How the samples spell the dates of a column of text. */
export interface DateSpelling {
  readonly order?: DayOrder;
  readonly isZoned?: boolean;
  readonly hasTime?: boolean;
  /** A format that reads them all, where the order matters. */
  readonly format?: string;
}

export interface Typed {
  readonly type: Kind;
  /** Of a decimal. */
  readonly places?: number;
  /** Of an undeclared number, and of what is made of one: it is a float on a day when some value has a fraction. */
  readonly isLoose?: boolean;
  /** Of a datetime: whether it is marked as UTC. Undefined where only the run shows that. */
  readonly isZoned?: boolean;
  readonly isNeverBlank?: boolean;
  /** Of text in a database: the type that it stands for, which the database lacks. */
  readonly spells?: Kind;
  /** Of a list or a blank column: that is what a reader found, and another day's may hold something else. */
  readonly isFound?: boolean;
  /** Of an unknown type: a sample of the reader's input would have shown it. */
  readonly isUnseen?: boolean;
  readonly dates?: DateSpelling;
  /** The most decimal places of the numbers in the samples. */
  readonly seenPlaces?: number;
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
  /** The one type of those other columns, if they have one. */
  readonly rest?: Typed;
  /** Although it is open, the cases have shown its columns. */
  readonly isSampled?: boolean;
  /** No row has been left out since the reader, so whatever a fixture holds reaches this step. */
  readonly hasAllRows?: boolean;
  /** Says what became of a column that is not there. */
  readonly explain?: (name: string) => string | undefined;
}

/** Only the columns of something that has a shape, such as a relation. */
export function shapeOf({ columns, openSince, rest, isSampled, explain }: Shape): Shape {
  return { columns, openSince, rest, isSampled, explain };
}

export const UNKNOWN: Typed = { type: 'any' };
const NUMERIC: readonly Kind[] = ['int', 'float', 'decimal'];

export const isNumeric = ({ type }: Typed): boolean => NUMERIC.includes(type);
/** A float on every day, unlike an undeclared number. */
export const isFirmFloat = ({ type, isLoose }: Typed): boolean => type === 'float' && !isLoose;
export const isMoment = ({ type }: Typed): boolean => type === 'date' || type === 'datetime';
/** A time of day or a duration: what is written as 09:05:00. */
export const isClock = ({ type }: Typed): boolean => type === 'time' || type === 'duration';
export const isVague = ({ type }: Typed): boolean => type === 'any' || type === 'blank';

/** The type of a name such as `int` or `decimal(2)`. */
export function declared(name: string): Typed {
  const [type, places] = name.split(/[()]/) as [Kind, string?];
  return places ? { type, places: Number(places) } : { type };
}

export function typeName({ type, places }: Typed): string {
  return places === undefined ? type : `${type}(${places})`;
}

function commonNumber(all: readonly Typed[]): Typed {
  if (all.some(isFirmFloat)) return { type: 'float' };
  const isLoose = all.some((one) => one.isLoose) || undefined;
  const places = all.filter(({ type }) => type === 'decimal').map((one) => one.places ?? NaN);
  if (places.length === 0) return { type: all.some(({ type }) => type === 'float') ? 'float' : 'int', isLoose };
  return { type: 'decimal', isLoose, places: places.some(Number.isNaN) ? undefined : Math.max(...places) };
}

/** The type that holds all of these. Undefined if there is none. */
export function commonType(all: readonly Typed[]): Typed | undefined {
  const known = all.filter((one) => !isVague(one));
  const [first = { type: 'blank' }] = known;
  const isOfOneKind = known.every(({ type }) => type === first.type);
  if (!isOfOneKind && !known.every(isNumeric) && !known.every(isMoment)) return undefined;
  if (all.some(({ type }) => type === 'any')) return all.find(({ isUnseen }) => isUnseen) ?? UNKNOWN;
  if (isNumeric(first)) return commonNumber(known);
  if (!isOfOneKind || first.type === 'datetime')
    return {
      type: 'datetime',
      isZoned: isOfOneKind && known.every((one) => one.isZoned === first.isZoned) && first.isZoned,
    };
  return { type: first.type, item: first.item, fields: first.fields, isFound: first.isFound };
}

export type NamedColumns = readonly (readonly [string, Typed])[];

/** What the real reader of one step made of one set of inputs. */
export interface Reading {
  readonly columns?: NamedColumns;
  readonly tables?: readonly (readonly [string, NamedColumns])[];
  readonly height?: number;
  /** The table was read only up to `height`. */
  readonly isCut?: boolean;
  /** The first rows, as text. */
  readonly head?: readonly (readonly string[])[];
  /** With first rows: each table of a database, or each sheet of a workbook that has several. */
  readonly parts?: readonly (readonly [string, Reading])[];
  readonly error?: string;
  readonly absent?: boolean;
  /** The files that it read, from the working folder. */
  readonly files?: readonly string[];
}

/** A set of inputs: a fixture case or, with no name, the current folder. */
export interface Sample {
  readonly name?: string;
  readonly readings: ReadonlyMap<string, Reading>;
  readonly variables: Readonly<Record<string, unknown>>;
  /** The columns that its criteria expect of outputs. */
  readonly expects: readonly { readonly path: string; readonly column: string }[];
}
