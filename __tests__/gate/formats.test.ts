import { expect, test } from '@jest/globals';
import { renderReport } from '../../src/report/terminal.js';
import { put, read } from '../support/folders.js';
import { CASE, findings, project } from '../support/gating.js';
import { chain, READ, through, where } from '../support/plans.js';

const ROWS = 'id,day\n1,2025-03-04\n2,2025-03-05\n';
const INPUT = { [`${CASE}/in.csv`]: ROWS };
const TYPES = `${CASE}/expected/plangate-types.json`;
const cast = (id: string, day: string) => ({ TypeCaster: { mapping: { id, day } } });
const SQLITE = { SQLiteConnector: { db_path: 'shop.db', table_name: 't' } };
const csv = (settings: object) => chain(READ, { CSVExporter: { output_path: 'out.csv', ...settings } });

test.each<[string, any, string]>([
  [
    'Parquet',
    { ParquetExporter: { output_path: 'o.parquet' } },
    "'id' as String instead of Int64, and 'day' as String instead of Date",
  ],
  ['SQLite', SQLITE, "'id' as TEXT instead of INTEGER"],
  [
    'PostgreSQL',
    { PostgresConnector: { connection_string: 'postgresql://127.0.0.1:9/x', table_name: 't' } },
    "'id' as text instead of bigint, and 'day' as text instead of date",
  ],
  [
    'a workbook',
    { ExcelExporter: { output_path: 'o.xlsx' } },
    "'id' as text instead of number, and 'day' as text instead of date",
  ],
])('a cast to text before %s fails the case and shows in the diff, until it is accepted', async (_, writer, words) => {
  const { accept, check, change } = project(chain(READ, cast('int', 'date'), writer), INPUT);
  await accept();
  const report = await check(change(chain(READ, cast('str', 'str'), writer)));
  expect([report.ok, findings(report)]).toEqual([false, [expect.stringContaining(words)]]);
  expect(renderReport(report)).toContain(`now has ${words}.`);
  await accept();
  expect(findings(await check())).toEqual([]);
});

test.each<[object, object, string]>([
  [{}, { delimiter: ';' }, "';' between fields instead of ',' between fields"],
  [{}, { bom: true }, 'a byte order mark instead of no byte order mark'],
  [{ delimiter: '\t' }, {}, "',' between fields instead of tabs between fields"],
])("a CSV's change from %j to %j fails, with or without a record", async (before, after, words) => {
  const { root, accept, check, change } = project(csv(before), INPUT);
  await accept();
  const base = change(csv(after));
  expect(findings(await check())).toEqual([`out.csv has ${words}.`]);
  if ('delimiter' in before) put(root, { [TYPES]: null });
  const report = await check(base);
  expect([report.ok, renderReport(report)]).toEqual([false, expect.stringContaining(`out.csv now has ${words}.`)]);
  await accept();
  expect(findings(await check())).toEqual([]);
});

test('a case stored without types passes with a warning, and the diff still shows a change of type', async () => {
  const files = { ...INPUT, [`${CASE}/expected/shop.db/t.csv`]: ROWS };
  const { root, accept, check, change } = project(chain(READ, cast('int', 'date'), SQLITE), files);
  const report = await check(change(chain(READ, cast('str', 'date'), SQLITE)));
  expect([report.ok, findings(report)]).toEqual([true, [expect.stringContaining('TYPES_NOT_RECORDED')]]);
  expect(renderReport(report)).toContain("now has 'id' as TEXT instead of INTEGER");
  expect(renderReport(report)).not.toContain('The outputs are the same');
  await accept();
  expect(JSON.parse(read(root, TYPES))).toEqual({
    outputs: { 'shop.db/t.csv': { types: { id: 'TEXT', day: 'TEXT' } } },
  });
});

test('a cast to text before JSON changes its cells', async () => {
  const writer = { JSONExporter: { output_path: 'o.json' } };
  const { accept, check, change } = project(chain(READ, cast('int', 'date'), writer), INPUT);
  await accept();
  expect(findings(await check(change(chain(READ, cast('str', 'date'), writer))))).toEqual([
    'o.json differs from the expected file in 2 cells.',
  ]);
});

test('the diff does not call outputs the same that it never compared', async () => {
  const stops = project(through(where('1 / (id - id) > 0')), { ...INPUT, [`${CASE}/case.json`]: { error: 'divisor' } });
  expect(renderReport(await stops.check(stops.change(through(where('2 / (id - id) > 0')))))).toContain(
    'no outputs were compared',
  );

  const says = (text: string) => `PLAN_START\nS1: @RESPOND ("${text}")\nPLAN_END`;
  const prints = project(says('yes'), INPUT);
  expect(renderReport(await prints.check(prints.change(says('no'))))).toContain('stdout.txt differs');

  const api = (size: number) => chain(READ, SQLITE, { RESTEndpoint: { route: '/t', port: 8080, page_size: size } });
  const serves = project(api(5), { ...INPUT, [`${CASE}/case.json`]: { requests: [{ path: '/t' }] } });
  expect(renderReport(await serves.check(serves.change(api(1))))).toContain('GET /t gets another reply');
});
