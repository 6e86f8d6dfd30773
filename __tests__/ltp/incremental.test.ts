import { describe, expect, test } from '@jest/globals';
import { parsePlan } from '../../src/parse/parse-plan.js';
import { readNode } from '../../src/registry/read-declaration.js';
import { validate } from '../../src/validate/validate.js';
import { DATABASES } from '../support/databases.js';
import { put } from '../support/folders.js';
import { chain, READ, registry, SALES, sourceOf, through, validated, where, WRITE } from '../support/plans.js';
import { runApp, runPlan } from '../support/running.js';

test.each([
  ['@CSV_PARSER ("$n.csv", columns={id: "int", day: "date"}, source_column="file")', 'year(day) > id', 'id,day,file'],
  ['@TO_TABLE ($n, columns={id: "int", price: "decimal(2)"})', 'price * id > 1', 'id,price'],
  ['@DATA_FILTER ($sales, "region == $n")', 'amount > 1', 'id,region,amount'],
])('a loop of %s over no items keeps its columns', async (turn, condition, header) => {
  const plan = `S1: @READ_FILE ("none.json") > $names:list
${turn.includes('$sales') ? 'read: @CSV_PARSER ("in.csv") > $sales' : ''}
S2: ?FOREACH ($n IN $names) THEN ${turn} > $all
S3: @DATA_FILTER ($all, "${condition}")`;
  expect(await runPlan(plan, { 'none.json': '[]', 'in.csv': SALES })).toMatchObject({
    stdout: `${header}\n`,
    stderr: '',
  });
});

test.each(Object.entries(DATABASES))(
  'a table in %s is read for its watermark, then written, then read',
  async (_, create) => {
    const { root, sql, store, open } = create();
    sql('CREATE TABLE t (id integer); INSERT INTO t VALUES (1), (2)');
    put(root, { 'in.csv': 'id\n1\n2\n3\n' });
    const call = (link: object, ...inputs: string[]) => {
      const [[node, params]] = Object.entries<object>(link as any);
      return `@${node} (${[...inputs, ...Object.entries(params).map(([key, value]) => `${key}=${JSON.stringify(value)}`)]})`;
    };
    const plan = `S1: ${call(open)} > $db
S2: @QUERY_ENGINE ($db, "SELECT max(id) AS latest FROM t") > $mark
S3: @CSV_PARSER ("in.csv") > $all
S4: @DATAFRAME_JOIN ($all, $mark, how="cross") > $both
S5: @DATA_FILTER ($both, "id > latest") > $new
S6: @COLUMN_SELECTOR ($new, columns="id") > $ids
S7: ${call(store({ mode: 'append' }), '$ids')}
S8: @QUERY_ENGINE ($db, "SELECT count(*) AS total FROM t") > $total
S9: respond $total[0].total`;
    for (let run = 0; run < 2; run += 1) expect(await runApp(root, plan)).toMatchObject({ stdout: '3\n', exitCode: 0 });
    expect(sql('SELECT id FROM t ORDER BY id')).toBe('1\n2\n3');
  },
);

describe('a variable that nothing would fill in', () => {
  const variables = { since: {} };
  const query = (query: string) =>
    chain(READ, { SQLiteConnector: { db_path: 'a.db', table_name: 't' } }, { QueryEngine: { query } }, WRITE);
  const hints = (plan: object | string) => validated(plan).diagnostics.map(({ code, hint }) => `${code} ${hint}`);

  test.each([
    [query("SELECT * FROM t WHERE day > '${since}'"), 'Write :since'],
    [query("SELECT * FROM t WHERE day > '${sinse}'"), 'Write :sinse'],
    [query('SELECT * FROM ${since}'), 'Write :since'],
    [through(where("day > '${since}'")), 'Write $since, outside'],
  ])('is reported (%#)', (plan, hint) =>
    expect(hints({ ...plan, variables })).toEqual([expect.stringContaining(`INVALID_PARAM ${hint}`)]),
  );

  test('is reported in LTP without its braces too, and a JSON path is not', () => {
    const plan = (text: string) =>
      `S1: @READ_FILE ("a.txt") > $since\nS2: @SQLITE_READER ("a.db") > $db\nS3: @QUERY_ENGINE ($db, "SELECT json_extract(a, '${text}') AS a FROM t WHERE b > :b", parameters={b: $since})`;
    expect([hints(plan('$since')), hints(plan('$.since'))]).toEqual([[expect.stringContaining('Write :since')], []]);
  });

  test.each([
    [false, '${since}', ['error']],
    [false, '${its_own}', ['warning']],
    [true, '${since}', []],
  ])("in an own node's parameter (dynamic: %s), %s gives %j", (dynamic, text, severities) => {
    const file = {
      summary: '',
      input: 'DataFrame',
      output: 'DataFrame',
      parameters: { text: { type: 'string', dynamic } },
    } as const;
    const own = readNode('Tag', file, { code: '', isUntrusted: false });
    const source = sourceOf({ ...through({ Tag: { text } }), variables });
    const { diagnostics } = validate(source, parsePlan(source), {
      registry: { ...registry, node: (name) => (name === 'Tag' ? own : registry.node(name)) },
      allow: ['code'],
    });
    expect(diagnostics.filter(({ code }) => code === 'INVALID_PARAM').map(({ severity }) => severity)).toEqual(
      severities,
    );
  });
});
