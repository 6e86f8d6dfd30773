import { expect, test } from '@jest/globals';
import { chain, READ, where } from '../support/plans.js';
import { onCsv, printed, runPlan } from '../support/running.js';

const csvOf = (cells: string[]) => `k,v\n${cells.map((cell) => `x,"${cell}"\n`).join('')}`;
const caster = (type: string, parameters?: object) => ({ TypeCaster: { mapping: { v: type }, ...parameters } });
const reader = (type: string, parameters?: object) => ({
  CSVParser: { file_path: 'in.csv', columns: { v: type }, ...parameters },
});

/** What a cast of text prints, and what a declared column does. */
async function bothWays(type: string, cells: string[], parameters?: object) {
  const files = { 'in.csv': csvOf(cells) };
  return [
    await printed(chain(reader('str'), caster(type, parameters)), files),
    await printed(chain(reader(type, parameters)), files),
  ];
}

test.each<[string, Record<string, string>, object?]>([
  ['int', { '+5': '5', ' 3 ': '3', '2.0': '2', '1,200': '1200', '1e+05': '100000', NA: '', '': '' }],
  ['float', { '12E3': '12000.0', '.5': '0.5', '−1 234.5': '-1234.5', NaN: '' }],
  ['float', { '1.234,5': '1234.5', '1.234': '1234.0' }, { decimal: ',' }],
  ['decimal(2)', { '19.9': '19.90', '12345678901234567.89': '12345678901234567.89' }],
  ['bool', { Yes: 'true', n: 'false', '1': 'true', FALSE: 'false', '': '' }],
  ['date', { '2025-3-4': '2025-03-04', '20250305': '2025-03-05', 'March 6th, 2025': '2025-03-06' }],
  ['date', { '07MAR2025': '2025-03-07', 'Sat, 8 Mar 2025': '2025-03-08', '2025/03/09 00:00': '2025-03-09' }],
  ['date', { '04/03/2025': '2025-03-04', '13/03/2025': '2025-03-13' }],
  ['date', { '04/03/2025': '2025-04-03', '03/13/2025': '2025-03-13' }],
  ['date', { '04/03/25': '2025-03-04' }, { format: '%d/%m/%y' }],
  ['datetime', { '3/14/2025 12:05 a.m.': '2025-03-14 00:05:00', '2025-03-04 10:00:00,5': '2025-03-04 10:00:00.500' }],
  [
    'datetime',
    { '2025-03-04T10:00:00.25-00:30': '2025-03-04T10:30:00.250Z', '2025-03-04 23:00:00-05': '2025-03-05T04:00:00Z' },
  ],
  [
    'datetime',
    { '2024-02-29T10:00:00': '2024-02-29 10:00:00', '2025-03-04 10:00:00.000001000': '2025-03-04 10:00:00.000001' },
  ],
  ['datetime', { '20250304T100000+0530': '2025-03-04T04:30:00Z', '4 Mar 2025 10:00 GMT': '2025-03-04T10:00:00Z' }],
])('%s takes %j', async (...[type, values, parameters]) => {
  const table = `k,v\n${Object.values(values)
    .map((value) => `x,${value}\n`)
    .join('')}`;
  expect(await bothWays(type, Object.keys(values), parameters)).toEqual([table, table]);
});

test.each([
  ['int', ['1', '19.99'], 'would change'],
  ['int', ['9223372036854775808'], 'would change'],
  ['int', ['1.23457E+15'], 'would change'],
  ['float', ['9007199254740993'], 'would change'],
  ['float', ['1,5'], '`decimal`'],
  ['float', ['inf'], 'not a number'],
  ['decimal(2)', ['0.125'], 'would change'],
  ['bool', ['2'], 'neither true nor false'],
  ['date', ['04/03/2025'], 'either way round'],
  ['date', ['13/03/2025', '03/14/2025'], '`format`'],
  ['date', ['04-Mar-25'], '`format`'],
  ['date', ['2025-02-30'], 'not a date'],
  ['date', ['2025-03-04 10:00'], 'time of day'],
  ['datetime', ['2025-03-04 10:00Z', '2025-03-04 11:00'], 'unlike the others'],
  ['datetime', ['2025-03-04 10:00+99:99'], 'not a date'],
])('%s refuses %j', async (type, cells, cause) => {
  for (const message of await bothWays(type, cells)) {
    expect(message).toContain(`column 'v' has the value '${cells.at(-1)}'`);
    expect(message).toContain(cause);
  }
});

test.each(['02134', '-007', ' 01', '+14155550100', '12E3'])(
  'a column declared int refuses the code %s',
  async (code) => {
    const files = {
      'in.csv': `k,v\nx,1\nx,${code}\n`,
      'first.csv': `v,k\n${code},x\n`,
      'quoted.csv': csvOf([code]),
      'large.csv': `n,v\n${'1234567890123,90210\n'.repeat(60_000)}1,${code}\n`,
      'in.json': JSON.stringify([{ v: 1 }, { v: code }]),
    };
    for (const [file_path, text] of Object.entries(files)) {
      const plan = chain({
        [file_path.endsWith('csv') ? 'CSVParser' : 'JSONParser']: { file_path, columns: { v: 'int' } },
      });
      expect(await printed(plan, { [file_path]: text })).toContain(`value '${code}', which looks like a code`);
    }
    expect(await printed(chain(reader('str'), caster('int')), files)).toBe(`k,v\nx,1\nx,${Number(code)}\n`);
  },
);

test('a cast sees the rows that a later step drops', async () =>
  expect(await onCsv('k,v\na,1\nb,2.5\n', caster('int'), where("k == 'a'"))).toContain('2.5'));

test('Parquet keeps types, and holds to declared ones', async () => {
  const csv = 'zip,n,v\n02134,,0.5\n00501,2,\n';
  const { outputs } = await runPlan(chain(READ, { ParquetExporter: { output_path: 't.parquet' } }), { 'in.csv': csv });
  const files = { 't.parquet': Buffer.from(outputs.get('t.parquet')!.base64!, 'base64') };
  const read = (columns: object) => printed(chain({ ParquetParser: { file_path: 't.parquet', columns } }), files);
  expect(await read({ n: 'int' })).toBe(csv);
  expect(await read({ v: 'int' })).toContain('0.5, which a cast to int would change');
});
