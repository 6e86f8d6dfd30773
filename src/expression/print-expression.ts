import type { Expression } from './expression.js';

const ARITHMETIC_LEVELS = { '+': 5, '-': 5, '*': 6, '/': 6, '//': 6, '%': 6, '**': 8 };
const LEVELS: Partial<Record<Expression['kind'], number>> = { or: 1, and: 2, not: 3, compare: 4, in: 4, negate: 7 };

const BARE_NAME = /^(?!(and|or|not|in|true|false|null|none)$)[a-z_]\w*$/i;

function levelOf(expression: Expression): number {
  if (expression.kind === 'arithmetic') return ARITHMETIC_LEVELS[expression.operator];
  return LEVELS[expression.kind === 'number' && expression.digits.startsWith('-') ? 'negate' : expression.kind] ?? 9;
}

/** An expression for a person to read in a message. Names and texts are not escaped. */
export const printExpression = (expression: Expression): string => printed(expression, false);

/** Text that parses to the same expression. */
export const spellExpression = (expression: Expression): string => printed(expression, true);

function printed(expression: Expression, escapes: boolean): string {
  const whole = (part: Expression): string => printed(part, escapes);
  const inner = (part: Expression, least = levelOf(expression) + 1): string =>
    levelOf(part) < least ? `(${whole(part)})` : whole(part);
  switch (expression.kind) {
    case 'column':
      return escapes && !BARE_NAME.test(expression.name)
        ? `\`${expression.name.replaceAll('`', '``')}\``
        : expression.name;
    case 'variable':
      return `$${expression.name}`;
    case 'number':
      return expression.digits;
    case 'text':
      return `'${escapes ? expression.value.replace(/['\\]/g, '\\$&') : expression.value}'`;
    case 'bool':
      return String(expression.value);
    case 'blank':
      return 'null';
    case 'not':
      return `not ${inner(expression.operand)}`;
    case 'negate':
      return `-${inner(expression.operand)}`;
    case 'and':
    case 'or':
      return expression.operands.map((operand) => inner(operand)).join(` ${expression.kind} `);
    case 'compare':
    case 'arithmetic': {
      const isChained = expression.kind === 'arithmetic' && expression.operator !== '**';
      const left = inner(expression.left, isChained ? levelOf(expression) : undefined);
      return `${left} ${expression.operator} ${inner(expression.right)}`;
    }
    case 'in':
      return `${inner(expression.operand)} in [${expression.choices.map(whole).join(', ')}]`;
    case 'call':
      return `${expression.name}(${expression.args.map(whole).join(', ')})`;
  }
}
