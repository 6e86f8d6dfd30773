import { quarantines } from '../connectors/quarantine.js';
import type { Source } from '../diagnostics/diagnostic.js';
import { spanWithin } from '../diagnostics/spans.js';
import { parseExpression } from '../expression/parse-expression.js';
import { keyColumn } from '../lower/keys.js';
import { argumentsWithRole } from '../plan/checked-plan.js';
import { canonicalType } from '../plan/column-type.js';
import type { Step } from '../plan/plan.js';
import { type Entry, field, type Scalar, type Tree } from '../plan/tree.js';
import type { Schema } from '../registry/declaration.js';
import { isFormula, takesFormulaKeys } from '../registry/json-schema.js';
import type { LoweredStep } from '../relations/lowered-plan.js';
import { type Relation, relationsIn } from '../relations/relation.js';
import { movedValue } from './constants.js';
import { formulaMistakes, type SiblingOf } from './formula-mistakes.js';
import { keyMistakes, rankMistakes, withParam } from './key-mistakes.js';
import { code, leftOut, type Mistake, swapped, within } from './mistake.js';
import { JOINS, rivalsOf } from './rivals.js';
import { OF_WHOLE_TABLE, ruleMistakes } from './rule-mistakes.js';
import { siblingsIn } from './siblings.js';

interface Site {
  readonly source: Source;
  readonly relations: readonly Relation[];
  readonly siblingOf: SiblingOf;
  /** The step is made of relations alone, so its settings are about rows and not about a file or a service. */
  readonly isRelational: boolean;
}

const has = ({ relations }: Site, ...kinds: Relation['kind'][]): boolean =>
  relations.some(({ kind }) => kinds.includes(kind));

const respelt = (scalar: Scalar, text: string): Scalar => ({ ...scalar, value: text, text });

function expressionMistakes(scalar: Scalar, { role }: Schema, site: Site): Mistake<Tree>[] {
  const { expression } = parseExpression(scalar.text);
  if (!expression) return [];
  const slips = formulaMistakes(expression, site.siblingOf).map((mistake) => ({
    ...mistake,
    at: spanWithin(site.source, scalar, mistake.at),
    wrong: { ...scalar, meaning: mistake.wrong },
  }));
  if (role !== 'condition') return slips;
  const always: Tree = { ...scalar, meaning: { kind: 'bool', value: true, at: expression.at } };
  return [{ ...leftOut('dropped', `the filter ${code(scalar.text)}`), at: scalar.at, wrong: always }, ...slips];
}

function choiceMistakes(scalar: Scalar, choices: readonly unknown[], name: string, site: Site): Mistake<Tree>[] {
  const { text, at } = scalar;
  if (has(site, 'join'))
    return (JOINS[text] ?? []).map((rival) => ({
      ...swapped('join', text, rival),
      sentence: `no case tells this ${code(text)} join from ${/^[aeiou]/.test(rival) ? 'an' : 'a'} ${code(rival)} join`,
      at,
      wrong: respelt(scalar, rival),
    }));
  return rivalsOf(text)
    .filter(({ rival }) => choices.includes(rival))
    .map(({ kind, rival }) => ({
      ...swapped(kind, text, rival, `as ${code(name)}`),
      at,
      wrong: respelt(scalar, rival),
    }));
}

function scalarMistakes(scalar: Scalar, schema: Schema, name: string, site: Site): Mistake<Tree>[] {
  const { role, many, type } = schema;
  const isComputedKey =
    takesFormulaKeys(schema) && site.relations.some(({ columns }) => columns.has(keyColumn(scalar.text)));
  if (isFormula(schema) || isComputedKey) return expressionMistakes(scalar, schema, site);
  if (role === 'type' && canonicalType(scalar.text)?.startsWith('decimal'))
    return [
      { ...swapped('type', scalar.text, 'float', `for ${code(name)}`), at: scalar.at, wrong: respelt(scalar, 'float') },
    ];
  if (role || many || !site.isRelational) return [];
  if (schema.enum) return choiceMistakes(scalar, schema.enum, name, site);
  // A parameter that takes nothing but text is a name or a format.
  const isValue = [type].flat().some((one) => one === 'integer' || one === 'number' || one === 'boolean');
  return isValue ? movedValue(scalar, 1, `for ${code(name)}`) : [];
}

function valueMistakes(tree: Tree, schema: Schema, name: string, site: Site): Mistake<Tree>[] {
  if (tree.kind === 'scalar') return tree.value === null ? [] : scalarMistakes(tree, schema, name, site);
  if (tree.kind === 'list') {
    const { items } = tree;
    if (schema.uniqueItems && has(site, 'sort')) return rankMistakes(tree, name);
    return (schema.many ? items : []).flatMap((item, index) =>
      within(valueMistakes(item, schema, name, site), (wrong) => ({ ...tree, items: items.with(index, wrong) })),
    );
  }
  const { entries } = tree;
  const { properties = {}, additionalProperties: others } = schema;
  return entries.flatMap((entry, index) => {
    const inner = Object.hasOwn(properties, entry.key) ? properties[entry.key] : others;
    if (typeof inner !== 'object') return [];
    const slips = within(valueMistakes(entry.value, inner, entry.key, site), (value) => ({
      ...tree,
      entries: entries.with(index, { ...entry, value }),
    }));
    if (!has(site, 'blanks') || entries.length === 1) return slips;
    const wrong = { ...tree, entries: entries.toSpliced(index, 1) };
    return [{ ...leftOut('dropped', `the fill of ${code(entry.key)}`), at: entry.keyAt, wrong }, ...slips];
  });
}

/** What a step does, if it is one that can be forgotten without any other step noticing. */
function purposeOf({ step }: LoweredStep, site: Site): string | undefined {
  const blanks = site.relations.find((relation) => relation.kind === 'blanks');
  if (blanks) return blanks.strategy === 'drop' ? 'the dropping of rows with blanks' : 'the filling of blanks';
  if (has(site, 'distinct')) return 'the removal of duplicates';
  // A written condition is left out by itself, since its step may do more.
  if (has(site, 'filter', 'limit'))
    return argumentsWithRole(step, 'condition').length > 0 ? undefined : 'the choice of rows';
  return has(site, 'sort') && !has(site, 'aggregate', 'window') ? 'the sort' : undefined;
}

/** A step that goes by whole rows is made to look at one column: the first, which is often a key, or the last. */
function narrowings({ step }: LoweredStep, { relations }: Site): Mistake<readonly Entry[]>[] {
  const whole = relations.find(
    (one) => (one.kind === 'distinct' && !one.keys) || (one.kind === 'blanks' && one.strategy === 'drop' && !one.names),
  );
  const [name] = Object.entries(step.declaration.parameters).find(([, { role }]) => role === 'column') ?? [];
  const columns = [...(whole?.columns.keys() ?? [])];
  if (!name || columns.length < 2) return [];
  return [columns[0]!, columns.at(-1)!].map((text) => ({
    kind: 'key',
    change: `all columns to ${code(text)}`,
    sentence: `no case tells going by all columns from going by ${code(text)} alone`,
    at: step.at,
    wrong: withParam(step.params, name, { kind: 'scalar', value: text, text, at: step.at }),
  }));
}

/** Without its `trim`, the step `name: trim(name)` would be refused. Its author would have left it out. */
function setsItself({ value }: Entry): boolean {
  const [only, more] = value.kind === 'map' ? value.entries : [];
  const meaning = only?.value.kind === 'scalar' ? only.value.meaning : undefined;
  return !more && meaning?.kind === 'column' && meaning.name === only?.key;
}

/** The slips in one step. They follow from its relations and from its parameters' roles, whichever node it is. */
export function stepMistakes(lowered: LoweredStep, source: Source): Mistake<Step>[] {
  const { step, relation } = lowered;
  const { parameters, effect, own } = step.declaration;
  if (own) return [];
  const placed: Step = { ...step, positional: undefined };
  const ofRules = within(ruleMistakes(step), (params) => ({ ...placed, params }));
  // A check that quarantines nothing changes no result, so no output can hold it.
  if (effect === 'check' && !quarantines(step)) return ofRules;
  const relations = relationsIn(relation);
  const isRelational = !relations.some((one) => 'module' in one);
  const site = { source, relations, isRelational, siblingOf: siblingsIn(relation) };
  const given: Tree = { kind: 'map', entries: step.params, at: step.paramsAt };

  const ofValues = Object.entries(parameters).flatMap(([name, schema]) => {
    if (OF_WHOLE_TABLE.includes(name)) return [];
    const value = schema.default as Scalar['value'] | undefined;
    const tree: Tree | undefined =
      field(given, name) ??
      (value === undefined ? undefined : { kind: 'scalar', value, text: String(value), at: step.at });
    return within(tree ? valueMistakes(tree, schema, name, site) : [], (wrong) => withParam(step.params, name, wrong));
  });
  const hasKeys =
    isRelational && effect !== 'check' && has(site, 'sort', 'aggregate', 'window', 'distinct', 'join', 'blanks');
  const ofKeys = hasKeys ? keyMistakes(step, has(site, 'join'), site.siblingOf) : [];
  const purpose = isRelational && effect !== 'check' ? purposeOf(lowered, site) : undefined;
  const idle: Step = { ...placed, isLeftOut: true };
  return [
    ...ofRules,
    ...(purpose ? [{ ...leftOut('dropped', purpose), at: step.at, wrong: idle }] : []),
    ...within([...ofValues, ...ofKeys, ...(effect === 'check' ? [] : narrowings(lowered, site))], (params) =>
      params.some(setsItself) ? idle : { ...placed, params },
    ),
  ];
}
