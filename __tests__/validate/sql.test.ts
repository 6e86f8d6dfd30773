import { describe, expect, test } from '@jest/globals';
import { chain, READ, WRITE } from '../support/plans.js';
import { prepared, runPlan } from '../support/running.js';

const FILES = {
  'in.csv': 'id,Name,dept,pay\n1,Ann,ops,5.5\n2,Bo,dev,3\n',
  'hr.db.sql': "CREATE TABLE depts (dept TEXT, floor INTEGER); INSERT INTO depts VALUES ('ops', 2);",
};
const STORE = { SQLiteConnector: { db_path: 'hr.db', table_name: 'staff' } };
const POSTGRES = { PostgresConnector: { connection_string: 'postgresql://db/hr', table_name: 'staff' } };
const planOf = (query: string, store: object = STORE) => chain(READ, store as any, { QueryEngine: { query } }, WRITE);
const codes = async (plan: object) => (await prepared(plan, [FILES])).diagnostics.map(({ code }) => code);

describe('a sound query has the columns that SQLite gives', () => {
  test.each([
    'SELECT * FROM staff;',
    'select NAME, s.pay * 2 AS twice, (id) from STAFF s order by twice limit 1',
    "SELECT dept, count(*) n, avg(pay) AS mean, upper(dept) || '!' AS loud FROM staff GROUP BY dept HAVING n > 0 ORDER BY max(pay)",
    'SELECT lower(Name) AS who, sum(id) AS total FROM staff GROUP BY lower(name)',
    'SELECT id % 2 AS odd, min(Name) AS first FROM staff GROUP BY odd',
    'SELECT dept, max(pay) AS most FROM staff GROUP BY 1',
    'SELECT * FROM staff JOIN depts USING (dept)',
    'SELECT * FROM staff NATURAL JOIN depts',
    'SELECT s.*, d.floor FROM staff s LEFT JOIN depts d ON d.dept = s.dept',
    'WITH rich AS (SELECT id, pay FROM staff WHERE pay > 4) SELECT * FROM rich',
    'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3) SELECT i FROM n',
    'SELECT id, (SELECT max(floor) FROM depts WHERE depts.dept = staff.dept AND pay > 0) AS floor FROM staff',
    'SELECT id, rank() OVER (PARTITION BY dept ORDER BY pay) AS place, sum(pay) OVER () AS total, max(id, 0) AS m FROM staff',
    'SELECT dept FROM staff UNION SELECT dept FROM depts ORDER BY dept',
    "SELECT x.n, CASE WHEN true THEN 'a' END AS c FROM (SELECT count(*) AS n FROM staff WHERE rowid IN (SELECT 1)) x",
    "SELECT j.key AS k, j.value AS v FROM json_each('[1]') j",
  ])('%s', async (query) => {
    const [{ diagnostics, shapes }, { steps, stderr }] = await Promise.all([
      prepared(planOf(query), [FILES]),
      runPlan(planOf(query), FILES),
    ]);
    expect([diagnostics.filter(({ severity }) => severity === 'error'), stderr]).toEqual([[], '']);
    expect(
      [...shapes.get('n3')!.columns].map(([name, { type }]) => ({
        name,
        type: type === 'any' ? expect.any(String) : type,
      })),
    ).toEqual(steps[2].columns);
  });
});

test.each([
  ['SQL_INVALID', 'SELEC * FROM staff'],
  ['SQL_INVALID', 'DELETE FROM staff RETURNING *'],
  ['SQL_INVALID', 'WITH x AS (SELECT 1) UPDATE staff SET pay = 0'],
  ['SQL_INVALID', 'SELECT id FROM staff; DROP TABLE staff'],
  ['SQL_INVALID', "ATTACH 'other.db' AS other"],
  ['SQL_INVALID', 'SELECT dept FROM staff, depts'],
  ['SQL_INVALID', 'SELECT id, pay FROM staff UNION SELECT floor FROM depts'],
  ['SQL_UNKNOWN_TABLE', 'SELECT * FROM staf'],
  ['SQL_UNKNOWN_TABLE', 'SELECT d.floor FROM staff'],
  ['UNKNOWN_COLUMN', 'SELECT id FROM staff WHERE dept = "ops"'],
  ['UNKNOWN_COLUMN', 'SELECT id FROM staff ORDER BY pai'],
  ['UNKNOWN_COLUMN', 'SELECT id FROM staff WHERE EXISTS (SELECT 1 FROM depts WHERE flor = id)'],
  ['UNKNOWN_COLUMN', 'SELECT pay FROM (SELECT id FROM staff)'],
  ['UNKNOWN_COLUMN', 'SELECT sum(pay) OVER (ORDER BY idd) AS s FROM staff'],
  ['SQL_UNNAMED_COLUMN', 'SELECT pay * 2 FROM staff'],
  ['UNGROUPED_COLUMN', 'SELECT dept, Name FROM staff GROUP BY dept'],
  ['UNGROUPED_COLUMN', 'SELECT Name, max(pay) AS most FROM staff'],
  ['UNGROUPED_COLUMN', 'SELECT dept FROM staff GROUP BY dept HAVING pay > 1'],
  ['UNGROUPED_COLUMN', 'SELECT * FROM staff GROUP BY dept'],
  ['COLUMN_CLASH', 'SELECT * FROM staff JOIN depts ON staff.dept = depts.dept'],
  ['MISSING_PARAM', 'SELECT id FROM staff WHERE pay > :least'],
  ['LIMIT_EXCEEDED', `SELECT ${'1 + '.repeat(5000)}1 AS n`],
])('%s: %.70s', async (code, query) => expect(await codes(planOf(query))).toEqual([code]));

test.each([
  [[], `SELECT "Name", pay::numeric(8, 2), ID FROM staff WHERE dept ILIKE 'o%'`],
  [['UNKNOWN_COLUMN'], 'SELECT Name FROM staff'],
  [[], 'SELECT DISTINCT ON (dept) id FROM staff'],
  [['SQL_INVALID'], 'WITH gone AS (DELETE FROM staff RETURNING id) SELECT * FROM gone'],
  [['SQL_INVALID'], 'TRUNCATE staff'],
])('PostgreSQL gives %j for %s', async (expected, query) =>
  expect(await codes(planOf(query, POSTGRES))).toEqual(expected),
);

test('a query must come after the step that writes its table', async () => {
  const plan = chain(
    [[READ, STORE], [{ SQLiteReader: { db_path: './hr.db' } }]],
    { QueryEngine: { query: 'SELECT id FROM staff' } },
    WRITE,
  );
  expect(await codes(plan)).toEqual([]);
  expect(await codes({ ...plan, edges: plan.edges.filter(([from]) => from !== 'n2') })).toEqual(['SQL_ORDER']);
});
