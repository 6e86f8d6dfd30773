import { beforeAll, expect, test } from '@jest/globals';
import { folder, read } from '../support/folders.js';
import { type Link, through, where } from '../support/plans.js';
import { pythonProcess } from './python.js';
import { cliProcess, type Cost, fastest, measure, type Process, say, timeAndMemory } from './timing.js';

const CAP_GB = Number(process.env.CAP_GB ?? 4);
const CAP_SECONDS = process.env.CAP_SECONDS ?? '60';
const SIZE = Number(process.env.SIZE ?? 1);

interface Work {
  steps: Link[];
  input: string;
  output: string;
  /** What the plan is built on, where that is not the whole input. */
  fixture?: string;
}

const upTo = <Item>(count: number, item: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => item(index));
const csv = (...rows: unknown[]) => `${rows.join('\n')}\n`;
const columns = (count: number) => upTo(count, (index) => `c${index}`);
const wide = (count: number) =>
  csv(
    columns(count),
    upTo(count, () => 1),
    upTo(count, () => 2),
  );
const onlyResult = (formula: string): Link[] => [
  { ColumnCalculator: { columns: { result: formula } } },
  { ColumnSelector: { columns: 'result' } },
];

/** The smaller size of each kind of work, and the work at any size. */
const KINDS: Record<string, [number, (size: number) => Work]> = {
  'if() branches': [
    50,
    (size) => ({
      steps: onlyResult(`if(${upTo(size, (index) => `x == ${index}, x * 2 + ${index}`).join(', ')}, -1)`),
      input: csv('x', size - 1, size),
      output: csv('result', 3 * (size - 1), -1),
    }),
  ],
  'columns added up in a formula': [
    9,
    (size) => ({
      steps: onlyResult(columns(size).join(' + ')),
      input: wide(size),
      output: csv('result', size, 2 * size),
    }),
  ],
  'columns summed by an Aggregator': [
    100,
    (size) => ({
      steps: [{ Aggregator: { group_by: [], agg_func: 'sum' } }],
      input: wide(size),
      output: csv(
        columns(size),
        upTo(size, () => 3),
      ),
    }),
  ],
  steps: [
    100,
    (size) => ({
      steps: upTo(size, (index) =>
        index % 2 ? where(`x > ${index / 2}`) : { ColumnCalculator: { columns: { x: 'x + 1' } } },
      ),
      input: csv('x', -1, 1),
      output: csv('x', 1 + Math.ceil(size / 2)),
    }),
  ],
  rows: [
    1_000_000,
    (size) => ({
      steps: [where('amount > 0'), { Aggregator: { group_by: 'shop', aggregates: { total: 'sum(amount)' } } }],
      fixture: csv('shop,amount', 'north,3', 'south,2'),
      input: `shop,amount\n${'north,3\nnorth,-1\nsouth,2\nsouth,5\n'.repeat(size / 4)}`,
      output: csv('shop,total', `north,${(3 * size) / 4}`, `south,${(7 * size) / 4}`),
    }),
  ],
};

const polars = await pythonProcess('polars');

// The cap is on data, since Node.js and Polars reserve far more address space than they use.
const capped = (uncapped: Process) => () =>
  measure({
    ...uncapped,
    command: ['timeout', '-v', CAP_SECONDS, 'prlimit', `--data=${CAP_GB * 2 ** 30}`, '--core=0', ...uncapped.command],
  });

async function costsOf({ steps, input, output, fixture = input }: Work) {
  const root = folder({
    'plans/p/plan.json': through(...steps),
    'plans/p/fixtures/basic/in.csv': fixture,
    'in.csv': input,
  });
  const costs = await fastest([capped(cliProcess(root, 'build')), capped(polars(root, 'plans/p/app.py'))]);
  expect(read(root, 'out.csv')).toBe(output);
  return costs;
}

const growth = (small: Cost, large: Cost) => [
  timeAndMemory(small),
  timeAndMemory(large),
  large.seconds / small.seconds,
  large.cpuSeconds / small.cpuSeconds,
  large.megabytes / small.megabytes,
];

beforeAll(() => {
  say('work', 'process', 'small, s / MB', 'ten times as much', 'time grows', 'CPU time grows', 'memory grows');
});

test.each(Object.keys(KINDS))('%s', async (kind) => {
  const [usual, work] = KINDS[kind];
  const size = Math.ceil(usual * SIZE);
  const [small, large] = [await costsOf(work(size)), await costsOf(work(10 * size))];
  for (const [index, name] of ['build', 'app.py'].entries())
    say(`${size} ${kind}`, name, ...growth(small[index], large[index]));
});
