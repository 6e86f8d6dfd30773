import { snakeCase } from '../registry/read-declaration.js';
import type { Condition, Handler, Jump, Statement } from './flow.js';
import { type Code, layOut, prefixed } from './layout.js';
import { type Plan, statementsOf, type Step } from './plan.js';
import { headerMembers } from './print-json.js';
import { jsonOf, type Tree } from './tree.js';

const STYLE = { width: 120, indent: '  ', trailingComma: false };

/** In single quotes, `$name` is plain text, as it is in JSON. */
function literal(text: string): string {
  const quoted = JSON.stringify(text);
  return /\$[A-Za-z_]/.test(text)
    ? `'${quoted.slice(1, -1).replace(/\\.|'/g, (sign) => (sign === "'" ? "\\'" : sign))}'`
    : quoted;
}

const word = (text: string): string => (/^[A-Za-z_]\w*$/.test(text) ? text : literal(text));

function value(tree: Tree): Code {
  if (tree.kind === 'list') return { open: '[', items: tree.items.map(value), close: ']' };
  if (tree.kind === 'map')
    return {
      open: '{',
      items: tree.entries.map(({ key, value: inner }) => prefixed(`${word(key)}: `, value(inner))),
      close: '}',
    };
  if (typeof tree.value !== 'string' || tree.reference === 'inside') return jsonOf(tree);
  if (!tree.reference) return literal(tree.text);
  return `$${tree.reference === 'name' ? word(tree.text.slice(2, -1)) : tree.text.slice(2, -1)}`;
}

const inline = (tree: Tree): string => layOut(value(tree), { ...STYLE, width: Infinity });

function printCondition(condition: Condition, isInner = false): string {
  if (condition.kind === 'test') {
    const [left, right] = condition.values.map(inline);
    return [left, condition.operator !== 'TRUE' && condition.operator, right].filter(Boolean).join(' ');
  }
  const operands = condition.operands.map((operand) => printCondition(operand, true));
  if (condition.kind === 'not') return `NOT ${operands[0]}`;
  const joined = operands.join(` ${condition.kind.toUpperCase()} `);
  return isInner ? `(${joined})` : joined;
}

function printJump(jump: Jump): string {
  if (jump.kind === 'goto') return `GOTO ${word(jump.target)}`;
  return jump.kind === 'replan' ? 'RE-PLAN' : `TERMINATE${jump.message ? ` (${inline(jump.message)})` : ''}`;
}

function printHandler(handler: Handler | undefined): string {
  return handler
    ? ` ON_FAIL ${[handler.retries > 0 && `@RETRY(${handler.retries})`, handler.then && printJump(handler.then)].filter(Boolean).join(' ')}`
    : '';
}

const printLoop = (item: string, over: Tree): string => `?FOREACH ($${word(item)} IN ${inline(over)})`;

function printCall({ node, inputs, positional = [], params, output, cast, forEach }: Step): Exclude<Code, string> {
  const loop = forEach && !forEach.endsBlock ? `${printLoop(forEach.item, forEach.over)} THEN ` : '';
  const items = [
    ...inputs.map(({ name }) => `$${word(name)}`),
    ...positional.map(value),
    ...params.map(({ key, value: one }) => prefixed(`${key}=`, value(one))),
  ];
  return {
    open: `${loop}@${snakeCase(node).toUpperCase()} (`,
    items,
    close: `) > $${word(output)}${cast ? `:${cast}` : ''}`,
  };
}

/** A statement on one line, without the blocks inside it. */
export function printControl(statement: Statement): string {
  if (statement.kind === 'if') return `?IF (${printCondition(statement.condition)})`;
  if (statement.kind === 'loop') return printLoop(statement.item, statement.over);
  return statement.kind === 'step' || statement.kind === 'parallel'
    ? printHandler(statement.onFail).trim()
    : printJump(statement);
}

export function printLtp(plan: Plan): string {
  const steps = new Map(plan.steps.map((step) => [step.id, step]));
  const block = (statements: readonly Statement[], margin: string): string =>
    `{\n${lines(statements, margin + STYLE.indent)}${margin}}`;

  function print(statement: Statement, margin: string): string {
    const label = `${word(statement.id)}: `;
    if (statement.kind === 'step') {
      const call = printCall(steps.get(statement.id)!);
      return layOut(
        { ...call, open: label + call.open, close: call.close + printHandler(statement.onFail) },
        STYLE,
        margin,
      );
    }
    if (statement.kind === 'parallel')
      return `${margin}${label}@PARALLEL ${block(statement.body, margin)}${printHandler(statement.onFail)}`;
    if (statement.kind === 'loop')
      return `${margin}${label}${printControl(statement)} THEN ${block(statement.body, margin)}`;
    if (statement.kind !== 'if') return margin + label + printJump(statement);
    return `${margin}${label}${printControl(statement)} THEN ${block(statement.then, margin)}${statement.otherwise.length > 0 ? ` ELSE ${block(statement.otherwise, margin)}` : ''}`;
  }

  const lines = (statements: readonly Statement[], margin: string): string =>
    statements.map((statement) => `${print(statement, margin)}\n`).join('');
  const header = headerMembers(plan);
  const start = header.length > 0 ? layOut({ open: 'PLAN_START {', items: header, close: '}' }, STYLE) : 'PLAN_START';
  return `${start}\n${lines(statementsOf(plan), '')}PLAN_END\n`;
}
