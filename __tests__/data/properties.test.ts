import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { folder } from '../support/folders.js';
import { cells, COLUMNS, csvOf, joined, operations, tables } from '../support/oracle.js';
import { chain, READ } from '../support/plans.js';
import { runApp, runPlan } from '../support/running.js';

const SEED = 20270102;
const reader = (file_path: string, declared: boolean) => ({
  CSVParser: { file_path, ...(declared && { columns: COLUMNS }) },
});
const steps = fc.array(operations, { minLength: 1, maxLength: 4 });

async function rowsOf(plan: object, files: Record<string, string>) {
  const { stderr, outputs } = await runPlan(plan, files);
  return outputs.get('stdout.csv')?.table!.rows ?? stderr;
}

test('random plans on random tables agree with the oracle', () =>
  fc.assert(
    fc.asyncProperty(tables, steps, fc.boolean(), async (rows, chosen, declared) => {
      const plan = chain(reader('in.csv', declared), ...chosen.map(({ link }) => link));
      expect(await rowsOf(plan, { 'in.csv': csvOf(rows) })).toEqual(
        cells(chosen.reduce((table, { apply }) => apply(table), rows)),
      );
    }),
    { seed: SEED, numRuns: Number(process.env.PROPERTY_RUNS ?? 200) },
  ));

test('every kind of join agrees with the oracle, row order included', () =>
  fc.assert(
    fc.asyncProperty(
      tables,
      tables,
      fc.constantFrom('inner', 'left', 'right', 'outer', 'semi', 'anti'),
      fc.boolean(),
      async (left, right, how, declared) => {
        const plan = chain([[reader('l.csv', declared)], [reader('r.csv', declared)]], {
          DataFrameJoin: { on: 'k', how, relationship: 'many_to_many' },
        });
        expect(await rowsOf(plan, { 'l.csv': csvOf(left), 'r.csv': csvOf(right) })).toEqual(
          cells(joined(left, right, how)),
        );
      },
    ),
    { seed: SEED, numRuns: 50 },
  ));

test('a traced run gives what a plain one gives, errors included', () =>
  fc.assert(
    fc.asyncProperty(tables, steps, async (rows, chosen) => {
      // The cast fails on most tables, and on rows that the last step discards.
      const risky = chosen.length % 2 ? [{ TypeCaster: { mapping: { x: 'int' } } }, { TopN: { count: 1 } }] : [];
      const [plan, files] = [chain(READ, ...chosen.map(({ link }) => link), ...risky), { 'in.csv': csvOf(rows) }];
      const [{ exitCode, stdout, stderr }, plain] = await Promise.all([
        runPlan(plan, files),
        runApp(folder(files), plan),
      ]);
      expect(plain).toMatchObject({ exitCode, stdout, stderr });
    }),
    { seed: SEED, numRuns: 20 },
  ));

test('sums of floats have the same digits on any number of threads, and are the nearest to the true sums', async () => {
  const cents = Array.from({ length: 300_000 }, (_, index) => ((index * 7919) % 1_000_003) * (index % 5 ? 1 : -1));
  const root = folder({
    'in.csv': `k,v\n${cents.map((amount, index) => `${index % 3},${(amount / 100).toFixed(2)}\n`).join('')}`,
  });
  const plan = chain(READ, { Aggregator: { group_by: 'k', aggregates: { total: 'sum(v)', spread: 'std(v)' } } });
  const runs = await Promise.all(
    [1, 2, 7].map((threads) => runApp(root, plan, { env: { POLARS_MAX_THREADS: String(threads) } })),
  );
  expect(new Set(runs.map(({ stdout }) => stdout)).size).toBe(1);
  const exact = cents.filter((_, index) => index % 3 === 0).reduce((sum, amount) => sum + amount) / 100;
  expect(Number(runs[0].stdout.split('\n')[1].split(',')[1])).toBe(exact);
});
