import { describe, expect, test } from '@jest/globals';
import { chain, where, WRITE } from '../support/plans.js';
import { printed, runnable, runPlan } from '../support/running.js';

const read = (csv: string, parameters: object) =>
  printed(chain({ CSVParser: { file_path: 'in.csv', ...parameters } }), { 'in.csv': csv });

describe('a CSV file', () => {
  test.each<[object, string, string]>([
    [{ blanks: ['-', -999] }, 'k,v\n-,1.50\nb, - \nc,-999\n', 'k,v\n,1.5\nb,\nc,\n'],
    [{ blanks: { v: [-999] }, columns: { v: 'int' } }, 'k,v\n-999,-999\n2,3\n', 'k,v\n-999,\n2,3\n'],
    [{ blanks: ['n.a.'] }, 'k,v\n,n.a.\nb,1\nc,2\n', 'k,v\n,\nb,1\nc,2\n'],
    [{ header_rows: 3 }, 'A,,B,,\nx,y,,,\n1st,2nd,p,,q\na,b,c,d,e\n', 'A x 1st,A y 2nd,B p,column_4,q\na,b,c,d,e\n'],
    [{ header_rows: 2, names: ['k', 'm'] }, 'k,mass\n,kg\na,1\nb,2\n', 'k,m\na,1\nb,2\n'],
    [{ header_contains: 'id' }, `${'# a, b\n'.repeat(70)}id\tv\n1\t2\n`, 'id,v\n1,2\n'],
    [{ distinct_names: true, repeated_header: 'skip' }, 'a,a\nx,y\na,a\nz,w\n', 'a,a_2\nx,y\nz,w\n'],
    [{ trim: true }, 'k,v\n" a ",x \nb,  \n', 'k,v\na,x\nb,\n'],
    [{ all_text: true, columns: { w: 'float' } }, 'v,w\n1.50,1.50\nNA,2\n', 'v,w\n1.50,1.5\nNA,2.0\n'],
    [{ header_rows: 2 }, ',2024,,2025\nk,Q1,Q2,Q1\na,1,2,3\n', 'k,2024 Q1,2024 Q2,2025 Q1\na,1,2,3\n'],
    [{ header_contains: 'id' }, 'By,Ann\nOn,Monday\nid;v\n1;2,5\n', 'id,v\n1,2.5\n'],
    [{ distinct_names: true }, 'a,a,a_2,a\n1,2,3,4\n', 'a,a_3,a_2,a_4\n1,2,3,4\n'],
  ])('is read with %j', async (parameters, csv, table) => expect(await read(csv, parameters)).toBe(table));

  test.each<[object, string, RegExp]>([
    [{}, 'a,a\n1,2\n', /`distinct_names`/],
    [{}, 'k,mass\n,kg\na,1\nb,2\n', /`header_rows`/],
    [{}, 'By,Ann\nOn,2025-01-01\n\nid,n\n1,2\n', /`header_contains`/],
    [{ columns: { v: 'int' } }, 'k,v\na,1\nb,n.a.\n', /`blanks`/],
    [{ blanks: { w: ['-'] } }, 'k,v\na,1\n', /no column 'w'/],
    [{ header_contains: 'key' }, 'k,v\na,1\n', /no cell 'key'/],
    [{ header_rows: 2 }, 'Stock,\nk,v\na,b\n', /could be a title/],
    [{ header_rows: 2 }, 'k,v\na,1\nb,2\nc,3\n', /does not seem to end after 2 rows/],
    [{ header_rows: 2 }, 'k,v\n\na,b\n', /ends before the 2 rows/],
    [{ header_rows: 2, header: false }, 'k,v\n', /has no header/],
    [{ header_rows: 2, repeated_header: 'skip' }, 'k,v\n', /cannot skip repeats/],
    [{ header_contains: 'k' }, 'Note\nk,v\na,1\nb\n', /line 4 of in.csv/i],
  ])('is refused with %j: %j', async (parameters, csv, error) => expect(await read(csv, parameters)).toMatch(error));

  test('keeps the spelling of a blank that the plan writes as a number', async () => {
    const plan = JSON.stringify(chain({ CSVParser: { file_path: 'in.csv', blanks: [-9] } })).replace('-9', '-9.00');
    expect((await runPlan(plan, { 'in.csv': 'k,v\na,-9.00\nb,1.5\n' })).stdout).toBe('k,v\na,\nb,1.5\n');
  });

  test('that is all text compares as text', async () => {
    const plan = chain({ CSVParser: { file_path: 'in.csv', all_text: true } }, where("v == '1.50'"), {
      ColumnSelector: { columns: ['w'] },
    });
    expect(await printed(plan, { 'in.csv': 'v,w,x\n1.50,2.0,1\n1.5,3,1\n' })).toBe('w\n2.0\n');
  });
});

test('JSON gets its types after its blanks', async () => {
  const plan = chain(
    { JSONParser: { file_path: 'in.json', blanks: { v: ['-', -9], 'at.city': [''] }, trim: true } },
    where('is_blank(v) or v > 1'),
  );
  const records = [
    { v: '-', at: { city: ' Oslo ' } },
    { v: -9, at: { city: '' } },
    { v: 10, at: { city: '-' } },
  ];
  expect(await printed(plan, { 'in.json': records })).toBe('v,at.city\n,Oslo\n,\n10,-\n');
});

test('Parquet has its text and its numbers tidied', async () => {
  const plan = chain(
    { CSVParser: { file_path: 'in.csv' } },
    { ParquetExporter: { output_path: 'a.parquet' } },
    { ParquetParser: { file_path: 'a.parquet', blanks: ['-', -9], trim: true } },
    WRITE,
  );
  const { outputs } = await runPlan(plan, { 'in.csv': 'k,n,x\n" a",-9,1.5\n-,2,-9\n' });
  expect(outputs.get('out.csv')!.table).toMatchObject({
    rows: [
      ['a', '', '1.5'],
      ['', '2', ''],
    ],
  });
});

test('only a plan with such a setting links their code', () => {
  const app = (parameters: object) =>
    runnable(chain({ CSVParser: { file_path: 'in.csv', ...parameters } }, WRITE)).program.app;
  expect(app({ trim: true })).toContain('class Tidying');
  expect(app({ skip_rows: 1 })).not.toMatch(/Tidying|Heading/);
});
