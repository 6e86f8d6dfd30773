import { describe, expect, test } from '@jest/globals';
import { Marked } from 'marked';
import { decoded, repository } from '../support/action.js';
import { plangate } from '../support/cli.js';
import { read } from '../support/folders.js';
import { chain, pipeline, READ, SALES, through, where, WRITE } from '../support/plans.js';

const PLAN = 'plans/sales/plan.json';
const DOUBLED = through(where('amount < 100'), {
  ColumnCalculator: { columns: { amount: 'amount * 2', big: 'amount > 100' } },
});

async function changed(files: Record<string, any> = { [PLAN]: DOUBLED }, start: Record<string, any> = {}) {
  const repo = await repository({ ...pipeline('sales'), ...start });
  await repo.push(files, { build: true });
  return repo;
}

describe('the comment', () => {
  test('has the verdict, what to do, the change in words, the data diff and the graph', async () => {
    const { github, run, author } = await changed();
    await run();
    expect(
      decoded(github.comments[0].body).replaceAll(`${github.url}/acme/data/blob/${github.tip('feature')}`, 'FILES'),
    ).toMatchSnapshot();
    expect((await plangate(author, ['check', '--base', 'main'])).stdout).toMatchSnapshot();
  });

  test.each([{ inputs: { 'counts-only': 'true' } }, { start: { 'plangate.json': { counts_only: true } } }])(
    'shows no cell with %j',
    async ({ inputs, start }: any) => {
      const typo = {
        ...pipeline('typo'),
        'plans/typo/plan.json': through(where('region > 1')),
        ...pipeline('stops', '1 / (amount - 120) > 0 or to_int(region) > 0'),
      };
      const { github, run } = await changed({ [PLAN]: DOUBLED, ...typo, 'plangate.json': {} }, start);
      const { log, summary, outputs } = await run({ inputs });
      expect(github.comments[0].body).toContain('1 added, 1 removed, 1 changed');
      expect(
        [
          github.comments[0].body,
          JSON.stringify(github.reviewComments),
          log,
          summary,
          read('/', outputs.report),
        ].join(),
      ).not.toMatch(/north|south/);
    },
  );

  test('says at the top that allow is wider, and that code has changed', async () => {
    const { github, run } = await changed({
      'plangate.json': { allow: ['code'] },
      'templates/mine.py': '',
      [PLAN]: { ...through(where('amount > 50')), glue_code: 'pass' },
    });
    await run();
    expect(decoded(github.comments[0].body).split('\n\n')[1]).toMatch(
      /WARNING[^]*widens `allow` to 'code'[^]*templates\/mine.py[^]*new code, .* in 'sales'/,
    );
  });

  test('says that a plan now runs code of its own', async () => {
    const { github, run } = await changed({
      'plangate.json': { allow: ['code'] },
      [PLAN]: null,
      'plans/sales/plan.ltp': 'S1: @EXEC_CODE (code="1 + 1") > $sum\n',
    });
    await run();
    expect(decoded(github.comments[0].body)).toMatch(/WARNING[^]*new code, .* in 'sales'/);
  });

  test("keeps users' text as text, in the graph and the log too", async () => {
    const evil =
      '@team #1 <img src=x> [a](http://b.c) www.d.e **f** `g` | :tada: $x$\n::error::no\n##[error]no\n```\n</details>';
    const cell = `"${evil}"`;
    const plan = JSON.stringify(chain(READ, { ColumnCalculator: { columns: { [evil]: 'region' } } }, WRITE)).replaceAll(
      '"n2"',
      JSON.stringify(`x"]-->${evil}`),
    );
    const { github, run } = await changed({
      [PLAN]: plan,
      'plans/sales/fixtures/@team <b>/in.csv': `${SALES}4,${cell},5\n`,
      'plans/sales/fixtures/@team <b>/expected/out.csv': `${cell}\n1\n`,
    });
    const { log, annotations } = await run();

    // Marked would decode the character references, which are what keeps the text apart from markup.
    const rendered = new Marked().parse(github.comments[0].body.replaceAll('&#', '\uE000')) as string;
    const html = rendered.replaceAll('\uE000', '&#').replace(/<pre>[^]*?<\/pre>/g, '');
    expect(decoded(html)).toContain('@team #1 <img src=x>');
    expect(html.replace(/<a href="http:\/\/127[^>]*>/g, '')).not.toMatch(/<img|<a |<strong>f|<code>g|@team|:tada|\$x/);
    expect(html.match(/<\/details>/g)?.length).toBe(html.match(/<details>/g)?.length);
    expect(/```mermaid\n([^]*?)\n```/.exec(github.comments[0].body)![1].split('\n')[2]).toMatch(
      /^ {2}s1\["([\w #;]|<br>)+"\]:::added$/,
    );
    expect(log.split('\n').filter((line) => /^\s*::|##\[/.test(line))).toEqual(annotations);
    expect(annotations.filter((line) => !line.startsWith('::error title=Case') || line.includes('##['))).toEqual([]);
  });

  test("is found on a later page, is not someone else's, and is one for each job of a matrix", async () => {
    const { github, run } = await changed({ [PLAN]: DOUBLED, ...pipeline('other') });
    await run({ inputs: { pipelines: 's*' } });
    const copy = {
      id: 1,
      user: { login: 'dev', type: 'User' },
      body: `${github.comments[0].body.split('\n')[0]}\nmine`,
    };
    github.comments.unshift(
      { ...copy },
      ...Array.from({ length: 150 }, (_, id) => ({ ...copy, id: id + 2, body: 'chat' })),
    );
    github.comments.at(-1).body += 'outdated';
    await run({ inputs: { pipelines: 's*' } });
    await run({ inputs: { pipelines: '!s*' } });
    expect([github.comments[0], github.comments.length]).toEqual([copy, 153]);
    expect(github.comments.slice(-2).map(({ body }) => [/❌ PlanGate/.test(body), body.includes('outdated')])).toEqual([
      [true, false],
      [false, false],
    ]);
  });

  test('waits out throttling, and is not posted twice after a server error', async () => {
    const { github, run } = await changed();
    const answers: any[] = [
      () => ({
        status: 403,
        headers: { 'retry-after': '1' },
        body: { message: 'You have exceeded a secondary rate limit.' },
      }),
      (proceed: any) => (proceed(), { status: 502 }),
    ];
    github.fault = (route, proceed) => (/^POST.*issues/.test(route) ? answers.shift()?.(proceed) : undefined);
    await run();
    expect([answers.length, github.comments.length]).toEqual([0, 1]);
  });
});

test('the review has each failure on a changed line once, with a suggestion that mends it', async () => {
  const store = { SQLiteConnector: { db_path: 'a.db', table_name: 't' } };
  const counted = through(store, { QueryEngine: { query: 'SELECT region, COUNT(*) FROM t GROUP BY region' } });
  const { github, run, author, push } = await changed({
    ...pipeline('a'),
    'plans/a/plan.json': counted,
    ...pipeline('b'),
    'plans/b/plan.json': through(store),
    [PLAN]: through(where('amont > 1')),
  });
  await run();
  await push({ 'note.txt': '' });
  await run();
  expect([github.reviews.length, github.reviewComments.map(({ path }) => path)]).toEqual([
    1,
    ['plans/a/plan.json', 'plans/b/plan.json', PLAN],
  ]);
  expect(github.reviewComments[2].body).not.toContain('suggestion');

  for (const { path, body, line, start_line = line } of github.reviewComments.slice(0, 2)) {
    const lines = read(author, path).split('\n');
    await push({
      [path]: lines
        .toSpliced(start_line - 1, line - start_line + 1, /```suggestion\n([^]*)\n```/.exec(body)![1])
        .join('\n'),
    });
    expect((await plangate(author, ['validate', path])).exitCode).toBe(0);
  }
});
