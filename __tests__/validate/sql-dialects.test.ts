import { beforeAll, expect, test } from '@jest/globals';
import { POSTGRES_DIALECT } from '../../src/sql/dialects/postgres.js';
import { chain, sourceOf, validated } from '../support/plans.js';
import { runPlan } from '../support/running.js';

const FILES = { 'staff.csv': 'id,Name,dept,pay\n1,Ann,ops,5.5\n2,Bo,dev,3\n', 'depts.csv': 'floor,dept\n2,ops\n' };
const STORES = {
  postgres: (table_name: string) => ({ PostgresConnector: { connection_string: 'postgresql://db/hr', table_name } }),
  sqlite: (table_name: string) => ({ SQLiteConnector: { db_path: 'hr.db', table_name } }),
};
type Store = keyof typeof STORES;

const SAMPLE = {
  variables: {},
  expects: [],
  readings: new Map(
    Object.entries({
      n0: { id: 'int', Name: 'str', dept: 'str', pay: 'float' },
      n2: { floor: 'int', dept: 'str' },
    }).map(([id, types]) => [id, { columns: Object.entries(types).map(([name, type]) => [name, { type }]) } as any]),
  ),
};

/** One step for each query, named q0, q1 and so on. */
function planOf(queries: readonly string[], store: Store = 'postgres') {
  const node = (id: string, step: object) => ({ id, type: Object.keys(step)[0], params: Object.values(step)[0] });
  return {
    nodes: [
      node('n0', { CSVParser: { file_path: 'staff.csv' } }),
      node('n1', STORES[store]('staff')),
      node('n2', { CSVParser: { file_path: 'depts.csv' } }),
      node('n3', STORES[store]('depts')),
      ...queries.flatMap((query, index) => [
        node(`q${index}`, { QueryEngine: { query, parameters: { least: 1 } } }),
        node(`w${index}`, { JSONExporter: { output_path: `${index}.json` } }),
      ]),
    ],
    edges: [
      ['n0', 'n1'],
      ['n2', 'n3'],
      ...queries.flatMap((_, index) => [
        ['n1', `q${index}`],
        ['n3', `q${index}`],
        [`q${index}`, `w${index}`],
      ]),
    ],
  };
}
const checked = (query: string, store?: Store) => validated(planOf([query], store), undefined, [SAMPLE]);

beforeAll(() => POSTGRES_DIALECT.load!());

const SOUND = [
  'SELECT DISTINCT ON (dept) dept, id FROM staff ORDER BY dept, pay DESC',
  'SELECT DISTINCT dept AS d FROM staff ORDER BY d',
  'SELECT * FROM staff JOIN depts USING (dept)',
  'SELECT j.* FROM (staff NATURAL JOIN depts) AS j',
  'SELECT u.dept, floor FROM staff FULL JOIN depts USING (dept) AS u',
  'SELECT s.a, b, s.pay FROM public.staff AS s(a, b)',
  `SELECT "Name" AS "É", pay::numeric(8, 2), id::text, cast(id AS float8) AS f, pay IS NULL AS b FROM staff WHERE dept ~* 'é|o' AND id >= :least`,
  'SELECT dept, count(*), max(pay), count(*) FILTER (WHERE pay > 4) AS rich FROM staff GROUP BY ROLLUP (dept)',
  'SELECT dept, percentile_cont(0.5) WITHIN GROUP (ORDER BY pay), regr_slope(pay, id) FROM staff GROUP BY 1',
  'SELECT s.id + 1 AS next, upper(dept) AS loud FROM staff s GROUP BY id + 1, loud HAVING sum(pay) > 0',
  'SELECT id, top.floor FROM staff s LEFT JOIN LATERAL (SELECT * FROM depts d WHERE d.dept = s.dept LIMIT 1) top ON true',
  'SELECT n, id FROM staff, generate_series(1, id) AS g(n)',
  'SELECT generate_series FROM generate_series(1, 2)',
  'SELECT to_jsonb(s)::text AS whole, count(s.*) OVER w AS n FROM staff s WINDOW w AS (ORDER BY id)',
  `SELECT (ARRAY[id, 2])[1:id]::text AS part, $$it's :no$$ AS quoted, extract(year FROM current_date - interval '1 day')::int FROM staff`,
  'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3) CYCLE i SET seen USING path SELECT i, seen FROM n',
  'WITH staff AS (SELECT id FROM staff) SELECT * FROM staff',
  '(SELECT dept FROM staff ORDER BY id LIMIT 1) EXCEPT ALL SELECT dept FROM depts ORDER BY 1',
  "SELECT * FROM (VALUES (1, 'a')) AS v(n) WHERE n = ANY (SELECT id FROM staff) FETCH FIRST 1 ROW ONLY;",
  'TABLE depts',
];

test('a sound query has the columns and types that PostgreSQL gives', async () => {
  const { steps, stderr } = await runPlan(planOf(SOUND), FILES);
  expect(stderr).toBe('');
  SOUND.forEach((query, index) => {
    const { diagnostics, shapes } = checked(query);
    const columns = [...shapes.get('q0')!.columns].map(([name, { type }]) => ({
      name,
      type: type === 'any' ? expect.any(String) : type,
    }));
    expect({ query, diagnostics: diagnostics.filter(({ code }) => code !== 'COLUMNS_UNKNOWN'), columns }).toEqual({
      query,
      diagnostics: [],
      columns: steps.find(({ id }) => id === `q${index}`)!.columns,
    });
  });
});

test.each([
  ['SQL_INVALID', "SELECT '😀é' AS a, id FORM staff", 'staff'],
  ['SQL_INVALID', "SELECT id FROM staff WHERE dept = 'ops", "'ops"],
  ['SQL_INVALID', 'SELECT id FROM staff LIMIT 1, 2', 'LIMIT'],
  ['SQL_INVALID', 'SELECT dept FROM staff, depts', 'dept'],
  ['SQL_INVALID', 'SELECT id INTO copy FROM staff'],
  ['SQL_INVALID', 'SELECT id FROM staff FOR UPDATE'],
  ['SQL_INVALID', 'SELECT 1 AS a UNION (WITH x AS (UPDATE staff SET id = 1 RETURNING id) SELECT * FROM x)'],
  ['SQL_INVALID', 'SELECT id FROM staff; DROP TABLE staff'],
  ['SQL_INVALID', 'SELECT id, pay FROM staff UNION SELECT floor FROM depts', 'floor'],
  ['UNKNOWN_COLUMN', "SELECT DISTINCT ON (id) '😀é' AS a, s.pai::int FROM staff s", 's.pai'],
  ['UNKNOWN_COLUMN', 'SELECT pay * 2 AS twice FROM staff WHERE twice > 1', 'twice'],
  ['UNKNOWN_COLUMN', 'SELECT count(*) FILTER (WHERE flor > 1) FROM depts', 'flor'],
  ['UNKNOWN_COLUMN', 'SELECT x FROM staff, (SELECT pay AS x FROM depts) d', 'pay'],
  ['UNKNOWN_COLUMN', 'SELECT rowid FROM staff', 'rowid'],
  ['SQL_UNKNOWN_TABLE', 'SELECT staff.id FROM staff s', 'staff.id'],
  ['SQL_UNNAMED_COLUMN', 'SELECT id, (pay + 1) IS DISTINCT FROM 2 FROM staff', '(pay + 1) IS DISTINCT FROM 2'],
  ['UNGROUPED_COLUMN', 'SELECT id + 2 AS n, count(*) FROM staff GROUP BY id + 1', 'id'],
  ['COLUMN_CLASH', 'SELECT max(id), max(pay) FROM staff'],
  ['MISSING_PARAM', 'SELECT id FROM staff WHERE pay > :most', ':most'],
  ['MISSING_PARAM', 'SELECT id FROM staff WHERE pay > $1', '$1'],
  ['LIMIT_EXCEEDED', `SELECT ${'1 + '.repeat(500)}1 AS n`],
  ['LIMIT_EXCEEDED', `SELECT ${'('.repeat(20_000)}1${')'.repeat(20_000)} AS n`],
])('PostgreSQL: %s: %.70s', (...[code, query, marked]: string[]) => {
  const { diagnostics } = checked(query!);
  expect(diagnostics.map((one) => one.code)).toEqual([code]);
  const [{ line, column }] = diagnostics;
  const text = sourceOf(planOf([query!])).text.split('\n')[line - 1]!;
  if (marked) expect(text.slice(column - 1, column - 1 + marked.length)).toBe(marked);
});

const ORIGINS: [string, Record<string, string>][] = [
  [
    'SELECT id AS key, pay * floor AS cost, dept, 1 AS one FROM staff JOIN depts USING (dept) WHERE id > 0',
    { key: 'staff.id', cost: 'depts.floor staff.pay', dept: 'depts.dept staff.dept', one: '' },
  ],
  [
    'WITH t(a, b) AS (SELECT dept, sum(pay) AS s FROM staff GROUP BY dept) SELECT * FROM (SELECT b, a FROM t) x',
    { b: 'staff.pay', a: 'staff.dept' },
  ],
  ['SELECT id FROM staff UNION SELECT (SELECT max(floor) AS m FROM depts) AS f', { id: 'depts.floor staff.id' }],
  [
    'WITH RECURSIVE r(a, b, c) AS (SELECT id, 0, pay FROM staff UNION SELECT b, c, 0 FROM r) SELECT a, c FROM r',
    { a: 'staff.id staff.pay', c: 'staff.pay' },
  ],
];

test.each(ORIGINS)('a column carries those that it is made of: %s', (query, expected) => {
  for (const store of ['postgres', 'sqlite'] as const) {
    const { relation } = checked(query, store).checked!.lowered.find(({ step }) => step.id === 'q0')!;
    const origins = [...(relation.kind === 'scan' ? relation.origins! : [])];
    const found = origins.map(([name, all]) => [
      name,
      all
        .map((one) => `${one.table}.${one.column}`)
        .sort()
        .join(' '),
    ]);
    expect(Object.fromEntries(found)).toEqual(expected);
    for (const { table, step } of origins.flatMap(([, all]) => all)) expect(step).toBe(table === 'staff' ? 'n1' : 'n3');
  }
});

test("a query on a table that only its server knows warns, until its `columns` or a case's run vouches for it", () => {
  const codes = (params: object, readings = new Map()) => {
    const query = { QueryEngine: { query: 'SELECT id FROM customers', ...params } };
    const plan = chain({ PostgresReader: { connection_string: 'postgresql://db/hr' } }, query);
    return validated(plan, undefined, [{ ...SAMPLE, readings }]).diagnostics.map(({ code }) => code);
  };
  expect(codes({})).toEqual(['COLUMNS_UNKNOWN']);
  expect(codes({ columns: { id: 'int' } })).toEqual([]);
  expect(codes({}, new Map([['n2', { columns: [['id', { type: 'int' }]] }]]))).toEqual([]);
  expect(codes({ columns: { di: 'int' } })).toEqual(['UNKNOWN_COLUMN']);
});
