import type { Span } from '../diagnostics/diagnostic.js';
import { count, quote } from '../diagnostics/wording.js';
import { LIMITS } from '../diagnostics/limits.js';
import { type Arithmetic, childrenOf, type Comparison, type Expression, type ExpressionProblem } from './expression.js';
import { type Token, tokenize, Unreadable } from './tokens.js';

const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];
const BLANKS = ['null', 'NULL', 'None'];
/** pandas' methods, as in `name.str.startswith('A')`, by the function that does the same. */
const METHODS = new Map(
  Object.entries({
    isna: 'is_blank',
    isnull: 'is_blank',
    notna: 'not_blank',
    notnull: 'not_blank',
    startswith: 'starts_with',
    endswith: 'ends_with',
    contains: 'matches',
    len: 'length',
    strip: 'trim',
    fillna: 'coalesce',
  }),
);

function tooDeep(at: Span): Unreadable {
  return new Unreadable({
    message: `The expression is past the limit of ${count(LIMITS.expressionNesting, 'nested level')}`,
    at,
  });
}

/** Precedence is that of pandas `query`, where `&` and `|` bind as loosely as `and` and `or`. */
class Parser {
  private position = 0;
  private depth = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  whole(): Expression {
    const expression = this.logic('or');
    if (this.next.kind !== 'end') throw this.unexpected();
    return expression;
  }

  private get next(): Token {
    return this.tokens[this.position]!;
  }

  private isAt(...symbols: string[]): boolean {
    return this.next.kind === 'symbol' && symbols.includes(this.next.value);
  }

  private take(...symbols: string[]): string | undefined {
    return this.isAt(...symbols) ? this.tokens[this.position++]!.value : undefined;
  }

  private expect(symbol: string): void {
    if (!this.take(symbol)) throw this.unexpected(symbol);
  }

  private since({ at }: { readonly at: Span }): Span {
    return { start: at.start, end: this.tokens[this.position - 1]!.at.end };
  }

  private unexpected(wanted?: string): Unreadable {
    const { kind, value, at } = this.next;
    if (kind === 'end')
      return new Unreadable({ message: wanted ? `${quote(wanted)} is missing` : 'The expression ends too early', at });
    let hint = kind === 'name' ? 'Put backticks round a column name that has spaces: `unit price`.' : undefined;
    if (value === '=') hint = 'Compare with ==.';
    if (value.toLowerCase() === 'is') hint = 'Test for blanks with is_blank(x) or not_blank(x).';
    return new Unreadable({
      message: `${quote(value)} is not expected here`,
      hint,
      meant: value === '=' && this.depth === 0 ? '==' : undefined,
      at,
    });
  }

  private nested(parse: () => Expression): Expression {
    if (++this.depth > LIMITS.expressionNesting) throw tooDeep(this.next.at);
    const expression = parse();
    this.depth -= 1;
    return expression;
  }

  private logic(kind: 'and' | 'or'): Expression {
    const first = this.next;
    const operands: Expression[] = [];
    do operands.push(kind === 'or' ? this.logic('and') : this.negation());
    while (this.take(kind));
    return operands.length === 1 ? operands[0]! : { kind, operands, at: this.since(first) };
  }

  private negation(): Expression {
    const first = this.next;
    if (!this.take('not', '~')) return this.comparison();
    return { kind: 'not', operand: this.nested(() => this.negation()), at: this.since(first) };
  }

  private comparison(): Expression {
    const first = this.next;
    let left = this.sum();
    const word = this.take('in', 'not');
    if (word === 'not') this.expect('in');
    if (word) return this.membership(left, word === 'not');
    const links: Expression[] = [];
    for (let operator; (operator = this.take(...COMPARISONS));) {
      if (/[=!]=/.test(operator) && this.isAt('[') && links.length === 0)
        return this.membership(left, operator === '!=');
      const right = this.sum();
      links.push({ kind: 'compare', operator: operator as Comparison, left, right, at: this.since(left) });
      left = right;
    }
    return links.length > 1 ? { kind: 'and', operands: links, at: this.since(first) } : (links[0] ?? left);
  }

  private membership(operand: Expression, negated: boolean): Expression {
    const open = this.take('[', '(');
    if (!open) throw this.unexpected('[');
    const test: Expression = {
      kind: 'in',
      operand,
      choices: this.sequence(open === '[' ? ']' : ')'),
      at: this.since(operand),
    };
    return negated ? { kind: 'not', operand: test, at: test.at } : test;
  }

  private sequence(close: string): Expression[] {
    const items: Expression[] = [];
    while (!this.take(close)) {
      items.push(this.nested(() => this.logic('or')));
      if (!this.take(',') && !this.isAt(close)) throw this.unexpected(close);
    }
    return items;
  }

  private chain(operators: string[], operand: () => Expression): Expression {
    const first = this.next;
    let left = operand();
    for (let operator; (operator = this.take(...operators));) {
      left = { kind: 'arithmetic', operator: operator as Arithmetic, left, right: operand(), at: this.since(first) };
    }
    return left;
  }

  private sum(): Expression {
    return this.chain(['+', '-'], () => this.chain(['*', '/', '//', '%'], () => this.signed()));
  }

  private signed(): Expression {
    const first = this.next;
    if (!this.take('-')) {
      const left = this.methodCalls();
      if (!this.take('**')) return left;
      return {
        kind: 'arithmetic',
        operator: '**',
        left,
        right: this.nested(() => this.signed()),
        at: this.since(first),
      };
    }
    const operand = this.nested(() => this.signed());
    const at = this.since(first);
    const isPlainNumber = operand.kind === 'number' && !operand.digits.startsWith('-');
    return isPlainNumber ? { kind: 'number', digits: `-${operand.digits}`, at } : { kind: 'negate', operand, at };
  }

  private methodCalls(): Expression {
    let subject = this.atom();
    while (this.take('.')) {
      const { kind, value } = this.next;
      if (kind !== 'name') throw this.unexpected();
      this.position += 1;
      if (this.take('(')) {
        if (value === 'isin') {
          subject = this.membership(subject, false);
          this.expect(')');
        } else
          subject = {
            kind: 'call',
            name: METHODS.get(value) ?? value,
            args: [subject, ...this.sequence(')')],
            at: this.since(subject),
          };
      } else if (['str', 'dt'].includes(value) && this.isAt('.')) continue;
      else if (this.tokens[this.position - 3]?.value === 'dt')
        subject = { kind: 'call', name: value, args: [subject], at: this.since(subject) };
      // Nested JSON gives columns such as customer.name.
      else if (subject.kind === 'column')
        subject = { kind: 'column', name: `${subject.name}.${value}`, at: this.since(subject) };
      else throw this.unexpected('(');
    }
    return subject;
  }

  private atom(): Expression {
    const token = this.next;
    const { kind, value, at } = token;
    if (this.take('(')) {
      const inner = this.nested(() => this.logic('or'));
      this.expect(')');
      return inner;
    }
    if (kind === 'symbol' || kind === 'end') throw this.unexpected();
    this.position += 1;
    if (kind === 'text') return { kind, value, at };
    if (kind === 'variable') return { kind, name: value, at };
    if (kind === 'number') return number(token);
    if (kind === 'quoted') return { kind: 'column', name: value, at };
    const word = value.toLowerCase();
    if (this.take('(')) return { kind: 'call', name: word, args: this.sequence(')'), at: this.since(token) };
    if (word === 'true' || word === 'false') return { kind: 'bool', value: word === 'true', at };
    return BLANKS.includes(value) ? { kind: 'blank', at } : { kind: 'column', name: value, at };
  }
}

function number({ value, at }: Token): Expression {
  const digits = value.replaceAll('_', '');
  if (/^0\d/.test(digits))
    throw new Unreadable({ message: `${value} has a leading zero`, hint: `Write a code as text: '${value}'.`, at });
  const fits = /^\d+$/.test(digits) ? BigInt(digits) < 2n ** 63n : Number.isFinite(Number(digits));
  if (!fits) throw new Unreadable({ message: `${quote(value)} is too large for a number`, at });
  return { kind: 'number', digits, at };
}

/** `a + b + c` nests without brackets, and `a < b < c` uses `b` twice, so the finished tree is measured too. */
function refuseOvergrown(expression: Expression): void {
  let level: readonly Expression[] = [expression];
  for (let depth = 0, size = 0; level.length > 0; depth += 1) {
    size += level.length;
    if (depth > LIMITS.expressionNesting || size > LIMITS.expressionCharacters) throw tooDeep(expression.at);
    level = level.flatMap(childrenOf);
  }
}

export function parseExpression(
  text: string,
): { expression: Expression; problem?: never } | { expression?: never; problem: ExpressionProblem } {
  if (text.length > LIMITS.expressionCharacters) {
    const message = `The expression is past the limit of ${count(LIMITS.expressionCharacters, 'character')}`;
    return { problem: { message, at: { start: 0, end: 0 } } };
  }
  try {
    const expression = new Parser(tokenize(text)).whole();
    refuseOvergrown(expression);
    return { expression };
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.problem };
    throw error;
  }
}
