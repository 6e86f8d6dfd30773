import { count } from '../diagnostics/wording.js';
import { type Reading, typeName } from '../plan/shape.js';
import type { Table } from '../plan/table.js';
import { readFiles } from '../run/inspect.js';
import type { Runner } from '../run/runner.js';
import type { Criterion, FixtureCase } from '../workspace/cases.js';
import { columnList, describeRows, describeTable, type Excerpt, maskText, PROFILED_ROWS } from './profile.js';

export { describeRows, describeTable, type Excerpt, maskText, PROFILED_ROWS } from './profile.js';

const MOST_FILES = 20;
/** The rows of a case that is worked through by hand. */
const WORKED_ROWS = 12;
/** In characters. Past the first, an input has only its columns, and past the second only its name. */
const [PROFILES_ROOM, COLUMNS_ROOM] = [16_000, 24_000];

/** A visible case as a model may see it. Without `values`, it is shown no cell. */
export interface Seen {
  readonly fixture: FixtureCase;
  readonly inputs: ReadonlyMap<string, Reading>;
  readonly expected: ReadonlyMap<string, Reading>;
  readonly values: boolean;
}

export async function see(runner: Runner, fixture: FixtureCase, values: boolean): Promise<Seen> {
  const [inputs, expected] = await Promise.all(
    [fixture.inputs, fixture.expected].map((files) =>
      readFiles(runner, { ...fixture, inputs: files }, MOST_FILES, PROFILED_ROWS),
    ),
  );
  return { fixture, inputs: inputs!, expected: expected!, values };
}

/** Each file, sheet and database table by itself. */
function tablesIn(files: Iterable<readonly [string, Reading]>): (readonly [string, Reading])[] {
  return [...files].flatMap(
    ([name, reading]) =>
      reading.parts?.map(
        ([part, inner]) => [`${name}, ${reading.tables ? 'table' : 'sheet'} ${part}`, inner] as const,
      ) ?? [[name, reading] as const],
  );
}

function excerptOf({ columns = [], head = [], height, isCut }: Reading): Excerpt {
  return { columns: columns.map(([name, type]) => ({ name, type: typeName(type) })), rows: head, height, isCut };
}

/** The tables whose personal cells a message about these cases may quote. */
export function excerptsOf(cases: readonly Seen[]): Excerpt[] {
  return cases.flatMap(({ inputs, expected }) => tablesIn([...inputs, ...expected]).map(([, one]) => excerptOf(one)));
}

function describeInput(name: string, reading: Reading, values: boolean, used: number): string {
  if (used > COLUMNS_ROOM) return name;
  if (!reading.columns)
    return `${name}: ${values && reading.error ? `not read with the defaults: ${maskText(reading.error, [])}` : 'columns unknown'}`;
  const table = excerptOf(reading);
  return used > PROFILES_ROOM ? `${name}: ${columnList(table.columns)}` : describeTable(name, table, values);
}

/** A profile of each input, from the case in which it has the most rows, and the names of the expected columns. */
export function describeInputs(cases: readonly Seen[]): string {
  const largest = (side: 'inputs' | 'expected'): (readonly [string, Reading])[] =>
    [...Map.groupBy(tablesIn(cases.flatMap((one) => [...one[side]])), ([name]) => name).values()].map((alike) =>
      alike.reduce((best, one) => ((one[1].height ?? -1) > (best[1].height ?? -1) ? one : best)),
    );
  const values = cases.every((one) => one.values);
  const inputs = largest('inputs').reduce(
    (text, [name, reading]) => `${text}\n${describeInput(name, reading, values, text.length)}`,
    '',
  );
  const outputs = largest('expected').map(
    ([name, { columns = [] }]) => `${name}: ${columnList(columns.map(([column]) => ({ name: column })))}`,
  );
  const variables = [...new Set(cases.flatMap(({ fixture }) => Object.keys(fixture.settings.variables)))];
  return [
    inputs && `Inputs:${inputs}`,
    outputs.length > 0 && `Expected outputs:\n${outputs.join('\n')}`,
    variables.length > 0 && `The cases set these variables, which the plan must declare: ${variables.join(', ')}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function csvText({ columns, rows }: Pick<Table, 'columns' | 'rows'>): string {
  return describeRows({ columns: columns.map((name) => ({ name })), rows }, rows.length);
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
    ([name, reading]: readonly [string, Reading]) =>
      `${role} ${name}, ${count(reading.height ?? 0, 'row')}:\n${describeRows(excerptOf(reading), values ? WORKED_ROWS : 0)}`;
  const criteria = fixture.settings.success_criteria.flatMap(describeCriterion);
  return [
    `The case ${fixture.name}.`,
    ...tablesIn(inputs).map(file('Input')),
    ...tablesIn(expected).map(file('Expected')),
    ...(criteria.length > 0 ? [`Expected: ${criteria.join('; ')}.`] : []),
  ].join('\n');
}
