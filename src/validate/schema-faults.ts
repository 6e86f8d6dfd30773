import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import type { Span } from '../diagnostics/diagnostic.js';
import { list, quote, suggest } from '../diagnostics/wording.js';
import { field, plainValue, type Tree } from '../plan/tree.js';
import type { Schema } from '../registry/declaration.js';

export interface SchemaFault {
  readonly kind: 'missing' | 'unknown' | 'invalid';
  /** The keys and positions down to the value at fault. */
  readonly path: readonly string[];
  readonly message: string;
  readonly hint?: string;
  readonly at: Span;
}

export type SchemaCheck = (tree: Tree, subject: string) => SchemaFault[];

const TYPE_WORDS: Readonly<Record<string, string>> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
};

let ajv: Ajv | undefined;

function describe(error: ErrorObject, root: Tree, subject: string): SchemaFault {
  const path = error.instancePath
    .split('/')
    .slice(1)
    .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
  const tree = path.reduce(
    (inner, key) => (inner.kind === 'list' ? inner.items[Number(key)] : field(inner, key)) ?? inner,
    root,
  );
  const named = path.filter((part, index) => index === 0 || !/^\d+$/.test(part));
  const where = named.length > 0 ? `${quote(named.join('.'))} of ${subject}` : subject;
  const schema = error.parentSchema as Schema;
  const params = error.params as Record<string, string>;
  const fault = (problem: string, hint?: string): SchemaFault => ({
    kind: 'invalid',
    path,
    message: `${where} ${problem}.`,
    hint,
    at: tree.at,
  });

  switch (error.keyword) {
    case 'required':
      return {
        ...fault(`needs ${quote(params.missingProperty!)}`),
        kind: 'missing',
        path: [...path, params.missingProperty!],
      };
    case 'additionalProperties': {
      const key = params.additionalProperty!;
      const at = (tree.kind === 'map' && tree.entries.find((entry) => entry.key === key)?.keyAt) || tree.at;
      const hint = suggest(key, Object.keys(schema.properties ?? {}), 'choices');
      return { ...fault(`takes no ${quote(key)}`, hint), kind: 'unknown', path: [...path, key], at };
    }
    case 'enum': {
      const choices = schema.enum!.map(String);
      return fault(`must be one of ${list(choices)}`, tree.kind === 'scalar' ? suggest(tree.text, choices) : undefined);
    }
    case 'type':
      return fault(
        `must be ${[schema.type!]
          .flat()
          .map((type) => TYPE_WORDS[type] ?? type)
          .join(' or ')}`,
      );
    case 'uniqueItems':
      return fault(`names ${quote(String((error.data as unknown[])[Number(params.i)]))} twice`);
    default:
      return fault(
        /^min(Length|Items|Properties)$/.test(error.keyword) && Number(params.limit) === 1
          ? 'must not be empty'
          : error.message!,
      );
  }
}

/** Checks a tree against a JSON Schema, which is compiled on first use: compiling is most of a short run's time. */
export function schemaCheck(schema: Schema): SchemaCheck {
  let validate: ValidateFunction | undefined;
  return (tree, subject) => {
    ajv ??= new Ajv({
      allErrors: true,
      verbose: true,
      strict: false,
      strictNumbers: true,
      meta: false,
      validateSchema: false,
      ownProperties: true,
      code: { optimize: false },
    });
    validate ??= ajv.compile(schema);
    if (validate(plainValue(tree))) return [];
    return validate.errors!.filter(({ keyword }) => keyword !== 'if').map((error) => describe(error, tree, subject));
  };
}
