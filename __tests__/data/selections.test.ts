import { expect, test } from '@jest/globals';
import { chain, type Link, READ, through, validated } from '../support/plans.js';
import { onCsv, runPlan } from '../support/running.js';

const CSV = 'a,b,c\n1,x,2.5\n2,y,\n';
const columns = ['b', { id: 'a' }];
const QUERY = { QueryEngine: { query: 'SELECT * FROM t' } };

test.each<Link[]>([
  [{ CSVExporter: { output_path: 'o.csv', columns } }, { CSVParser: { file_path: 'o.csv' } }],
  [{ JSONExporter: { output_path: 'o.json', columns } }, { JSONParser: { file_path: 'o.json' } }],
  [{ ParquetExporter: { output_path: 'o.parquet', columns } }, { ParquetParser: { file_path: 'o.parquet' } }],
  [{ ExcelExporter: { output_path: 'o.xlsx', columns } }, { ExcelParser: { file_path: 'o.xlsx' } }],
  [{ SQLiteConnector: { db_path: 'o.db', table_name: 't', columns, mode: 'upsert', key: 'id' } }, QUERY],
  [{ PostgresConnector: { connection_string: 'postgresql://etl@db.example.com/x', table_name: 't', columns } }, QUERY],
])('a writer writes its `columns`, in order and under their new names (%#)', async (...links) => {
  const { outputs, stderr } = await runPlan(through(...links), { 'in.csv': CSV });
  expect(stderr).toBe('');
  expect(outputs.get('out.csv')).toMatchObject({
    table: {
      columns: ['b', 'id'],
      rows: [
        ['x', '1'],
        ['y', '2'],
      ],
    },
  });
});

test('a selection may swap names, and take a column twice', async () => {
  expect(await onCsv(CSV, { ColumnSelector: { columns: [{ a: 'b', b: 'a' }, { copy: 'a' }] } })).toBe(
    'a,b,copy\nx,1,1\ny,2,2\n',
  );
});

test.each<[Link, RegExp]>([
  [{ ColumnSelector: { columns: ['a', { a: 'b' }] } }, /two columns called 'a'/],
  [{ ColumnSelector: { columns: { a: 'id' } } }, /The new name comes first: \{ id: a \}/],
  [{ CSVExporter: { output_path: 'o.csv', columns: ['z'] } }, /uses the column 'z'/],
  [{ SQLiteConnector: { db_path: 'o.db', table_name: 't', columns: 'b', mode: 'upsert', key: 'a' } }, /column 'a'/],
])('a faulty selection is refused (%#)', (link, words) => {
  const { diagnostics } = validated(chain(READ, { ColumnSelector: { columns: ['a', 'b'] } }, link));
  expect(diagnostics.map(({ message, hint }) => `${message} ${hint}`)).toEqual([expect.stringMatching(words)]);
});
