import { quote, suggest } from '../diagnostics/wording.js';
import { checkCalls } from '../functions/check-calls.js';
import { partsOf } from '../expression/expression.js';
import { parseExpression } from '../expression/parse-expression.js';
import type { Argument } from '../plan/checked-plan.js';
import { canonicalType, COLUMN_TYPES } from '../plan/column-type.js';
import { templateParts } from '../plan/template.js';
import type { Scalar, Tree } from '../plan/tree.js';
import type { Role, Schema } from '../registry/declaration.js';
import { isFormula, schemaOfKey, takesVariables } from '../registry/json-schema.js';
import { exactSpan, spanWithin } from '../diagnostics/spans.js';
import type { Context } from './context.js';

import { checkReference, checkSet, typeOfName } from './flow/names.js';

const SAMPLES: Readonly<Record<string, Scalar['value']>> = {
  int: 1,
  integer: 1,
  number: 1,
  float: 1.5,
  bool: true,
  boolean: true,
};

function expressionArgument(scalar: Scalar, role: Role, context: Context): Argument {
  const { text, at, meaning } = scalar;
  const { expression, problem } = meaning ? { expression: meaning } : parseExpression(text);
  for (const { message, hint, meant, at: part } of expression ? checkCalls(expression, role) : [problem!]) {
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
    if (part.kind === 'variable') checkSet(part.name, spanWithin(context.source, scalar, part.at), context);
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

function templateArgument(scalar: Scalar, { role, type: wanted }: Schema, context: Context): Argument {
  const { text, at } = scalar;
  const parts = templateParts(scalar);
  const references = parts.filter((part) => typeof part !== 'string');
  if (references.length === 0) return { ...scalar, value: text, role };
  // In code, what follows a variable is Python's own.
  for (const reference of references)
    checkReference(role === 'code' ? { ...reference, path: [] } : reference, at, context);
  const type =
    parts.length > 1 ? 'str' : references[0]!.path.length > 0 ? 'any' : typeOfName(references[0]!.variable, context);
  return {
    kind: 'template',
    parts,
    text,
    at,
    role,
    sample: SAMPLES[type === 'any' ? String([wanted].flat()[0]) : type] ?? text,
  };
}

function scalarArgument(scalar: Scalar, schema: Schema, context: Context): Argument {
  const { role } = schema;
  // A column may be called 2024, a formula may be a plain number, and the spelling -9.00 is not -9.
  const isText =
    typeof scalar.value === 'string' ||
    (scalar.value !== null && (role === 'column' || role === 'spelling' || isFormula(schema)));
  if (!isText || scalar.text === '') return scalar;
  if ((scalar.reference === 'name' || scalar.reference === 'path') && !takesVariables(schema)) {
    context.faults.push({
      code: 'INVALID_PARAM',
      message: 'This parameter must be written out, and cannot be a variable.',
      at: scalar.at,
    });
    return scalar;
  }
  if (isFormula(schema)) return expressionArgument(scalar, role!, context);
  if (role === 'type') return typeArgument(scalar, context);
  if (takesVariables(schema)) return templateArgument(scalar, schema, context);
  return { ...scalar, value: scalar.text, role };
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
    return {
      kind: 'list',
      items: tree.items.map((item) => toArgument(item, schema.items ?? { dynamic: schema.dynamic }, context)),
      at,
    };
  return {
    kind: 'map',
    entries: tree.entries.map((entry) => ({
      ...entry,
      value: toArgument(entry.value, schemaOfKey(schema, entry.key), context),
    })),
    at,
  };
}

/** What the schema sees of an argument: a variable stands as a value of its type. */
export function asTree(argument: Argument): Tree {
  switch (argument.kind) {
    case 'scalar':
      return argument;
    case 'list':
      return { ...argument, items: argument.items.map((item) => asTree(item)) };
    case 'map':
      return {
        ...argument,
        entries: argument.entries.map((entry) => ({ ...entry, value: asTree(entry.value) })),
      };
    default:
      return {
        kind: 'scalar',
        value: argument.kind === 'template' ? argument.sample : argument.text,
        text: argument.text,
        at: argument.at,
      };
  }
}
