import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { plangate, plangateJson } from '../support/cli.js';
import { DATABASES } from '../support/databases.js';
import { folder, listing, put, read } from '../support/folders.js';
import { loopback, type Request, type Response } from '../support/loopback.js';
import { completion, modelServer } from '../support/model-server.js';
import { SALES } from '../support/plans.js';
import { runApp, runPlan } from '../support/running.js';

const said = async (...args: Parameters<typeof runPlan>) =>
  runPlan(...args).then(({ exitCode, stdout, stderr }) => (exitCode ? stderr : stdout));

async function site(answer: (request: Request, visit: number) => Response | Promise<Response>) {
  const visits: Request[] = [];
  return { visits, url: await loopback((request) => answer(request, visits.push(request))) };
}

describe('control flow', () => {
  const JSON_FILE = { 'v.json': '{"n": 7, "text": "7.5", "tags": ["a", "b"], "none": null}' };
  const start = 'S1: @READ_FILE ("v.json") > $v:json\n';

  test.each([
    ['$v.n > 5 AND $v.text > $v.n', true],
    ['$v.tags contains "b" AND NOT $v.tags[-1] != "b"', true],
    ['$v.none NOT_EMPTY OR IS_EMPTY $v.tags', false],
    ['$v.none > 1 OR $v.n == 7.0', true],
  ])('?IF (%s)', async (condition, holds) =>
    expect(await said(`${start}S2: ?IF (${condition}) THEN respond "true" ELSE respond "false"`, JSON_FILE)).toBe(
      `${holds}\n`,
    ),
  );

  test.each([
    ['S2: ?IF ($v.tags[0] > 1) THEN TERMINATE', "step 'S2': 'a' > 1 compares values of different types"],
    ['S2: @RESPOND ($v.text) > $n:int', "'7.5' cannot be cast to int"],
    ['S2: @RESPOND ($v.tags[2])', 'has no part 2'],
    ['S2: ?FOREACH ($t IN $v.tags) THEN @WRITE_FILE ("../$t.txt", $t)', 'leaves the working folder'],
  ])('%s stops', async (rest, words) => expect(await said(start + rest, JSON_FILE).catch(String)).toContain(words));

  test('a loop gives a list, or one table', async () => {
    const plan =
      'S1: ?FOREACH ($n IN ["a", "b"]) THEN @CSV_PARSER ("$n.csv") > $all\nS2: ?FOREACH ($r IN $all) THEN exec "$r[\'x\'] * 2" > $twice\nS3: respond "got $twice"';
    expect(await said(plan, { 'a.csv': 'x\n1\n', 'b.csv': 'x\n2\n' })).toBe('got [2, 4]\n');
  });

  test('a GOTO from inside a block skips the rest of it, and all up to its target', async () => {
    const plan =
      'S1: ?IF (true) THEN {\nA: respond "a" ON_FAIL GOTO S3\nB: respond "b"\n}\nS2: respond "c" ON_FAIL GOTO S4\nS3: respond "d"\nS4: respond "e"';
    const runs = [{}, { A: true }, { S2: true }].map((failures) => said(plan, {}, { failures }));
    expect((await Promise.all(runs)).map((lines) => lines.replaceAll('\n', ''))).toEqual(['abcde', 'de', 'abe']);
  });

  test('a value is never pasted into code', async () => {
    expect(await said('S1: @READ_FILE ("a.txt") > $text\nS2: exec "len($text)"', { 'a.txt': '"); 1/0 #' })).toBe('9\n');
  });
});

test.each(Object.entries(DATABASES))(
  'a step that fails in %s leaves no row, however often it is tried',
  async (_, create) => {
    const { root, sql, store } = create();
    sql('CREATE TABLE t (id integer CHECK (id < 5000))');
    put(root, { 'in.csv': `id\n${Array.from({ length: 6000 }, (_, id) => `${id}\n`).join('')}` });
    const [[node, params]] = Object.entries<any>(store({ mode: 'append' }));
    const write = (from: string) =>
      `@${node} ($${from}, ${Object.entries(params).map(([key, value]) => `${key}=${JSON.stringify(value)}`)})`;
    const plan = `S1: @CSV_PARSER ("in.csv") > $all\nS2: ${write('all')} ON_FAIL @RETRY(1) GOTO S3\nS3: @TOP_N ($all, count=2) > $few\nS4: ${write('few')}`;
    expect((await runApp(root, plan)).exitCode).toBe(0);
    expect(sql('SELECT count(*) FROM t')).toBe('2');
  },
);

describe('live, against loopback servers', () => {
  test('a search, an extraction and a reply', async () => {
    const search = await site(() => ({ body: 'Lima is the capital.' }));
    const model = await modelServer('Lima');
    const plan =
      'PLAN_START\nS1: search "capital of Peru & more" > $results\nS2: @LLM_EXTRACT ($results, target="city") > $answer\nS3: @RESPOND ($answer)\nPLAN_END';
    expect(
      (await runApp(folder(), plan, { env: { ...model.env, PLANGATE_SEARCH_URL: `${search.url}/?q={query}` } })).stdout,
    ).toBe('Lima\n');
    expect([search.visits[0].url.searchParams.get('q'), model.requests[0].body.messages[1].content]).toEqual([
      'capital of Peru & more',
      'Lima is the capital.',
    ]);
  });

  test.concurrent('a retry, code on the result, a jump and a last word', async () => {
    const api = await site(({ url }, visit) =>
      visit === 1 || url.pathname === '/backup'
        ? { status: 503 }
        : { body: url.pathname === '/good' ? [1, 2] : 'oops' },
    );
    const plan = (path: string) => `S1: @FETCH_PAGE (url="${api.url}/${path}") > $data ON_FAIL @RETRY(3)
S2: @EXEC_CODE (code="import json; sum(json.loads($data))") > $result ON_FAIL GOTO S4
S3: GOTO S5
S4: @FETCH_PAGE (url="${api.url}/backup") > $result ON_FAIL TERMINATE ("All sources are down")
S5: @RESPOND ($result)`;
    expect(await runApp(folder(), plan('good'))).toMatchObject({
      stdout: '3\n',
      stderr: expect.stringContaining('trying again'),
    });
    expect(await runApp(folder(), plan('bad'))).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/Error in step 'S4': All sources are down \(.*503/),
    });
  });

  test('a parallel group really runs at once, and gives its results in step order', async () => {
    let release: () => void;
    const second = new Promise<void>((resolve) => (release = resolve));
    // The first request is answered only once the second has come.
    const api = await site(
      async ({ url }) => (url.pathname === '/a' ? await second : release(), { body: url.pathname }),
    );
    const plan = `S1: @PARALLEL {\nA: @FETCH_PAGE ("${api.url}/a", timeout_seconds=20) > $a\nB: fetch "${api.url}/b" > $b\n}\nS2: respond "$a $b"`;
    expect((await runApp(folder(), plan)).stdout).toBe('/a /b\n');
  });

  test.concurrent('a fetch escapes its variables, and keeps to its hosts and limits', async () => {
    const other = await site(() => ({ body: 'elsewhere' }));
    const api = await site(async ({ url }) => {
      if (url.pathname === '/slow') await setTimeout(1500);
      return url.pathname === '/away' ? { status: 302, headers: { location: other.url } } : { body: url.pathname };
    });
    const fetched = async (args: string) =>
      runApp(
        folder({ 'id.txt': '../a?b=#', 'url.txt': other.url }),
        `S1: @READ_FILE ("${args.includes('$id') ? 'id' : 'url'}.txt") > $id\nS2: @FETCH_PAGE (${args.replace('$url', '$id')}) > $page\nS3: respond [$page, $id]`,
      ).then(({ stdout, stderr }) => stdout + stderr);
    expect(await fetched(`"${api.url}/items/$id"`)).toContain('/items/..%2Fa%3Fb%3D%23');
    expect(await fetched(`"${api.url}/away"`)).toContain('is not one that the plan names');
    expect(await fetched(`$url, hosts="${new URL(api.url).host}"`)).toContain('is not one that the plan names');
    expect(other.visits).toEqual([]);
    expect(
      await fetched(`"${api.url}/away", hosts="${new URL(other.url).host}", headers={Authorization: "mine"}`),
    ).toContain('elsewhere');
    expect([api.visits.at(-1)!.headers.authorization, other.visits[0].headers.authorization]).toEqual([
      'mine',
      undefined,
    ]);
    expect(await fetched(`"${api.url}/slow", timeout_seconds=0.3`)).toContain('did not answer in 0.3 s');
    expect(await fetched(`"${api.url}/large", max_bytes=3`)).toContain('sent over 3 bytes');
  });

  test('an agent has only the tools and files that the step names, for so many steps', async () => {
    const use = (tool: string, argument: string) => ({ tool, argument });
    const model = await modelServer(
      use('web_search', 'x'),
      use('read_file', 'private.txt'),
      use('read_file', 'a.txt'),
      { answer: 42 },
      use('read_file', 'a.txt'),
    );
    const run = () =>
      runApp(
        folder({ 'a.txt': 'forty-two', 'private.txt': 'hush' }),
        'S1: @AGENT_SOLVE ("Find it", tools="read_file", files="a.txt", max_steps=4)',
        { env: model.env },
      );
    expect((await run()).stdout).toBe('42\n');
    expect(model.requests[3].body.messages[1].content).toMatch(/no such tool.*not among the files.*forty-two/);
    expect([(await run()).stderr, model.requests.length]).toEqual([expect.stringContaining('no answer in 4 steps'), 8]);
  });
});

test('the gate replays what build --record stored, without credentials, and fails where there is no recording', async () => {
  const api = await site(({ url }) => ({ body: [{ note: `Broken, says ${url.searchParams.get('key')}` }] }));
  const model = await modelServer(() => completion({ content: 'bug' }));
  const plan = `PLAN_START {variables: {key: {secret: true, env: "API_KEY"}}}
S1: fetch "${api.url}/notes?key=$key" > $notes:table ON_FAIL GOTO S4
S2: @LLM_CLASSIFY ($notes, column="note", labels=["bug", "other"]) > $labelled
S3: @CSV_EXPORTER ($labelled, "out.csv")
S4: respond "done"`;
  const root = folder({
    'plangate.json': { allow: ['network', 'model'] },
    'plans/notes/plan.ltp': plan,
    'plans/notes/fixtures/one/case.json': {},
  });
  const failure = async () => (await plangateJson(root, ['check'])).pipelines[0].cases[0].failures[0]?.message;
  await plangate(root, ['build']);
  expect([await failure(), api.visits]).toEqual([expect.stringContaining('no recording of this fetch request'), []]);

  await plangate(root, ['build', '--record', '--accept'], { ...model.env, API_KEY: 's3cret+key' });
  expect(
    listing(root)
      .map((file) => read(root, file))
      .join(),
  ).not.toMatch(/s3cret|test-key/);
  const { ok, needs, diagnostics } = (await plangateJson(root, ['check'])).pipelines[0];
  expect([ok, needs, api.visits.length, model.requests.length]).toEqual([true, ['network', 'model'], 1, 1]);
  expect(diagnostics.filter(({ code }: any) => code === 'BRANCH_NOT_REACHED')).toMatchObject([
    { message: "No case makes 'S1' fail.", line: 2 },
  ]);
});

describe('with a model', () => {
  const stops = (file: string, output = 'out.csv') =>
    `PLAN_START\nS1: @CSV_PARSER (file_path="${file}") > $t ON_FAIL RE-PLAN\nS2: @CSV_EXPORTER ($t, output_path="${output}")\nPLAN_END`;

  test('RE-PLAN stops with a report, from which run plans again: twice at most, and never further afield', async () => {
    const root = folder({ 'plan.ltp': stops('old.csv'), 'new.csv': SALES });
    expect(await plangate(root, ['run', 'plan.ltp'])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('RE-PLAN {"step": "S1", "error": "there is no file'),
    });
    const run = async (...replies: string[]) => {
      const model = await modelServer(...replies);
      return [(await plangate(root, ['run', 'plan.ltp'], model.env)).exitCode, model.requests.length];
    };
    expect(await run(stops('a.csv'), stops('b.csv'), stops('new.csv'))).toEqual([1, 2]);
    expect([await run(stops('new.csv', 'other.csv')), listing(root)]).toEqual([
      [1, 1],
      ['new.csv', 'plan.ltp'],
    ]);
    expect([await run(stops('new.csv')), read(root, 'out.csv')]).toEqual([[0, 1], SALES]);
  });

  test('a plan from RE-PLAN may not use a node that a model wrote and nobody has merged', async () => {
    const root = folder({
      'plangate.json': { allow: ['code'] },
      'plan.ltp': stops('old.csv'),
      'new.csv': SALES,
      'registry/Same.yaml': 'summary: Changes nothing.\ninput: DataFrame\noutput: DataFrame\nwritten_by: a-model\n',
      'templates/same.py': 'def same(table):\n    return table\n',
    });
    const model = await modelServer(stops('new.csv').replace('S2:', 'S3: @SAME ($t) > $t\nS2:'));
    const { exitCode, stderr } = await plangate(root, ['run', 'plan.ltp'], model.env);
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining("it would reach 'Same'")]);
    expect(listing(root)).not.toContain('out.csv');
  });

  const task = (text: string) =>
    folder({
      'plans/p/task.md': text,
      'plans/p/fixtures/one/in.csv': SALES,
      'plans/p/fixtures/one/expected/out.csv': SALES,
    });
  const copy = (...middle: object[]) => [
    { node: 'CSVParser', file_path: 'in.csv' },
    ...middle,
    { node: 'CSVExporter', output_path: 'out.csv' },
  ];

  test('the planner writes LTP in one call where the task needs control flow', async () => {
    const root = task('Copy the sales to out.csv, and stop if there are none.');
    const lines = [
      'S1: @CSV_PARSER ("in.csv") > $t',
      'S2: ?IF ($t IS_EMPTY) THEN TERMINATE ("No sales")',
      'S3: @CSV_EXPORTER ($t, "out.csv")',
    ];
    const model = await modelServer({ steps: [{ node: 'LTP', lines }] });
    await plangate(root, ['build'], model.env);
    expect([model.requests.length, model.requests[0].body.messages[0].content]).toEqual([
      1,
      expect.stringContaining('ON_FAIL'),
    ]);
    expect(read(root, 'plans/p/plan.ltp')).toMatchSnapshot();
    expect((await plangate(root, ['check'])).exitCode).toBe(0);
  });

  test('an agent explores when the goal calls for it or all else has failed, and must end in a plan that passes', async () => {
    const top = (count: number) => copy({ node: 'TopN', count });
    const exploring = [
      { tool: 'look' },
      { tool: 'try', steps: top(2).slice(0, 2) },
      { tool: 'submit', steps: top(0) },
      { tool: 'submit', steps: copy() },
    ];
    const model = await modelServer(...exploring);
    expect(
      (await plangateJson(task('Figure out what out.csv should be.'), ['build'], model.env)).pipelines[0],
    ).toMatchObject({ ok: true, planning: { stage: 'exploring', rounds: 4 } });
    expect(model.requests[3].body.messages.map(({ content }: any) => content).join()).toMatch(
      /3,north,45[^]*top_n = 2 rows[^]*3 missing/,
    );

    const stuck = await modelServer(
      { steps: top(1) },
      '1. Copy.',
      { values: [], result: '3 rows: id, region, amount' },
      { correct: true },
      { steps: top(1) },
      ...exploring,
    );
    expect((await plangateJson(task('Copy it.'), ['build'], stuck.env)).pipelines[0]).toMatchObject({
      ok: true,
      planning: { stage: 'exploring', rounds: 9 },
    });
    const idle = await modelServer({ tool: 'look' });
    expect((await plangateJson(task('Explore.'), ['build'], idle.env)).pipelines[0]).toMatchObject({
      ok: false,
      planning: { rounds: 20 },
    });
  });
});

describe('a ?FOREACH block', () => {
  const files = { 'a.csv': 'v\n1\n5\n', 'b.csv': 'v\n7\n2\n', 'c.csv': 'v\n' };
  const best = (items: string) => `S1: ?FOREACH ($f IN ${items}) THEN {
    read: @CSV_PARSER ("\${f}.csv", columns={v: "int"}) > $rows
    copy: ?IF ($rows NOT_EMPTY) THEN @CSV_EXPORTER ($rows, "out/\${f}.csv")
    top: @TOP_N ($rows, count=1, by="v") > $best ON_FAIL @RETRY(1) TERMINATE ("no")
  }
  S2: @CSV_EXPORTER ($best, "best.csv")`;

  test.each([
    ['["a", "c", "b"]', 'v\n5\n7\n', ['a.csv', 'b.csv']],
    ['[]', 'v\n', []],
  ])('over %s runs each step in turn, and gathers the last', async (items, gathered, copies) => {
    const root = folder(files);
    expect(await runApp(root, best(items))).toMatchObject({ exitCode: 0 });
    expect(read(root, 'best.csv')).toBe(gathered);
    expect(listing(root).filter((path) => path.startsWith('out/'))).toEqual(copies.map((name) => `out/${name}`));
  });

  test('takes the types of undeclared columns from the cases', async () => {
    const plan = `S1: ?FOREACH ($f IN ["a", "b"]) THEN {
      read: @CSV_PARSER ("\${f}.csv") > $rows
      sum: @AGGREGATOR ($rows, group_by=[], aggregates={total: "sum(v * 2)"}) > $totals
    }`;
    expect(await said(plan, files)).toBe('total\n12\n18\n');
  });

  test('nests', async () => {
    const plan = `S1: ?FOREACH ($a IN [1, 2]) THEN { S2: ?FOREACH ($b IN ["x", "y"]) THEN {
      S3: ?IF ($a == 2 AND $b == "y") THEN TERMINATE ("at $a$b")
      S4: @WRITE_FILE ("$a$b.txt", $b)
    } }`;
    expect(await said(plan, {})).toContain('at 2y');
  });

  test('sees in a turn what the turn before stored', async () => {
    const plan = `PLAN_START
    S0: @CSV_PARSER ("a.csv") > $a
    S1: @SQLITE_CONNECTOR ($a, db_path="x.db", table_name="t") > $db
    S2: ?FOREACH ($n IN [1, 2]) THEN {
      seen: @QUERY_ENGINE ($db, query="SELECT count(*) AS n FROM t") > $seen
      more: @SQLITE_CONNECTOR ($a, db_path="x.db", table_name="t", mode="append")
      kept: @COLUMN_SELECTOR ($seen, columns="n") > $counts
    }
    S3: @RESPOND ("\${counts[0].n} \${counts[1].n}")`;
    expect(await said(plan, files)).toBe('2 4\n');
  });
});
