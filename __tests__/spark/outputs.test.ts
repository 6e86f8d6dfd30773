import { expect, test } from '@jest/globals';
import type { Execution } from '../../src/run/execute.js';
import { chain, type Link, READ } from '../support/plans.js';
import { runPlan } from '../support/running.js';
import { expectSameOnBoth, onSpark, outcomeOf } from '../support/spark.js';

const bytesOf = (run: Execution, name: string) => Buffer.from(run.outputs.get(name)!.base64!, 'base64');
const csv = (output_path: string, more = {}) => ({ CSVExporter: { output_path, ...more } });
const json = (output_path: string, more = {}) => ({ JSONExporter: { output_path, ...more } });
const parquet = (output_path: string, more = {}) => ({ ParquetExporter: { output_path, ...more } });

/** The last of the steps feeds each of the ends. */
function fanned(steps: Link[], ...ends: Link[]) {
  const plan = chain(...steps, ...ends);
  return {
    ...plan,
    edges: plan.edges.map(([from, to], index) => [index < steps.length ? from : `n${steps.length}`, to]),
  };
}

const TEXTS = [
  '',
  ' a ',
  'a,b;c',
  'say "hi"',
  'two\nlines',
  'cr\r',
  '\t\u001f\\u001F/é😀',
  '=1+1',
  '-1.5',
  '{x}',
  null,
];
const EVERY_TYPE: Link[] = [
  { InlineTable: { names: ['id', 'text', 'nothing'], rows: TEXTS.map((text, id) => [id, text, null]) } },
  {
    ColumnCalculator: {
      columns: {
        float: 'id / 8000000',
        'a "b", c.d': 'id > 3',
        '=money': 'to_decimal(id, 2)',
        day: "to_date('2025-03-04')",
        moment: "to_datetime('2025-03-04 05:06:07.5')",
        time: "to_time('05:06:07')",
        wait: "to_duration('-37:30:00')",
        list: "split('a,b', ',')",
      },
    },
  },
  { DataSorter: { by: 'id', ascending: false } },
];

async function expectSameBytes(plan: object) {
  const [polars, spark] = await Promise.all([runPlan(plan, {}), onSpark(plan)]);
  expect(spark.stderr).toBe('');
  expect(outcomeOf(spark)).toEqual(outcomeOf(polars));
  for (const name of [...polars.outputs.keys()].filter((one) => !one.endsWith('.parquet')))
    expect([name, bytesOf(spark, name).toString('latin1')]).toEqual([name, bytesOf(polars, name).toString('latin1')]);
  return spark;
}

test('text files have the same bytes as on Polars, and Parquet the same types', async () => {
  const spark = await expectSameBytes(
    fanned(
      EVERY_TYPE,
      csv('plain.csv'),
      csv('excel.csv', { bom: true, delimiter: ';' }),
      csv('one.tsv.gz', { columns: 'text' }),
      json('array.json'),
      json('lines.jsonl.zst'),
      json('parts.jsonl', { parts: true }),
      parquet('typed.parquet'),
      parquet('plain.parquet', { columns: ['id', 'nothing', 'time', 'list'], parts: true }),
    ),
  );
  expect(bytesOf(spark, 'plain.csv').toString().split('\n')[1]).toBe(
    '10,,,1.25e-6,true,10.00,2025-03-04,2025-03-04 05:06:07.500,05:06:07,-37:30:00,"[""a"",""b""]"',
  );
});

test('a table with no rows keeps its columns', async () => {
  const steps = [EVERY_TYPE[0]!, { DataFilter: { condition: 'id < 0' } }];
  const ends = [csv('a.csv'), csv('b.csv', { parts: true }), json('c.json'), json('d.jsonl'), parquet('e.parquet')];
  const spark = await expectSameBytes(fanned(steps, ...ends, parquet('lake', { partition_by: 'id' })));
  expect(bytesOf(spark, 'b.csv').toString()).toBe('id,text,nothing\n');
});

test('a later step reads what an earlier one wrote, in each form', async () => {
  const { stdout, stderr } = await expectSameOnBoth(
    chain(
      READ,
      csv('a.csv', { parts: true }),
      { CSVParser: { file_path: 'a.csv/' } },
      parquet('s3/b.parquet', { parts: true }),
      { ParquetParser: { file_path: 's3/b.parquet' } },
      { Logger: { rows: 1 } },
      json('c.json'),
    ),
    { 'in.csv': 'id,name\n2,b\n1,a\n' },
  );
  expect(stderr).toBe('');
  expect(stdout).toContain("2 rows; columns: 'id', 'name'\nid,name\n2,b\n");
});

const ORDERS = { 'in.csv': 'id,amount\n1,5\n2,-1\n2,7\n3,\n' };
const RULES = { unique: 'id', range: { amount: { min: 0 } } };

test('rows that fail an assertion are quarantined or warned of', async () => {
  const { stdout, stderr } = await expectSameOnBoth(
    chain(
      READ,
      { DataAssertion: { not_blank: 'amount', on_failure: 'warn' } },
      { DataAssertion: { ...RULES, on_failure: 'quarantine', quarantine_path: 'bad.csv' } },
    ),
    ORDERS,
  );
  expect(stderr).toMatch(/Warning in step 'n2': 1 of 4 rows failed[^]*quarantined 2 of 4 rows/);
  expect(stdout).toBe('id,amount\n1,5\n3,\n');
});

test('too many bad rows stop the run', async () => {
  const assertion = { ...RULES, on_failure: 'quarantine', quarantine_path: 'bad.csv', max_failed_share: 0.1 };
  const { stderr, files } = await expectSameOnBoth(chain(READ, { DataAssertion: assertion }), ORDERS);
  expect([stderr, files]).toEqual([expect.stringContaining('more than the `max_failed_share`'), ['in.csv']]);
});
