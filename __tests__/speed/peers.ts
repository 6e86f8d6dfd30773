import { stringify } from 'yaml';
import type { Tree } from '../support/folders.js';
import { through, where } from '../support/plans.js';

type Row = Record<string, string | number>;

const csv = (rows: Row[]) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => `${cells.join()}\n`).join('');

/** A filter, a sum by group and a sort. No two have the same logic or rows, so no tool can share work between them. */
export function smallPipeline(index: number) {
  const least = 50 + index;
  const sales = [
    { id: 1, region: 'north', amount: least + 70 },
    { id: 2, region: 'south', amount: least + 30 },
    { id: 3, region: 'north', amount: least - 5 },
    { id: 4, region: 'north', amount: least + 1 },
  ];
  const totals = [
    { region: 'north', total: 2 * least + 71 },
    { region: 'south', total: least + 30 },
  ];
  const sql = (table: string) =>
    `SELECT region, sum(amount) AS total FROM ${table} WHERE amount > ${least} GROUP BY region ORDER BY total DESC\n`;
  return { name: `p${index}`, least, sales, totals, sql };
}

type Pipeline = ReturnType<typeof smallPipeline>;

const project = (shared: Tree, filesOf: (pipeline: Pipeline) => Tree) => (pipelines: Pipeline[]) =>
  Object.assign({}, shared, ...pipelines.map(filesOf)) as Tree;

export const plangateProject = project({ 'plangate.json': {} }, ({ name, least, sales, totals }) => ({
  [`plans/${name}/plan.json`]: through(
    where(`amount > ${least}`),
    { Aggregator: { group_by: 'region', aggregates: { total: 'sum(amount)' } } },
    { DataSorter: { by: 'total', ascending: false } },
  ),
  [`plans/${name}/fixtures/basic/in.csv`]: csv(sales),
  [`plans/${name}/fixtures/basic/expected/out.csv`]: csv(totals),
}));

export const dbtProject = project(
  {
    'dbt_project.yml': stringify({ name: 'shop', profile: 'shop', flags: { send_anonymous_usage_stats: false } }),
    'profiles.yml': stringify({
      shop: { target: 'local', outputs: { local: { type: 'duckdb', path: 'shop.duckdb' } } },
    }),
    'seeds/sales.csv': csv(smallPipeline(0).sales),
  },
  ({ name, sales, totals, sql }) => ({
    [`models/${name}.sql`]: sql("{{ ref('sales') }}"),
    [`models/${name}.yml`]: stringify({
      unit_tests: [
        {
          name: `test_${name}`,
          model: name,
          given: [{ input: "ref('sales')", rows: sales }],
          expect: { rows: totals },
        },
      ],
    }),
  }),
);

export const sqlmeshProject = project(
  {
    'config.yaml': stringify({
      gateways: { local: { connection: { type: 'duckdb' } } },
      model_defaults: { dialect: 'duckdb' },
      disable_anonymized_analytics: true,
    }),
  },
  ({ name, sales, totals, sql }) => ({
    [`models/${name}.sql`]: `MODEL (name shop.${name}, kind FULL);\n${sql('shop.sales')}`,
    [`tests/test_${name}.yaml`]: stringify({
      [`test_${name}`]: { model: `shop.${name}`, inputs: { 'shop.sales': sales }, outputs: { query: totals } },
    }),
  }),
);
