import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { type Cell, readInputs, writeInputs } from '../src/run/inputs.js';
import { tryPlans } from '../src/run/trials.js';
import { folder, type Tree } from './support/folders.js';
import { chain, type Link, READ, WRITE } from './support/plans.js';
import { fixture, runApp, runnable, runner, runPlan } from './support/running.js';

/** Writes `rows` in place of the first table's, and holds the reader and a trial to them. */
async function rewritten(links: Link[], files: Tree, rows: Cell[][]) {
  const [plan, given] = [runnable(chain(...links, WRITE)), fixture(files)];
  const before = await readInputs(runner, plan, given);
  const tables = before.with(0, { ...before[0]!, rows });
  const written = await writeInputs(runner, plan, given, tables);
  const again = fixture(Object.fromEntries(written));
  expect(await readInputs(runner, plan, again)).toEqual(tables);
  const [[tried], [real]] = await Promise.all([
    tryPlans(runner, [plan], given, tables),
    tryPlans(runner, [plan], again),
  ]);
  expect(tried!.error).toBeUndefined();
  expect(tried).toEqual(real);
  return { before, written, output: tried!.outputs.get('out.csv')!.rows };
}

async function exported(csv: string, columns: object, writer: Link, name: string) {
  const plan = chain({ CSVParser: { file_path: 'in.csv', columns } }, writer);
  const root = folder({ 'in.csv': csv });
  await runApp(root, plan);
  return readFileSync(join(root, name));
}

test('a delimited file keeps its dialect, its titles and its footer', async () => {
  const reader = { CSVParser: { file_path: 'in.csv', encoding: 'cp1252', decimal: ',', skip_footer: 1 } };
  const file = Buffer.from('Bestände\r\n\r\nOrt;Preis\r\nKöln;1,50\r\nUlm;2,25\r\nEnde\r\n', 'latin1');
  const { before, written, output } = await rewritten([reader], { 'in.csv': file, 'notes.txt': 'kept' }, [
    ['Süd; "a"', '3,75'],
    ['Ulm', null],
  ]);
  expect(before).toEqual([
    {
      name: 'in.csv',
      steps: ['n1'],
      columns: ['Ort', 'Preis'],
      rows: [
        ['Köln', '1,50'],
        ['Ulm', '2,25'],
      ],
    },
  ]);
  expect(written.get('in.csv')!.toString('latin1')).toBe(
    'Bestände\r\n\r\nOrt;Preis\r\n"Süd; ""a""";3,75\r\nUlm;\r\nEnde\r\n',
  );
  expect(String(written.get('notes.txt'))).toBe('kept');
  expect(output).toEqual([
    ['Süd; "a"', '3.75'],
    ['Ulm', ''],
  ]);
});

test('each file of a glob is a table, and one without a header gets none', async () => {
  const reader = { CSVParser: { file_path: 'days/*.csv', header: false, names: ['a', 'b'] } };
  const { before, written, output } = await rewritten([reader], { 'days/1.csv': '1,x\n', 'days/2.csv': '2,y\n' }, [
    ['7', 'z'],
  ]);
  expect(before.map(({ name }) => name)).toEqual(['days/1.csv', 'days/2.csv']);
  expect(String(written.get('days/1.csv'))).toBe('7,z\n');
  expect(output).toEqual([
    ['7', 'z'],
    ['2', 'y'],
  ]);
});

test('rows that would not read back are refused', async () => {
  const [plan, given] = [runnable(chain(READ, WRITE)), fixture({ 'in.csv': 'a,b\n1,2\n' })];
  const [table] = await readInputs(runner, plan, given);
  await expect(writeInputs(runner, plan, given, [{ ...table!, rows: [[null, null]] }])).rejects.toThrow(
    'would not read back',
  );
});

test('JSON keeps what is around its records, its nesting and its types', async () => {
  const json =
    '{"page": 1, "data": {"rows": [{"id": "7", "price": 1.50, "at": {"city": "Ulm"}, "tags": [1.10], "ok": true}]}}';
  const { before, written } = await rewritten(
    [{ JSONParser: { file_path: 'in.json', record_path: 'data.rows' } }],
    { 'in.json': json },
    [['8', '2.50', null, '[1, 2]', 'false']],
  );
  expect(before[0]).toMatchObject({
    columns: ['id', 'price', 'at.city', 'tags', 'ok'],
    rows: [['7', '1.50', 'Ulm', '[1.10]', 'true']],
  });
  expect(String(written.get('in.json'))).toBe(
    '{"page": 1, "data": {"rows": [\n  {"id": "8", "price": 2.50, "at": {"city": null}, "tags": [1, 2], "ok": false}\n]}}\n',
  );
  const lines = await rewritten([{ JSONParser: { file_path: 'in.jsonl' } }], { 'in.jsonl': '{"a": 1}\n' }, [
    ['2'],
    ['3'],
  ]);
  expect(String(lines.written.get('in.jsonl'))).toBe('{"a": 2}\n{"a": 3}\n');
});

const TYPED = 'n,price,day,at,ok,code\n1,1.50,2026-01-02,2026-01-02 03:04:05,true,x7\n';
const TYPES = { n: 'int', price: 'decimal', day: 'date', at: 'datetime', ok: 'bool', code: 'str' };
const OTHER = [
  ['2', '9.99', '2027-02-03', '2027-02-03 04:05:00', 'false', '8'],
  ['3', null, null, null, null, '=1+1'],
];

test.each([
  ['Parquet', 'in.parquet'],
  ['Excel', 'in.xlsx'],
])('%s keeps its types', async (format, name) => {
  const writer = { [`${format}Exporter`]: { output_path: name } };
  const file = await exported(TYPED, TYPES, writer, name);
  const reader = { [`${format}Parser`]: { file_path: name } };
  const { written, output } = await rewritten([reader], { [name]: file }, OTHER);
  expect(output).toEqual(OTHER.map((row) => row.map((cell) => cell ?? '')));
  const typesIn = async (data: Buffer) => (await runPlan(chain(reader, WRITE), { [name]: data })).steps[0]!.columns;
  expect(await typesIn(written.get(name)!)).toEqual(await typesIn(file));
});

test('a range of a sheet takes as many rows as it has room for', async () => {
  const file = await exported(
    'a,b,c\nx,1,p\ny,2,q\nz,3,r\n',
    {},
    { ExcelExporter: { output_path: 'in.xlsx' } },
    'in.xlsx',
  );
  const reader = { ExcelParser: { file_path: 'in.xlsx', range: 'A1:B3' } };
  const { before, written } = await rewritten([reader], { 'in.xlsx': file }, [['w', '9']]);
  expect(before[0]).toMatchObject({
    name: 'in.xlsx/Sheet1!A1:B3',
    rows: [
      ['x', '1'],
      ['y', '2'],
    ],
  });
  const whole = await runPlan(chain({ ExcelParser: { file_path: 'in.xlsx' } }, WRITE), Object.fromEntries(written));
  expect(whole.outputs.get('out.csv')!.table!.rows).toEqual([
    ['w', '9', 'p'],
    ['', '', 'q'],
    ['z', '3', 'r'],
  ]);
  await expect(
    rewritten([reader], { 'in.xlsx': file }, [
      ['u', '1'],
      ['v', '1'],
      ['w', '1'],
    ]),
  ).rejects.toThrow('no room');
});

const QUERY = { QueryEngine: { query: 'SELECT name, twice FROM people ORDER BY id' } };

test('an SQLite database becomes a script, whose triggers have not fired again', async () => {
  const script = `CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, n, twice AS (n * 2)); CREATE TABLE visits (id);
    CREATE TRIGGER noted AFTER INSERT ON people BEGIN INSERT INTO visits VALUES (new.id); END;
    INSERT INTO people VALUES (1, 'Ada', 4);`;
  const { before, written, output } = await rewritten(
    [{ SQLiteReader: { db_path: 'shop.db' } }, QUERY],
    { 'shop.db.sql': script },
    [['2', "O'Neil", '5']],
  );
  expect(before.map(({ name, steps }) => [name, steps])).toEqual([
    ['shop.db/people', ['n1', 'n2']],
    ['shop.db/visits', ['n1', 'n2']],
  ]);
  expect([...written.keys()]).toEqual(['shop.db.sql']);
  expect(String(written.get('shop.db.sql'))).toContain(`INSERT INTO "people" VALUES(2,'O''Neil',5);`);
  expect(output).toEqual([["O'Neil", '10']]);
});

test('what one program stores is gone for the next', async () => {
  const store = { SQLiteConnector: { db_path: 'shop.db', table_name: 't', mode: 'append' } };
  const given = fixture({ 'in.csv': 'a\n2\n', 'shop.db.sql': 'CREATE TABLE t (a INTEGER); INSERT INTO t VALUES (1);' });
  const trials = await tryPlans(
    runner,
    [1, 2, 3].map(() => runnable(chain(READ, store))),
    given,
  );
  for (const { outputs } of trials) expect(outputs.get('shop.db/t.csv')!.rows).toEqual([['1'], ['2']]);
});

test("PostgreSQL's script keeps its definitions, and fills parents first", async () => {
  const script = `CREATE TABLE people (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, name text, n numeric, twice numeric GENERATED ALWAYS AS (n * 2) STORED);
CREATE TABLE accounts (person int REFERENCES people);
INSERT INTO People (name, n) VALUES ('Ada; B', 4);
COPY accounts FROM stdin;
1
\\.
`;
  const reader = { PostgresReader: { connection_string: 'postgresql://127.0.0.1:1/never' } };
  const { before, written, output } = await rewritten([reader, QUERY], { 'postgres.sql': script }, [
    ['1', "O'Neil\\", '5'],
  ]);
  expect(before.map(({ name }) => name)).toEqual(['postgres/people', 'postgres/accounts']);
  expect(String(written.get('postgres.sql'))).not.toContain('Ada');
  expect(output).toEqual([["O'Neil\\", expect.stringMatching(/^10/)]]);
});

test.each(['CSV', 'Excel'])('%s keeps a header of several rows that is found by a name', async (format) => {
  const csv = 'Note,,\nk,2024,\n,Q,Q\n a,1.5,-\n';
  const name = format === 'CSV' ? 'in.csv' : 'in.xlsx';
  const reading = chain(
    { CSVParser: { file_path: 'in.csv', header: false } },
    { ExcelExporter: { output_path: name } },
  );
  const root = folder({ 'in.csv': csv });
  if (format === 'Excel') await runApp(root, reading);
  const header = { header_contains: 'k', header_rows: 2, distinct_names: true };
  const reader = { [`${format}Parser`]: { file_path: name, ...header, blanks: ['-'], trim: true } };
  const { before, output } = await rewritten([reader], { [name]: readFileSync(join(root, name)) }, [['b ', '-', '3']]);
  expect(before[0]).toMatchObject({ columns: ['k', '2024 Q', '2024 Q_2'], rows: [[' a', '1.5', '-']] });
  expect(output).toEqual([['b', '', '3']]);
});
