import type { Expression } from '../expression/expression.js';
import { printExpression as print } from '../expression/print-expression.js';
import { jsonOf, type Tree } from '../plan/tree.js';
import { code, type Mistake, swapped } from './mistake.js';

const DAY = 86_400_000;

/** The number that is one more or less in its last digit: 26 for 25, and 0.21 for 0.20. */
function nextNumber(digits: string, direction: 1 | -1): string {
  const [, whole, fraction = ''] = /^(-?\d*)(?:\.(\d+))?$/.exec(digits) ?? [];
  if (whole === undefined) return String(Number(digits) * 10 ** direction);
  const units = BigInt(whole + fraction) + BigInt(direction);
  if (!fraction) return String(units);
  const padded = String(units < 0n ? -units : units).padStart(fraction.length + 1, '0');
  return `${units < 0n ? '-' : ''}${padded.slice(0, -fraction.length)}.${padded.slice(-fraction.length)}`;
}

/** The day after or before an ISO date, at the same time. Undefined for any other text. */
function nextDay(text: string, direction: 1 | -1): string | undefined {
  const time = /^\d{4}-\d\d-\d\d($|[T ]\d)/.test(text) ? Date.parse(text.slice(0, 10)) : NaN;
  return Number.isNaN(time) ? undefined : new Date(time + direction * DAY).toISOString().slice(0, 10) + text.slice(10);
}

/** The minute after or before a time or a duration, or the other where that would leave the day. */
function nextMinute(text: string, direction: 1 | -1): string | undefined {
  const [, sign, hours = '', minutes, rest] = /^(-?)(\d{1,9}):([0-5]\d)((?::[\d.]+)?(?: ?[ap]m)?)$/i.exec(text) ?? [];
  if (!minutes) return undefined;
  const given = Number(hours) * 60 + Number(minutes);
  const wanted = given + (sign ? -direction : direction);
  const leavesClock = /m$/i.test(text)
    ? wanted < 60 || wanted >= 13 * 60
    : wanted < 0 || (given < 1440 && wanted === 1440);
  const moved = leavesClock ? 2 * given - wanted : wanted;
  return `${sign}${String(Math.floor(moved / 60)).padStart(hours.length, '0')}:${String(moved % 60).padStart(2, '0')}${rest}`;
}

/** A text as a slip would have it. Dates and numbers stay what they are. */
function otherText(text: string): string {
  return (
    nextDay(text, 1) ??
    (/^-?\d+(\.\d+)?$/.test(text)
      ? nextNumber(text, 1)
      : [...text].slice(0, -1).join('') + (text.endsWith('x') ? 'y' : 'x'))
  );
}

function beside(part: Expression, direction: 1 | -1): Expression | undefined {
  if (part.kind === 'number') return { ...part, digits: nextNumber(part.digits, direction) };
  if (part.kind === 'text')
    return {
      ...part,
      value: nextDay(part.value, direction) ?? nextMinute(part.value, direction) ?? otherText(part.value),
    };
  return part.kind === 'bool' ? { ...part, value: !part.value } : undefined;
}

/** A constant that is slightly off. None if the part is no constant. */
export function movedConstant(part: Expression, direction: 1 | -1, parent?: Expression): Mistake<Expression>[] {
  const wrong = beside(part, direction);
  const where = parent && `in ${code(print(parent))}`;
  return wrong ? [{ ...swapped('constant', print(part), print(wrong), where), at: part.at, wrong }] : [];
}

/** The same for a value that stands by itself in a plan. One that holds a variable is no constant. */
export function movedValue(tree: Tree, direction: 1 | -1, where: string): Mistake<Tree>[] {
  if (tree.kind !== 'scalar' || tree.value === null || tree.text.includes('$')) return [];
  const { value, at } = tree;
  let wrong: Tree;
  if (typeof value === 'boolean') wrong = { ...tree, value: !value, text: String(!value) };
  else if (typeof value === 'number') {
    const text = nextNumber(jsonOf(tree), direction);
    wrong = { ...tree, value: Number(text), text };
  } else {
    const text = nextDay(value, direction) ?? nextMinute(value, direction) ?? otherText(value);
    wrong = { ...tree, value: text, text };
  }
  return [{ ...swapped('constant', jsonOf(tree), jsonOf(wrong), where), at, wrong }];
}
