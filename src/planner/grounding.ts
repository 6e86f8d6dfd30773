import { readFileSync } from 'node:fs';
import { CONNECTORS } from '../connectors/connectors.js';
import { count } from '../diagnostics/wording.js';
import { type Reading, typeName } from '../plan/shape.js';
import type { Table } from '../plan/table.js';
import { readFiles } from '../run/inspect.js';
import type { Runner } from '../run/runner.js';
import type { Criterion, FixtureCase } from '../workspace/cases.js';
import {
  columnList,
  describeRows,
  describeTable,
  type Excerpt,
  knowing,
  maskText,
  personalCells,
  PROFILED_ROWS,
} from './profile.js';

const MOST_FILES = 20;
/** The rows of a case that is worked through by hand. */
const WORKED_ROWS = 12;
/** In characters. Past the first, an input has only its columns, and past the second only its name. */
const [PROFILES_ROOM, COLUMNS_ROOM] = [16_000, 24_000];
/** Not one that is made from a query, which may spell cells out. */
const CREATE_TABLE =
  /(?<=^|;)[ \t]*CREATE (?:\w+ )?TABLE (?:IF NOT EXISTS )?[^\s(]+\s*\((?:(?!\b(?:SELECT|VALUES)\b)[^;])*;/gim;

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

/** Turns a reading into a table whose columns are known to be personal if any table of these cases shows it. */
function excerptsAmong(cases: readonly Seen[]): (reading: Reading) => Excerpt {
  const personal = personalCells(excerptsOf(cases));
  return (reading) => knowing(personal, excerptOf(reading));
}

/** The tables of a database server, as the cases' scripts declare them. That takes no server, and shows no cell. */
function describeServers(cases: readonly Seen[]): string[] {
  return CONNECTORS.flatMap((connector) => {
    if (connector.kind !== 'database server') return [];
    const scripts = cases.flatMap(({ fixture }) => fixture.inputs.get(`${connector.name}.sql`) ?? []);
    const statements = scripts.flatMap((script) => readFileSync(script, 'utf8').match(CREATE_TABLE) ?? []);
    const tables = [...new Set(statements.map((statement) => statement.trim().replace(/\s+/g, ' ')))].join('\n');
    return tables ? [`The ${connector.title} database has these tables:\n${tables.slice(0, PROFILES_ROOM)}`] : [];
  });
}

function describeInput(name: string, reading: Reading, table: Excerpt, values: boolean, used: number): string {
  if (used > COLUMNS_ROOM) return name;
  if (!reading.columns)
    return `${name}: ${values && reading.error ? `not read with the defaults: ${maskText(reading.error, [])}` : 'columns unknown'}`;
  return used > PROFILES_ROOM ? `${name}: ${columnList(table.columns)}` : describeTable(name, table, values);
}

/** A profile of each input, from the case in which it has the most rows, and the names of the expected columns. */
export function describeInputs(cases: readonly Seen[]): string {
  const largest = (side: 'inputs' | 'expected'): (readonly [string, Reading])[] =>
    [...Map.groupBy(tablesIn(cases.flatMap((one) => [...one[side]])), ([name]) => name).values()].map((alike) =>
      alike.reduce((best, one) => ((one[1].height ?? -1) > (best[1].height ?? -1) ? one : best)),
    );
  const values = cases.every((one) => one.values);
  const excerpt = excerptsAmong(cases);
  const inputs = largest('inputs').reduce(
    (text, [name, reading]) => `${text}\n${describeInput(name, reading, excerpt(reading), values, text.length)}`,
    '',
  );
  const outputs = largest('expected').map(
    ([name, { columns = [] }]) => `${name}: ${columnList(columns.map(([column]) => ({ name: column })))}`,
  );
  const variables = [...new Set(cases.flatMap(({ fixture }) => Object.keys(fixture.settings.variables)))];
  return [
    inputs && `Inputs:${inputs}`,
    ...describeServers(cases),
    // A pivot makes names from cells.
    outputs.length > 0 && `Expected outputs:\n${maskText(outputs.join('\n'), excerptsOf(cases))}`,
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
export function describeCase(seen: Seen): string {
  const { fixture, inputs, expected, values } = seen;
  const excerpt = excerptsAmong([seen]);
  const file =
    (role: string) =>
    ([name, reading]: readonly [string, Reading]): string => {
      const { height = 0 } = reading;
      const shown = values ? WORKED_ROWS : 0;
      const part = values && height > shown ? `, the first ${shown}` : '';
      const [header, ...rows] = describeRows(excerpt(reading), shown).split('\n');
      return [`${role} ${name}, ${count(height, 'row')}${part}:`, maskText(header!, excerptsOf([seen])), ...rows].join(
        '\n',
      );
    };
  const criteria = fixture.settings.success_criteria.flatMap(describeCriterion);
  return [
    `The case ${fixture.name}.`,
    ...tablesIn(inputs).map(file('Input')),
    ...tablesIn(expected).map(file('Expected')),
    ...(criteria.length > 0 ? [`Expected: ${criteria.join('; ')}.`] : []),
  ].join('\n');
}
