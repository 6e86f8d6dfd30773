import { describe, expect, test } from '@jest/globals';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderReport } from '../../src/report/terminal.js';
import { shown } from '../../src/report/without-values.js';
import type { Report } from '../../src/results/report.js';
import type { Tree } from '../support/folders.js';
import { findings, linked, reads, writes } from '../support/linked.js';
import { chain, type Link, SALES, where } from '../support/plans.js';

const transform = (operations: object) => ({ DataTransformer: { operations } });
const calculate = (columns: object) => ({ ColumnCalculator: { columns } });
const RENAME = transform({ rename: { amount: 'paid' } });
const SUM = { Aggregator: { group_by: 'region', aggregates: { revenue: 'sum(amount)' } } };
const staging = (...steps: Link[]) => ({ 'plans/stg/plan.json': chain(reads('in.csv'), ...steps, writes('stg.csv')) });
const BORROWS = { 'plans/mart/fixtures/basic/case.json': {} };
const COPIES = { 'plans/mart/fixtures/own/stg.csv': SALES };

async function shop(files: Tree) {
  const repository = linked({
    ...staging(),
    'plans/stg/fixtures/basic/in.csv': SALES,
    'plans/mart/plan.json': chain(reads('stg.csv'), SUM, writes('revenue.csv')),
    ...files,
  });
  expect(findings(await repository.accept()).filter((one) => !one.includes('COLUMNS_UNKNOWN'))).toEqual([]);
  /** Edits and records one pipeline, as its author would, and checks that one alone. */
  async function edit(next: Tree, name = 'stg') {
    const base = repository.change(next);
    await repository.accept([name]);
    return repository.check([name], base);
  }
  return { ...repository, edit };
}

const TOP = {
  'plans/top/plan.json': chain(reads('revenue.csv'), calculate({ tax: 'revenue * 2' }), writes('top.csv')),
  'plans/top/fixtures/other/revenue.csv': 'region,revenue\nwest,1\n',
};
const about = (code: string, report: Report) => findings(report).filter((one) => one.includes(code));
const broken = (report: Report) => about('CONTRACT_BROKEN', report);
const onBoth = (words: string) => ['stg', 'mart'].map((name) => expect.stringMatching(`^${name} .*${words}`));

describe.each([
  ['borrows', BORROWS],
  ['has its own copy', COPIES],
])('where the case %s', (_, cases) => {
  test('a rename fails on both lines, alone and in a full check, with what rests on the column', async () => {
    const { edit, check } = await shop({ ...cases, ...TOP });
    const words =
      "CONTRACT_BROKEN 'stg' writes 'stg.csv' without the column 'amount', which 'mart' needs. It is now called 'paid'. " +
      "Resting on it: 'revenue' in 'mart', 'revenue' in 'top', 'tax' in 'top'.";
    const alone = await edit(staging(RENAME));
    expect([alone.ok, broken(alone)]).toEqual([false, [`stg ${words}`, `mart ${words}`]]);
    expect(broken(await check())).toEqual([`mart ${words}`, `stg ${words}`]);
  });

  test('a number that becomes text fails, and one that gains places does not', async () => {
    const { edit } = await shop(cases);
    expect(broken(await edit(staging(calculate({ amount: "concat('$', amount)" }))))).toEqual(
      onBoth("'amount' of 'stg.csv' as str"),
    );
    expect(findings(await edit(staging(transform({ cast: { amount: 'decimal(2)' } }))))).toEqual([]);
  });

  test('a column that is only carried along is needed if a pipeline further down uses it', async () => {
    const { edit } = await shop({
      ...cases,
      'plans/mart/plan.json': chain(reads('stg.csv'), where('id > 0'), writes('mart.csv')),
      'plans/top/plan.json': chain(reads('mart.csv'), SUM, writes('top.csv')),
      'plans/top/fixtures/own/mart.csv': SALES,
    });
    expect(broken(await edit(staging(RENAME)))).toEqual(onBoth("without the column 'amount'"));
  });

  test('a changed filter is followed two pipelines down', async () => {
    const { edit } = await shop({ ...cases, ...TOP });
    const report = await edit(staging(where('amount > 100')));
    const text = renderReport(report);
    expect(text).toContain("revenue.csv in 'mart': 2 rows change on the case 'basic'");
    expect(text).toMatch(/top.csv in 'top': 2 rows change[^]*330 → 240/);
    const counts = renderMarkdown(shown(report, true), {}, 64_000);
    expect(counts).toContain('2 rows change');
    expect(counts + JSON.stringify(shown(report, true))).not.toMatch(/north|south|330/);
  });
});

test('a join blames the producer that had the column', async () => {
  const { edit, check } = await shop({
    ...BORROWS,
    'plans/ids/plan.json': chain(reads('in.csv'), writes('ids.csv')),
    'plans/ids/fixtures/basic/in.csv': 'id,name\n1,a\n',
    'plans/mart/plan.json': chain(
      [[reads('stg.csv')], [reads('ids.csv')]],
      { DataFrameJoin: { on: 'id', how: 'inner' } },
      SUM,
      writes('r.csv'),
    ),
  });
  expect(broken(await edit(staging(RENAME)))).toEqual(onBoth("without the column 'amount'"));
  expect(findings(await check(['ids']))).toEqual([]);
});

test('a declared int does not take fractions, even where the cases have none, and CSV keeps no difference from digits as text', async () => {
  const mart = chain(reads('stg.csv', { columns: { amount: 'int' } }), SUM, writes('revenue.csv'));
  const { edit } = await shop({ ...COPIES, 'plans/mart/plan.json': mart });
  expect(broken(await edit(staging(transform({ cast: { amount: 'float' } }))))).toEqual(
    onBoth("as float, and 'mart' reads it as int"),
  );
  expect(findings(await edit(staging(transform({ cast: { amount: 'str' } }))))).toEqual([]);
});

test('a column that nobody uses may go, and the copy that still has it is reported', async () => {
  const { edit } = await shop(COPIES);
  const report = await edit(staging(transform({ rename: { id: 'key' } })));
  expect([report.ok, findings(report)]).toEqual([
    true,
    [
      expect.stringMatching(
        /^mart FIXTURE_OUTDATED In the case 'own'.* has 'id', which the output lacks; it lacks 'key'/,
      ),
    ],
  ]);
  expect(renderReport(report)).toContain("The outputs of 'mart' stay the same");
});

test('a rename on both sides passes, and changes nothing downstream', async () => {
  const { change, accept, check } = await shop(BORROWS);
  const sum = { Aggregator: { group_by: 'region', aggregates: { revenue: 'sum(paid)' } } };
  const base = change({
    ...staging(RENAME),
    'plans/mart/plan.json': chain(reads('stg.csv'), sum, writes('revenue.csv')),
  });
  await accept();
  const report = await check(undefined, base);
  expect(findings(report)).toEqual([]);
  expect(renderReport(report)).toContain("The outputs of 'mart' stay the same");
});

test("a hidden case's rows are counted downstream, and not shown", async () => {
  const { edit } = await shop({ ...COPIES, 'plans/mart/fixtures/own/case.json': { hidden: true } });
  const [{ downstream }] = (await edit(staging(where('amount > 100')))).pipelines;
  expect(downstream!.pipelines[0].cases[0].tables).toMatchObject([{ rows: { removed: 1, changed: 1 }, sample: [] }]);
});

test('a link that the base had is not lost in silence', async () => {
  const { edit, change, accept, check } = await shop(COPIES);
  const base = change({});
  const moved = await edit({ 'plans/stg/plan.json': chain(reads('in.csv'), writes('new.csv')) });
  expect([moved.ok, findings(moved)]).toEqual([false, onBoth("LINK_LOST .* Now it writes 'new.csv' instead")]);
  change({ 'plans/stg': null });
  expect(findings(await check(['mart'], base))).toEqual([expect.stringContaining('That pipeline is gone.')]);
  change({ 'plans/mart/plan.json': chain(reads('stg.csv', { producer: false }), SUM, writes('revenue.csv')) });
  await accept();
  expect(findings(await check(['mart'], base))).toEqual([]);
});

describe.each([
  ['SQLite', { db_path: 'shop.db' }, 'shop.db.sql'],
  ['Postgres', { connection_string: 'postgresql://etl@127.0.0.1:9/shop' }, 'postgres.sql'],
])('a table in %s', (kind, database, script) => {
  const stores = (...steps: Link[]) => ({
    'plans/stg/plan.json': chain(reads('in.csv'), ...steps, {
      [`${kind}Connector`]: { ...database, table_name: 'sales' },
    }),
  });
  const query = 'SELECT region, sum(amount) AS revenue FROM sales GROUP BY region ORDER BY region';
  const mart = {
    'plans/mart/plan.json': chain({ [`${kind}Reader`]: database }, { QueryEngine: { query } }, writes('r.csv')),
  };
  const own = "CREATE TABLE sales (id int, region text, amount int); INSERT INTO sales VALUES (1, 'west', 5);";

  test('is held to the query that borrows it', async () => {
    const { edit } = await shop({ ...stores(), ...mart, ...BORROWS });
    expect(broken(await edit(stores(RENAME)))).toEqual(onBoth("without the column 'amount'.*'paid'"));
  });

  test('is held to the types of a copy, and followed through it', async () => {
    const { edit } = await shop({ ...stores(), ...mart, [`plans/mart/fixtures/own/${script}`]: own });
    expect(renderReport(await edit(stores(where('amount > 100'))))).toContain("r.csv in 'mart': 2 rows change");
    expect(broken(await edit(stores(calculate({ amount: "concat('$', amount)" }))))).toEqual(onBoth('sales'));
  });
});
