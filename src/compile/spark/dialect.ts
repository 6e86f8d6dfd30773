import type { Kind, Typed } from '../../plan/shape.js';
import { withPlaces } from '../print-scalar.js';

/** The column that numbers a group's rows, as in templates/spark/table.py. */
export const PLACE = '_place_';
/** The column that only compares as their places do. */
export const TURN = '_turn_';

const TYPES: Partial<Record<Kind, string>> = {
  int: 'BIGINT',
  float: 'DOUBLE',
  str: 'STRING',
  bool: 'BOOLEAN',
  date: 'DATE',
  time: 'TIME',
  duration: 'INTERVAL DAY TO SECOND',
};

export const sqlName = (name: string): string => `\`${name.replaceAll('`', '``')}\``;
const sqlText = (text: string): string => `'${text.replace(/['\\]/g, '\\$&')}'`;

/** Undefined where only the run shows the type. */
export function sqlType({ type, places, isZoned, item }: Typed): string | undefined {
  if (type === 'decimal') return places === undefined ? undefined : `DECIMAL(38, ${places})`;
  if (type === 'datetime') return isZoned ? 'TIMESTAMP' : 'TIMESTAMP_NTZ';
  if (type === 'list') return item && sqlType(item) && `ARRAY<${sqlType(item)}>`;
  return TYPES[type];
}

function sqlNumber(digits: string, { type, places }: Typed, isBare: boolean): string {
  if (type === 'int') return `${BigInt(digits)}${isBare ? '' : 'L'}`;
  if (type === 'decimal') return `${withPlaces(digits, places)}BD`;
  return Number.isFinite(Number(digits)) ? `${Number(digits)}D` : `double('${Number(digits)}')`;
}

/** A bare whole number has 32 bits if it fits, as counts and places must. */
export function sqlLiteral(value: string | boolean | null, type: Typed, isBare = false): string {
  if (value === null) return sqlType(type) && !type.isLoose ? `CAST(NULL AS ${sqlType(type)})` : 'NULL';
  if (typeof value === 'boolean') return String(value);
  if (['int', 'float', 'decimal'].includes(type.type)) return sqlNumber(value, type, isBare).replace(/^-.*/, '($&)');
  return type.type === 'str' ? sqlText(value) : `${sqlType(type)} ${sqlText(value)}`;
}

export function sqlPartition(keys: readonly string[]): string {
  return keys.length > 0 ? `PARTITION BY ${keys.map(sqlName).join(', ')}` : '';
}
