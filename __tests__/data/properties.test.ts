import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { filesOf, planOf, trials } from '../differential/generate.js';
import { csvText } from '../differential/tables.js';
import { folder } from '../support/folders.js';
import { chain, READ } from '../support/plans.js';
import { onCsv, runFreshApp, runPlan } from '../support/running.js';

test('a traced run gives what a plain one gives, errors included', () =>
  fc.assert(
    fc.asyncProperty(trials, fc.boolean(), async (trial, isRisky) => {
      const [plan, files] = [planOf(trial), filesOf(trial.tables)];
      // The cast fails on most tables, and on rows that the last step discards.
      if (isRisky) {
        plan.nodes.push(
          { id: 'cast', type: 'TypeCaster', params: { mapping: { x: 'int' } } },
          { id: 'top', type: 'TopN', params: { count: 1 } },
          { id: 'out', type: 'CSVExporter', params: { output_path: 'top.csv' } },
        );
        plan.edges.push([plan.nodes[0].id, 'cast'], ['cast', 'top'], ['top', 'out']);
      }
      const root = folder(files);
      const [{ exitCode, stdout, stderr, outputs }, plain] = await Promise.all([
        runPlan(plan, files),
        runFreshApp(root, plan),
      ]);
      expect(plain).toMatchObject({ exitCode, stdout, stderr });
      for (const [name, { table }] of outputs)
        expect(readFileSync(join(root, name), 'utf8')).toBe(csvText([table!.columns, ...table!.rows]));
    }),
    { seed: 20270102, numRuns: 10 },
  ));

test('sums of floats have the same digits on any number of threads, and are the nearest to the true sums', async () => {
  const cents = Array.from({ length: 300_000 }, (_, index) => ((index * 7919) % 1_000_003) * (index % 5 ? 1 : -1));
  const root = folder({
    'in.csv': `k,v\n${cents.map((amount, index) => `${index % 3},${(amount / 100).toFixed(2)}\n`).join('')}`,
  });
  const plan = chain(READ, { Aggregator: { group_by: 'k', aggregates: { total: 'sum(v)', spread: 'std(v)' } } });
  const runs = await Promise.all(
    [1, 2, 7].map((threads) => runFreshApp(root, plan, { env: { POLARS_MAX_THREADS: String(threads) } })),
  );
  expect(new Set(runs.map(({ stdout }) => stdout)).size).toBe(1);
  const exact = cents.filter((_, index) => index % 3 === 0).reduce((sum, amount) => sum + amount) / 100;
  expect(Number(runs[0].stdout.split('\n')[1].split(',')[1])).toBe(exact);
});

test('a sum of very small floats has the same digits in any order of the rows', async () => {
  const cells = Array.from(
    { length: 2000 },
    (_, index) => `${index % 5 ? '' : '-'}${index + 1}.37e-${18 + (index % 7)}`,
  );
  const total = (rows: string[]) =>
    onCsv(`v\n${rows.join('\n')}\n`, { Aggregator: { group_by: [], aggregates: { total: 'sum(v)' } } });
  const totals = await Promise.all([cells, cells.toReversed(), cells.toSorted()].map(total));
  expect(totals[0]).toMatch(/^total\n[\d.]+e-/);
  expect(new Set(totals).size).toBe(1);
});
