import type { Fault, Source } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { isWhole, lineWith, yamlQuoted } from '../parse/yaml-quoting.js';
import type { BoundStep } from '../plan/checked-plan.js';
import { syntaxOf } from '../plan/syntax.js';
import type { Scalar, Tree } from '../plan/tree.js';
import type { Schema } from '../registry/declaration.js';
import { parametersSchema, schemaOfKey } from '../registry/json-schema.js';
import type { Context } from './context.js';

/** A value with what its node takes there. */
type Given = readonly [Scalar, Schema];

function valuesIn(tree: Tree, schema: Schema): Given[] {
  if (tree.kind === 'scalar') return [[tree, schema]];
  return tree.kind === 'list'
    ? tree.items.flatMap((item) => valuesIn(item, schema.items ?? schema))
    : tree.entries.flatMap(({ key, value }) => valuesIn(value, schemaOfKey(schema, key)));
}

/** A comment is a `#`, a space and words, after a value that is complete. Anything else was probably meant as text. */
function cutShort({ value, text, at: place }: Scalar, plan: Source): Fault[] {
  const { source, at } = place.declared?.at(-1) ?? { source: plan, at: place };
  if (syntaxOf(source.file) !== 'yaml' || source.text.slice(at.start, at.end) !== text) return [];
  const rest = /^[ \t]*#.*/.exec(source.text.slice(at.end))?.[0].trimEnd();
  if (!rest) return [];
  const comment = rest.trimStart();
  const isNumbering = typeof value === 'string' && /^# \d\S*$/.test(comment);
  const endsInside = !isWhole(text) && isWhole(text + rest);
  if (text !== '' && /^#+\s/.test(comment) && !isNumbering && !endsInside) return [];
  const whole = { start: at.start, end: at.end + rest.length };
  const gap = !text && source.text[at.start - 1] !== ' ' ? ' ' : '';
  const line = lineWith(source.text, whole, gap + yamlQuoted((text + rest).trim()));
  return [
    {
      code: 'VALUE_CUT_SHORT',
      severity: 'warning',
      message: `YAML takes ${quote(comment)} for a comment, so the value is ${text ? `only ${quote(text)}` : 'empty'}.`,
      hint: `If it is a comment, give it a line of its own. If not, write: ${line}`,
      at: place,
    },
  ];
}

/** How to write a value that YAML reads otherwise than it was probably meant. */
function hintFor({ code, hint }: Fault, [{ value, text, at }, schema]: Given, source: string): string | undefined {
  const write = (spelling: string): string => `Write: ${lineWith(source, at, spelling)}`;
  const types = [schema.type ?? (schema.role ? 'string' : [])].flat();
  if (code === 'INVALID_PARAM' && types.includes('boolean') && /^(yes|no|on|off|y|n)$/i.test(text))
    return `In this YAML, ${quote(text)} is text. ${write(String(/^(y|on)/i.test(text)))}`;
  if (code === 'INVALID_PARAM' && types.includes('string') && typeof value !== 'string' && text && !hint)
    return `Without quotes, YAML does not read ${text} as text. ${write(yamlQuoted(text))}`;
  const isQuotedText = schema.role === 'formula' && source[at.start] === "'" && /^[\p{L}\d _-]+$/u.test(text);
  if (!isQuotedText || !['UNKNOWN_COLUMN', 'EXPRESSION_INVALID'].includes(code)) return hint;
  return `${hint ?? ''} If it is meant as text, YAML has taken its quotes. ${write(yamlQuoted(`'${text}'`))}`.trim();
}

/** Warns of values that a `#` cuts short, and adds a hint to the faults that come of YAML's reading of a value. */
export function explainYaml(steps: readonly BoundStep[], { source, variables, faults }: Context): void {
  const values = steps.flatMap(({ params, paramsAt, declaration }) =>
    valuesIn({ kind: 'map', entries: params, at: paramsAt }, parametersSchema(declaration)),
  );
  if (syntaxOf(source.file) === 'yaml') {
    const own = values.filter(([{ at }]) => !at.declared);
    const byStart = new Map(own.map((given) => [given[0].at.start, given]));
    faults.forEach((fault, index) => {
      // A fault in a quoted formula starts somewhere after the quote.
      const given = byStart.get(fault.at.start) ?? byStart.get(source.text.lastIndexOf("'", fault.at.start));
      if (given && fault.at.end <= given[0].at.end && !fault.at.declared)
        faults[index] = { ...fault, hint: hintFor(fault, given, source.text) };
    });
  }
  const defaults = [...variables.values()].flatMap((variable) => variable.default ?? []);
  for (const scalar of [...values.map(([one]) => one), ...defaults]) faults.push(...cutShort(scalar, source));
}
