import type { Span } from '../diagnostics/diagnostic.js';
import { quote, suggest } from '../diagnostics/wording.js';
import { checkCalls } from '../expression/check-calls.js';
import { partsOf } from '../expression/expression.js';
import { parseExpression } from '../expression/parse-expression.js';
import type { Argument, TemplatePart } from '../plan/checked-plan.js';
import { canonicalType, COLUMN_TYPES } from '../plan/column-type.js';
import type { Scalar, Tree } from '../plan/tree.js';
import type { Role, Schema } from '../registry/declaration.js';
import { takesVariables } from '../registry/json-schema.js';
import { type Context, exactSpan, spanWithin } from './context.js';

const EXPRESSION_ROLES: readonly (Role | undefined)[] = ['condition', 'formula', 'aggregate'];

export function checkVariable(name: string, at: Span, context: Context): void {
  if (context.variables.has(name)) return;
  const hint = suggest(name, context.variables.keys()) ?? `Declare it: "variables": {"${name}": {"type": "str"}}.`;
  context.faults.push({ code: 'UNKNOWN_VARIABLE', message: `The variable ${quote(name)} is not declared.`, hint, at });
}

function expressionArgument(scalar: Scalar, role: Role, context: Context): Argument {
  const { text, at } = scalar;
  const { expression, problem } = parseExpression(text);
  for (const { message, hint, meant, at: part } of expression
    ? checkCalls(expression, role, context.registry)
    : [problem]) {
    // In a formula, `a = b` may have been meant to name the column.
    const place = meant && role === 'condition' ? exactSpan(context.source, scalar, part) : undefined;
    const fix = place && { title: `write ${meant}`, edits: [{ ...place, text: meant! }] };
    context.faults.push({
      code: 'EXPRESSION_INVALID',
      message: `${message}, in ${quote(text)}.`,
      hint,
      fix,
      at: spanWithin(context.source, scalar, part),
    });
  }
  if (!expression) return scalar;
  for (const part of partsOf(expression)) {
    if (part.kind === 'variable') checkVariable(part.name, spanWithin(context.source, scalar, part.at), context);
  }
  return { kind: 'expression', expression, text, at, role };
}

function typeArgument(scalar: Scalar, context: Context): Argument {
  const type = canonicalType(scalar.text);
  if (type) return { ...scalar, value: type, text: type, role: 'type' };
  const hint = suggest(scalar.text, [...COLUMN_TYPES, 'decimal(2)'], 'types');
  const isLongDecimal = /^(decimal|numeric)\(/i.test(scalar.text);
  context.faults.push({
    code: 'INVALID_PARAM',
    message: `There is no type ${quote(scalar.text)}.`,
    hint: isLongDecimal ? 'Write decimal(places), with at most 18 places.' : hint,
    at: scalar.at,
  });
  return scalar;
}

function scalarArgument(scalar: Scalar, schema: Schema, context: Context): Argument {
  const { role } = schema;
  // A column may be called 2024, and a formula may be a plain number.
  const isText =
    typeof scalar.value === 'string' ||
    (scalar.value !== null && (role === 'column' || EXPRESSION_ROLES.includes(role)));
  if (!isText || scalar.text === '') return scalar;
  if (EXPRESSION_ROLES.includes(role)) return expressionArgument(scalar, role!, context);
  if (role === 'type') return typeArgument(scalar, context);
  const pieces = takesVariables(schema) ? scalar.text.split(/\$\{(\w+)\}/) : [];
  if (pieces.length < 2) return { ...scalar, value: scalar.text, role };
  const parts = pieces
    .map((piece, index): TemplatePart => (index % 2 ? { variable: piece } : piece))
    .filter((part) => part !== '');
  for (const part of parts) if (typeof part !== 'string') checkVariable(part.variable, scalar.at, context);
  return { kind: 'template', parts, text: scalar.text, at: scalar.at, role };
}

/** Reads a value by what its schema says that it means. Whether it has the right shape is checked afterwards. */
export function toArgument(tree: Tree, schema: Schema, context: Context): Argument {
  const { at } = tree;
  if (schema.many) {
    const items = tree.kind === 'list' ? tree.items : [tree];
    return { kind: 'list', items: items.map((item) => toArgument(item, { ...schema, many: false }, context)), at };
  }
  if (tree.kind === 'scalar') return scalarArgument(tree, schema, context);
  if (tree.kind === 'list')
    return { kind: 'list', items: tree.items.map((item) => toArgument(item, schema.items ?? {}, context)), at };
  const { properties = {}, additionalProperties: others } = schema;
  const schemaOf = (key: string): Schema =>
    Object.hasOwn(properties, key) ? properties[key]! : typeof others === 'object' ? others : {};
  return {
    kind: 'map',
    entries: tree.entries.map((entry) => ({ ...entry, value: toArgument(entry.value, schemaOf(entry.key), context) })),
    at,
  };
}

const SAMPLES = { int: 1, float: 1.5, bool: true, str: 'text', date: 'text' } as const;

/** What the schema sees of an argument: a variable stands as a value of its type. */
export function shapeOf(argument: Argument, context: Context): Tree {
  switch (argument.kind) {
    case 'scalar':
      return argument;
    case 'list':
      return { ...argument, items: argument.items.map((item) => shapeOf(item, context)) };
    case 'map':
      return {
        ...argument,
        entries: argument.entries.map((entry) => ({ ...entry, value: shapeOf(entry.value, context) })),
      };
    default: {
      const [only, more] = argument.kind === 'template' ? argument.parts : [];
      const variable = typeof only === 'object' && !more ? context.variables.get(only.variable) : undefined;
      return {
        kind: 'scalar',
        value: variable ? SAMPLES[variable.type] : argument.text,
        text: argument.text,
        at: argument.at,
      };
    }
  }
}
