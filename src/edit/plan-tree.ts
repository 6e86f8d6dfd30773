import { FILE_START } from '../diagnostics/diagnostic.js';
import { edgeEnds } from '../parse/graph-edges.js';
import { HEADER_KEYS } from '../parse/header.js';
import { jsonTree } from '../parse/json-tree.js';
import type { Plan, Step } from '../plan/plan.js';
import { printJson } from '../plan/print-json.js';
import { type Entry, field, type List, type Mapping, type Scalar, type Tree } from '../plan/tree.js';

const at = FILE_START;
const word = (text: string): Scalar => ({ kind: 'scalar', value: text, text, at });
const list = (items: readonly Tree[]): List => ({ kind: 'list', items, at });
const map = (entries: readonly Entry[]): Mapping => ({ kind: 'map', entries, at });
const entry = (key: string, value: Tree): Entry => ({ key, keyAt: at, value });
const itemsOf = (tree: Tree | undefined): readonly Tree[] => (tree?.kind === 'list' ? tree.items : []);
const entriesOf = (tree: Tree | undefined): readonly Entry[] => (tree?.kind === 'map' ? tree.entries : []);
const inputsOf = (step: Step | undefined): string => JSON.stringify(step?.inputs.map(({ name }) => name));

/** Sets a key in its place, or adds it before the first of `before`, or else last. With no value, removes it. */
function withField(tree: Mapping, key: string, value: Tree | undefined, before: readonly string[] = []): Mapping {
  const place = tree.entries.findIndex((one) => one.key === key);
  const added = value ? [entry(key, value)] : [];
  if (place >= 0) return map(tree.entries.toSpliced(place, 1, ...added));
  const next = tree.entries.findIndex((one) => before.includes(one.key));
  return map(tree.entries.toSpliced(next >= 0 ? next : tree.entries.length, 0, ...added));
}

/** The plan's header, with what has not changed as `old` spells it. */
export function withHeader(old: Mapping, earlier: Plan, plan: Plan): Mapping {
  const [was, is] = [earlier, plan].map((one) => jsonTree(printJson({ ...one, steps: [] })));
  const stated = (tree: Tree | undefined, key: string): string =>
    JSON.stringify(field(tree, key), (name, value: unknown) => (name === 'at' || name === 'keyAt' ? undefined : value));
  const variables = entriesOf(field(is, 'variables')).map(({ key, value }) => {
    const isSame = stated(field(was, 'variables'), key) === stated(field(is, 'variables'), key);
    return entry(key, isSame ? field(field(old, 'variables'), key)! : value);
  });
  return HEADER_KEYS.filter((key) => stated(was, key) !== stated(is, key)).reduce(
    (tree, key) =>
      withField(tree, key, key === 'variables' ? map(variables) : field(is, key), ['nodes', 'edges', 'parameters']),
    old,
  );
}

/** The edges into a step stay while its inputs do. New ones are written like the first, where the first one went. */
function edgesOf(old: readonly Tree[], earlier: ReadonlyMap<string, Step>, { steps }: Plan): Tree[] {
  const stable = new Set(steps.filter((step) => inputsOf(step) === inputsOf(earlier.get(step.id))).map(({ id }) => id));
  const [first] = old;
  const edge = (from: string, to: string): Tree => {
    if (first?.kind === 'scalar') return word(`${from} -> ${to}`);
    if (first?.kind !== 'map') return list([word(from), word(to)]);
    return map(first.entries.map(({ key }) => entry(key, word(key === 'from' || key === 'source' ? from : to))));
  };
  const ends = (tree: Tree): string[] => edgeEnds(tree)!.map(({ text }) => text);
  const stays = (tree: Tree): boolean => ends(tree).every((id, index) => (index === 0 ? earlier : stable).has(id));
  const kept = old.filter(stays);
  const drawn = new Set(
    kept.flatMap((tree) => ends(tree).flatMap((to, index, all) => (index > 0 ? [`${all[index - 1]}\n${to}`] : []))),
  );
  const added = steps.flatMap(({ id, inputs }) =>
    inputs.filter(({ name }) => !drawn.has(`${name}\n${id}`)).map(({ name }) => edge(name, id)),
  );
  const place = old.findIndex((tree) => !stays(tree));
  return kept.toSpliced(place >= 0 ? place : kept.length, 0, ...added);
}

/** The document of a plan, in the shape that the `old` document gave the `earlier` plan. */
export function planTree(old: Mapping, earlier: Plan, plan: Plan): Mapping {
  const before = new Map(earlier.steps.map((step) => [step.id, step]));
  const items = new Map(itemsOf(field(old, 'nodes')).map((item) => [item.at.start, item]));
  const section = field(old, 'parameters');
  const apart = new Map<string, Tree>();

  function item(step: Step): Tree {
    const was = before.get(step.id);
    const written = was && items.get(was.at.start);
    const inline = ['params', 'parameters'].find((key) => field(written, key));
    const isApart = !inline && entriesOf(section).length > 0;
    const params = step.params.length > 0 || was?.params.length === 0 ? map(step.params) : undefined;
    if (isApart && params && (step.params.length > 0 || field(section, step.id))) apart.set(step.id, params);
    const hasParams = !isApart && (!!inline || step.params.length > 0);
    const hasInput = plan.isChain ? step.namesInputs : was?.namesInputs;
    if (written?.kind === 'scalar' && was?.node === step.node && !hasParams && !hasInput) return written;

    let tree = written?.kind === 'map' ? written : map([entry('id', word(step.id))]);
    if (was?.node !== step.node || tree !== written) {
      if (!field(tree, 'id') && !field(tree, 'name')) tree = withField(tree, 'id', word(step.id), ['type']);
      tree = withField(tree, 'type', word(step.node));
    }
    if (!hasInput || !was?.namesInputs || inputsOf(was) !== inputsOf(step)) {
      const names = step.inputs.map(({ name }) => word(name));
      const input = names.length === 1 ? names[0] : list(names);
      tree = withField(tree, 'input', hasInput ? input : undefined, ['params', 'parameters']);
    }
    return hasParams ? withField(tree, inline ?? 'params', params) : tree;
  }

  // The steps of a graph are in their running order, which need not be that of the text.
  const isSameOrder = plan.steps.every(({ id }, index) => id === earlier.steps[index]?.id);
  const place = ({ id }: Step): number => (isSameOrder ? before.get(id)!.at.start : 0);
  let tree = withField(old, 'nodes', list(plan.steps.toSorted((a, b) => place(a) - place(b)).map(item)));
  if (!plan.isChain) tree = withField(tree, 'edges', list(edgesOf(itemsOf(field(old, 'edges')), before, plan)));
  if (entriesOf(section).length > 0) {
    const ids = new Set([...entriesOf(section).map(({ key }) => key), ...apart.keys()]);
    tree = withField(
      tree,
      'parameters',
      map([...ids].filter((id) => apart.has(id)).map((id) => entry(id, apart.get(id)!))),
    );
  }
  return withHeader(tree, earlier, plan);
}
