import { count } from '../diagnostics/wording.js';
import type { NamedColumns, Reading } from '../plan/shape.js';
import type { Table } from '../plan/table.js';
import { readFiles } from '../run/inspect.js';
import type { Runner } from '../run/runner.js';
import type { Criterion, FixtureCase } from '../workspace/cases.js';

export { describeRows, describeTable, type Excerpt, maskText, PROFILED_ROWS } from './profile.js';

const MOST_FILES = 20;
const MOST_COLUMNS = 200;
const LONGEST_CELL = 60;

/** A visible case as a model may see it. Without `values`, it holds no cell. */
export interface Seen {
  readonly fixture: FixtureCase;
  readonly inputs: ReadonlyMap<string, Reading>;
  readonly expected: ReadonlyMap<string, Reading>;
  readonly values: boolean;
}

export async function see(runner: Runner, fixture: FixtureCase, values: boolean): Promise<Seen> {
  const [inputs, expected] = await Promise.all(
    [fixture.inputs, fixture.expected].map((files) => readFiles(runner, { ...fixture, inputs: files }, MOST_FILES)),
  );
  return { fixture, inputs: inputs!, expected: expected!, values };
}

function describeColumns(columns: NamedColumns, values: boolean): string {
  const one = ([name, { type, choices }]: NamedColumns[number]): string =>
    `${/\W/.test(name) ? `\`${name}\`` : name} ${type}${values && choices ? ` (${choices.join('|')})` : ''}`;
  return columns.slice(0, MOST_COLUMNS).map(one).join(', ');
}

function describeFile(name: string, { columns, tables, error }: Reading, values: boolean): string {
  if (tables)
    return `${name}: ${tables.map(([table, inner]) => `table ${table} (${describeColumns(inner, values)})`).join(', ')}`;
  return `${name}: ${columns ? describeColumns(columns, values) : values && error ? `not read with the defaults: ${error}` : 'columns unknown'}`;
}

/** The names and types of the inputs' columns, and the names of the expected ones. */
export function describeInputs(cases: readonly Seen[]): string {
  const first = (side: 'inputs' | 'expected'): [string, Reading][] => [
    ...new Map(cases.toReversed().flatMap((one) => [...one[side]])),
  ];
  const values = cases.every((one) => one.values);
  const inputs = first('inputs').map(([name, reading]) => describeFile(name, reading, values));
  const outputs = first('expected').map(
    ([name, { columns = [] }]) => `${name}: ${columns.map(([column]) => column).join(', ')}`,
  );
  return [
    inputs.length > 0 && `Inputs:\n${inputs.join('\n')}`,
    outputs.length > 0 && `Expected outputs:\n${outputs.join('\n')}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function csvText({ columns, rows }: Pick<Table, 'columns' | 'rows'>): string {
  const cell = (text: string): string => (/[",\n]/.test(text) ? JSON.stringify(text) : text).slice(0, LONGEST_CELL);
  return [columns, ...rows].map((row) => row.slice(0, MOST_COLUMNS).map(cell).join(',')).join('\n');
}

function describeCriterion(criterion: Criterion): string[] {
  if (criterion.type === 'file_row_count') return [`${criterion.path} has ${count(criterion.expected, 'row')}`];
  if (criterion.type === 'file_has_column') return [`${criterion.path} has the column ${criterion.column}`];
  return criterion.type === 'file_column_sorted' ? [`${criterion.path} is sorted by ${criterion.column}`] : [];
}

/** A case with the first rows of its files, to be worked through by hand. */
export function describeCase({ fixture, inputs, expected, values }: Seen): string {
  const file =
    (role: string) =>
    ([name, { height, columns = [], head = [] }]: [string, Reading]) =>
      `${role} ${name}, ${count(height ?? 0, 'row')}:\n${csvText({ columns: columns.map(([column]) => column), rows: values ? head : [] })}`;
  const criteria = fixture.settings.success_criteria.flatMap(describeCriterion);
  return [
    `The case ${fixture.name}.`,
    ...[...inputs].map(file('Input')),
    ...[...expected].map(file('Expected')),
    ...(criteria.length > 0 ? [`Expected: ${criteria.join('; ')}.`] : []),
  ].join('\n');
}
