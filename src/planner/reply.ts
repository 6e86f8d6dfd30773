import { FILE_START, type Source } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { parseDocument } from '../parse/document.js';
import { parsePlan } from '../parse/parse-plan.js';
import { asChain, withChain } from '../parse/step-inputs.js';
import type { Plan, Step, Variable } from '../plan/plan.js';
import { printLtp } from '../plan/print-ltp.js';
import { type Entry, field, isNull, jsonOf, type Scalar, textOf, type Tree } from '../plan/tree.js';
import type { Registry, Schema } from '../registry/declaration.js';
import { snakeCase } from '../registry/read-declaration.js';
import { jsonIn, unfenced } from './dialogue.js';
import { mainParameters } from './reply-schema.js';
import { variableAsReply, variablesIn, withEarlier, withoutSecrets } from './reply-variables.js';

const STEP_KEYS = ['node', 'id', 'inputs', 'options'];
const MOST_ASSUMPTIONS = 10;
const LONGEST_ASSUMPTION = 300;

function scalars(tree: Tree | undefined): Scalar[] {
  return (tree?.kind === 'list' ? tree.items : tree ? [tree] : []).filter(
    (item): item is Scalar => item.kind === 'scalar' && !isNull(item),
  );
}

/** The entry that a `{"name", "value"}` stands for. */
function entryIn(tree: Tree): Entry | undefined {
  const [key, value] = [textOf(field(tree, 'name')), field(tree, 'value')];
  const isPair = tree.kind === 'map' && tree.entries.length === 2;
  return isPair && key !== undefined && value ? { key, keyAt: tree.at, value } : undefined;
}

/** Undoes what strict mode asks for: lists of names and values become maps again, and nulls go. */
function relaxed(tree: Tree, schema: Schema = {}): Tree {
  const { many, properties } = schema;
  const values = typeof schema.additionalProperties === 'object' ? schema.additionalProperties : undefined;
  const mapOf = (entries: readonly Entry[]): Tree => ({
    kind: 'map',
    at: tree.at,
    entries: entries
      .filter(({ value }) => !properties || !isNull(value))
      .map((entry) => ({ ...entry, value: relaxed(entry.value, properties?.[entry.key] ?? values) })),
  });
  if (tree.kind === 'scalar') return tree;
  if (tree.kind === 'map') {
    const entry = many ? entryIn(tree) : undefined;
    return entry ? mapOf([entry]) : properties ? mapOf(tree.entries) : tree;
  }
  if (many) return { ...tree, items: tree.items.map((item) => relaxed(item, schema)) };
  const entries = tree.items.flatMap((item) => entryIn(item) ?? []);
  return entries.length === tree.items.length && (entries.length > 0 || values) ? mapOf(entries) : tree;
}

/** A step's keys, with those under `options` among them. */
function flattened(item: Tree): Tree {
  const options = field(item, 'options');
  const maps = [item, ...(options?.kind === 'list' ? options.items : options ? [options] : [])];
  const entries = new Map(
    maps.flatMap((map) => entryIn(map) ?? (map.kind === 'map' ? map.entries : [])).map((entry) => [entry.key, entry]),
  );
  return { kind: 'map', entries: [...entries.values()], at: item.at };
}

/** A list of steps, where each takes those before it unless it says otherwise. Steps of the earlier plan keep their ids. */
function chain(items: readonly Tree[], registry: Registry, earlier: readonly Step[]): Step[] {
  const taken = new Set(items.map((item) => textOf(field(item, 'id'))));
  const steps: Step[] = [];
  for (const item of items) {
    const { at } = item;
    const node = textOf(field(item, 'node')) ?? '';
    const declaration = registry.node(node);
    let id = textOf(field(item, 'id')) || earlier.find((step) => step.node === node && !taken.has(step.id))?.id;
    for (let number = 1; !id; number += 1) {
      const candidate = (snakeCase(node) || 'step') + (number > 1 ? `_${number}` : '');
      if (!taken.has(candidate)) id = candidate;
    }
    taken.add(id);
    const named = scalars(field(item, 'inputs')).map(({ text }) => text);
    const loose = steps.filter((step) => !steps.some(({ inputs }) => inputs.some(({ name }) => name === step.id)));
    // A reader comes after a step that writes the very file that it reads.
    const path = textOf(field(item, 'file_path') ?? field(item, 'db_path'));
    const writer = loose.findLast(({ params }) =>
      params.some(({ key, value }) => ['output_path', 'db_path'].includes(key) && textOf(value) === path),
    );
    const implied =
      declaration?.input.min === 0 && writer
        ? [writer]
        : loose.slice(Math.max(0, loose.length - (declaration?.input.min ?? 1)));
    const sources = named.length > 0 ? named : implied.map((step) => step.id);
    const whole = relaxed(item, { properties: declaration?.parameters ?? {} });
    const params = whole.kind === 'map' ? whole.entries.filter(({ key }) => !STEP_KEYS.includes(key)) : [];
    steps.push({
      id,
      output: id,
      node,
      at,
      nodeAt: at,
      paramsAt: at,
      params,
      inputs: sources.map((name) => ({ name, at })),
    });
  }
  return steps;
}

/** A model brings no code that would run unconfined. */
function writtenPlan(source: Source, earlier: Plan | undefined, declared: readonly Variable[] = []): Plan | string {
  const { plan, faults } = parsePlan(source);
  // Printing what was read would drop a dangling edge or stray parameters, and so hide the fault.
  const lost = faults.find(({ code }) => code !== 'ORPHAN_NODE' && code !== 'CYCLE_DETECTED');
  if (!plan || lost) return `The plan cannot be read. ${lost?.message}`;
  if (plan.glueCode) return 'The plan has glue_code, which only a person may write.';
  return { ...plan, variables: withEarlier([...plan.variables, ...declared], earlier?.variables) };
}

function codeIn({ steps }: Pick<Plan, 'steps'>): string[] {
  const running = steps.filter(({ node }) => node.replace('_', '').toLowerCase() === 'execcode');
  return running
    .flatMap(({ params, positional = [] }) => [...positional, ...params.map(({ value }) => value)])
    .map(jsonOf);
}

export function planInReply(reply: string, registry: Registry, earlier?: Plan): Plan | string {
  const plan = readReply(reply, registry, earlier);
  const known = earlier ? codeIn(earlier) : [];
  if (typeof plan === 'string') return plan;
  if (codeIn(plan).some((code) => !known.includes(code)))
    return 'The plan has new code for EXEC_CODE, which only a person may write.';
  // A plan that was written without edges stays so.
  return earlier?.isChain ? asChain(plan, registry) : plan;
}

function fieldIn(reply: string, key: string): Tree | undefined {
  const { tree } = parseDocument({ file: 'reply.json', text: jsonIn(reply) });
  return tree && field(tree, key);
}

export function hasNoSteps(reply: string): boolean {
  const steps = fieldIn(reply, 'steps');
  return steps?.kind === 'list' && steps.items.length === 0;
}

/** What the model says that it assumed where the task was silent. It is the model's text, so a report must escape it. */
export function assumptionsIn(reply: string): string[] {
  const sentences = scalars(fieldIn(reply, 'assumptions')).map(({ text }) => text.replace(/\s+/g, ' ').trim());
  return [...new Set(sentences)]
    .filter(Boolean)
    .slice(0, MOST_ASSUMPTIONS)
    .map((text) => (text.length > LONGEST_ASSUMPTION ? `${text.slice(0, LONGEST_ASSUMPTION)}…` : text));
}

/** The plan in a reply, or why there is none. A reply in the paper's shape is taken too. */
function readReply(reply: string, registry: Registry, earlier?: Plan): Plan | string {
  const ltp = /^PLAN_START\b[^]*^PLAN_END|^\s*S\d+:[^]*/m.exec(unfenced(reply))?.[0];
  if (ltp) return writtenPlan({ file: 'reply.ltp', text: ltp }, earlier);
  const source = { file: 'reply.json', text: jsonIn(reply) };
  const { tree, fault } = parseDocument(source);
  if (!tree) return `The reply holds no plan. ${fault.message} It began: ${quote(reply)}`;

  const list = field(tree, 'steps');
  if (list?.kind === 'list') {
    const declared = variablesIn(field(tree, 'variables'));
    if (typeof declared === 'string') return declared;
    const lines = list.items.flatMap((item) => scalars(field(item, 'lines'))).map(({ text }) => text);
    if (lines.length > 0 && list.items.some((item) => !field(item, 'lines')))
      return 'The plan has LTP beside other steps. Write all of it as steps, or all of it as the lines of one LTP step.';
    if (lines.length > 0) return writtenPlan({ file: 'reply.ltp', text: lines.join('\n') }, earlier, declared);
    const items = list.items.map(flattened);
    const missing = items.filter((item) => textOf(field(item, 'node')) === 'Missing');
    const flags = missing
      .map((item) => `MISSING_NODE: ${textOf(field(item, 'does')) ?? ''}`)
      .map((text): Scalar => ({ kind: 'scalar', value: text, text, at: FILE_START }));
    const steps = chain(
      items.filter((item) => !missing.includes(item)),
      registry,
      earlier?.steps ?? [],
    );
    const variables = withEarlier(declared, earlier?.variables);
    return { steps, variables, flags: [...flags, ...scalars(field(tree, 'flags'))] };
  }
  return writtenPlan(source, earlier);
}

/** A plan in the form that replies take. */
export function asReply(plan: Plan, registry: Registry, withIds: boolean): string {
  const { steps, flow } = withChain(plan, registry);
  const variables = withoutSecrets(plan.variables);
  if (flow) return printLtp({ steps, flow, variables, flags: [] });
  const pair = ({ key, value }: Entry): string => `${JSON.stringify(key)}:${jsonOf(value)}`;
  const printed = steps.map(({ id, node, params, inputs }, index) => {
    const declaration = registry.node(node);
    const main = declaration ? mainParameters(declaration).flat() : [];
    const isChained = inputs.length === 0 || (inputs.length === 1 && inputs[0]!.name === steps[index - 1]?.id);
    const isNamed =
      withIds ||
      steps.some(
        (other, place) =>
          other.inputs.some(({ name }) => name === id) && (place !== index + 1 || other.inputs.length > 1),
      );
    const options = [
      ...params
        .filter(({ key }) => !main.includes(key))
        .map(({ key, value }) => `"name":${JSON.stringify(key)},"value":${jsonOf(value)}`),
      ...(isNamed ? [`"id":${JSON.stringify(id)}`] : []),
      ...(isChained ? [] : [`"inputs":${JSON.stringify(inputs.map(({ name }) => name))}`]),
    ];
    const more = `"options":[${options.map((one) => `{${one}}`).join(',')}]`;
    return `{${[`"node":${JSON.stringify(node)}`, ...params.filter(({ key }) => main.includes(key)).map(pair), more].join(',')}}`;
  });
  const declared = variables.length > 0 ? `"variables":[${variables.map(variableAsReply).join(',')}],` : '';
  return `{${declared}"steps":[${printed.join(',')}]}`;
}
