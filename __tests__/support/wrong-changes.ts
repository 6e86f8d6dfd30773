// Wrong changes of a plan, as edits of its JSON. They were written without sight of src/strength, and share no code with it,
// so that `strengthen` can be measured on mistakes that it was not built to look for.
import * as fc from 'fast-check';
import type { Shape } from '../../src/plan/shape.js';
import { normalised } from './mutants.js';

export interface WrongChange {
  readonly kind: string;
  readonly description: string;
  readonly plan: object;
}

type Edit = [kind: string, value: any];
type Columns = ReadonlyMap<string, string>;

/** Words that get taken for one another, in formulas and as the values of parameters. */
const CONFUSED = [
  'sum mean max min median',
  'count count_distinct',
  'count nunique',
  'first last',
  'any all',
  'round floor ceil',
  'upper lower title',
  'contains starts_with ends_with',
  'left right',
  'pad_left pad_right',
  'trim squish',
  'is_blank not_blank',
  'least greatest',
  'year month day',
  'hour minute',
  'day week month',
  'row_number rank dense_rank',
  'lag lead',
  'fill_down fill_up',
  'running_sum running_max',
  'to_int to_float',
  'int float str',
  'inner left outer',
  'semi anti',
  'replace append',
].map((group) => group.split(' '));
const OPERATORS: Record<string, string[]> = {
  '>': ['>=', '<', '=='],
  '>=': ['>', '=='],
  '<': ['<=', '>', '!='],
  '<=': ['<', '=='],
  '==': ['!=', '>='],
  '!=': ['==', '>'],
  '+': ['-'],
  '-': ['+'],
  '*': ['+', '/'],
  '/': ['*', '//'],
  and: ['or'],
  or: ['and'],
  in: ['not in'],
  not: [''],
};
const TOKEN = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`[^`]*`|\d+(?:\.\d+)?|[A-Za-z_]\w*|[<>=!]=|\/\/|[-+*/<>]/g;
/** Another file or table is not a subtle mistake. */
const PLACES = /path$|^table_name$|^connection_string$|^route$|^port$|^api_key/;
/** What someone might set without need. */
const EXTRAS: Record<string, object[]> = {
  DataSorter: [{ ascending: false }, { as_text: true }],
  TopN: [{ ties: true }],
  DataDeduplicator: [{ keep: 'last' }, { keep: 'none' }],
  DataFrameJoin: [{ how: 'left' }],
};

const confusedWith = (word: string) => [
  ...new Set(CONFUSED.filter((group) => group.includes(word)).flatMap((group) => group.filter((one) => one !== word))),
];
const otherNumbers = (value: number) => [value + 1, value - 1, value * 10 || 10].map((one) => +one.toPrecision(12));

function siblings(name: string, columns: Columns) {
  if (!columns.has(name)) return [];
  return [...columns].filter(([other, type]) => other !== name && type === columns.get(name)).map(([other]) => other);
}

function tokenEdits(token: string, isCall: boolean, columns: Columns): Edit[] {
  const each = (kind: string, values: unknown[]) => values.map((value): Edit => [kind, String(value)]);
  if (Object.hasOwn(OPERATORS, token)) return each('operator', OPERATORS[token]);
  if (/^\d/.test(token)) return each('constant', otherNumbers(Number(token)));
  // A call without its name leaves its argument in brackets.
  if (isCall) return each('function', [...confusedWith(token), '']);
  if (/^['"]/.test(token)) {
    const text = token.slice(1, -1);
    const otherCase = text === text.toLowerCase() ? text.toUpperCase() : text.toLowerCase();
    const others = confusedWith(text).length > 0 ? confusedWith(text) : [otherCase, text.slice(0, -1)];
    return each(
      'text',
      others.map((other) => token[0] + other + token[0]),
    );
  }
  return each(
    'column',
    siblings(token.replaceAll('`', ''), columns).map((name) => `\`${name}\``),
  );
}

function formulaEdits(formula: string, columns: Columns): Edit[] {
  const tokens = [...formula.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    const rest = formula.slice(index + token.length);
    return tokenEdits(token, rest.startsWith('('), columns).map(([kind, other]): Edit => [
      kind,
      formula.slice(0, index) + other + rest,
    ]);
  });
  const halves = [...formula.matchAll(/ (and|or) /g)].flatMap(({ 0: word, index }): Edit[] => [
    ['half a condition', formula.slice(0, index)],
    ['half a condition', formula.slice(index + word.length)],
  ]);
  return [...tokens, ...halves];
}

function queryEdits(query: string): Edit[] {
  const words = [
    query.replace(/\bSELECT\b/i, 'SELECT DISTINCT'),
    query.replace(/ DESC\b/i, ''),
    query.replace(/\bSUM\(/i, 'MAX('),
    query.replace(/\bAND\b/i, 'OR'),
    query.replace(/ WHERE .*?(?= GROUP| ORDER|$)/i, ''),
    query.replace(/([<>])(=?)/, (_, sign, equal) => (equal ? sign : `${sign}=`)),
    query.replace(/\b\d+\b/, (digits) => String(Number(digits) + 1)),
  ];
  return words.map((other) => ['SQL', other]);
}

function valueEdits(value: any, columns: Columns, isFormula: boolean): Edit[] {
  if (typeof value === 'boolean') return [['parameter', !value]];
  if (typeof value === 'number') return otherNumbers(value).map((other) => ['constant', other]);
  if (typeof value === 'string') {
    if (columns.has(value)) return siblings(value, columns).map((other) => ['column', other]);
    return isFormula ? formulaEdits(value, columns) : confusedWith(value).map((other) => ['parameter', other]);
  }
  if (Array.isArray(value))
    return value.flatMap((item, index): Edit[] => [
      ...valueEdits(item, columns, isFormula).map(([kind, other]): Edit => [kind, value.with(index, other)]),
      ...(value.length > 1 ? [['dropped item', value.toSpliced(index, 1)] as Edit] : []),
      ...(index === 1 ? [['swapped items', [item, value[0], ...value.slice(2)]] as Edit] : []),
    ]);
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    valueEdits(inner, columns, isFormula).map(([kind, other]): Edit => [kind, { ...value, [key]: other }]),
  );
}

function parameterEdits(type: string, params: any, columns: Columns): Edit[] {
  const edits = Object.entries<any>(params)
    .filter(([key]) => !PLACES.test(key))
    .flatMap(([key, value]): Edit[] => {
      const isFormula = ['condition', 'aggregates'].includes(key) || (type === 'ColumnCalculator' && key === 'columns');
      const others = key === 'query' ? queryEdits(value) : valueEdits(value, columns, isFormula);
      return [
        ...others.map(([kind, other]): Edit => [kind, { ...params, [key]: other }]),
        ['dropped parameter', { ...params, [key]: undefined }],
      ];
    });
  const [first] = columns.keys();
  const narrowed = { DataDeduplicator: { subset: first }, NullHandler: { columns: first } }[type];
  const extras = [...(EXTRAS[type] ?? []), ...(narrowed ? [narrowed] : [])];
  return [...edits, ...extras.map((extra): Edit => ['added parameter', { ...extra, ...params }])];
}

function graphEdits(plan: any, id: string): Edit[] {
  const edges: string[][] = plan.edges;
  const inputsOf = (step: string) => edges.filter(([, to]) => to === step).map(([from]) => from);
  const [inputs, users] = [inputsOf(id), edges.filter(([from]) => from === id).map(([, to]) => to)];
  const rewired = (change: (name: string) => string, only: (edge: string[]) => boolean = () => true) => ({
    ...plan,
    edges: edges.map((edge) => (only(edge) ? edge.map(change) : edge)),
  });
  const trade = (a: string, b: string) => (name: string) => (name === a ? b : name === b ? a : name);
  if (inputs.length === 2) return [['swapped inputs', rewired(trade(inputs[0], inputs[1]), ([, to]) => to === id)]];
  if (inputs.length !== 1 || users.length === 0) return [];
  const without = {
    ...plan,
    nodes: plan.nodes.filter((node: any) => node.id !== id),
    edges: edges.filter(([, to]) => to !== id).map(([from, to]) => [from === id ? inputs[0] : from, to]),
    parameters: { ...plan.parameters, [id]: undefined },
  };
  const canSwap = users.length === 1 && inputsOf(users[0]).length === 1 && edges.some(([from]) => from === users[0]);
  return [['dropped step', without], ...(canSwap ? [['swapped steps', rewired(trade(id, users[0]))] as Edit] : [])];
}

/** At most `most` changes, drawn from each kind in turn, so that a wide table's columns do not crowd out the rest. */
export async function wrongChanges(
  original: object | string,
  shapes: ReadonlyMap<string, Shape>,
  most: number,
  seed = 1,
) {
  const plan = normalised(original);
  const all = plan.nodes.flatMap(({ id, type }: any): WrongChange[] => {
    const inputs = plan.edges.filter(([, to]: string[]) => to === id);
    const columns = new Map<string, string>(
      inputs.flatMap(([from]: string[]) =>
        [...(shapes.get(from)?.columns ?? [])].map(([name, one]) => [name, one.type]),
      ),
    );
    return [
      ...parameterEdits(type, plan.parameters[id] ?? {}, columns).map(([kind, params]) => ({
        kind,
        description: `${id} (${type}): ${JSON.stringify(plan.parameters[id])} to ${JSON.stringify(params)}`,
        plan: { ...plan, parameters: { ...plan.parameters, [id]: params } },
      })),
      ...graphEdits(plan, id).map(([kind, other]) => ({ kind, description: `${id} (${type})`, plan: other })),
    ];
  });
  const distinct = new Map<string, WrongChange>(all.map((one: WrongChange) => [JSON.stringify(one.plan), one]));
  distinct.delete(JSON.stringify(plan));
  const order = fc.shuffledSubarray([...distinct.values()], { minLength: distinct.size });
  const [shuffled] = await fc.sample(order, { seed, numRuns: 1 });
  return [...Map.groupBy(shuffled, ({ kind }) => kind).values()]
    .flatMap((group) => group.map((change, turn) => ({ change, turn })))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, most)
    .map(({ change }) => change);
}
