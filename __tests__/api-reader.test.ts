import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { execute } from '../src/run/execute.js';
import { BEARER, CURSOR, FIVE, from, KEY, live, number, planOf, rows } from './support/api-runs.js';
import { apiServer, throttled } from './support/api-server.js';
import { CASE, project } from './support/gating.js';
import { loopback, type Request } from './support/loopback.js';
import { chain, validated } from './support/plans.js';
import { fixture, printed, runnable, runner } from './support/running.js';

describe('paging', () => {
  test('follows a cursor through throttling and errors, and replays what it recorded', async () => {
    const api = await apiServer(rows(5), { token: KEY, largestPage: 2 });
    api.script = [undefined, throttled(), { status: 503, headers: { 'retry-after': 'Thu, 01 Jan 2015 00:00:00 GMT' } }];
    const params = { url: api.url, ...CURSOR, ...BEARER, query: { api_key: '${token}', all: true }, max_pages: 3 };
    const { said, recording } = await live(params);
    expect(said).toBe(FIVE);
    expect(api.requests.map(({ url }) => url.searchParams.get('after'))).toEqual([null, 'c2', 'c2', 'c2', 'c4']);
    expect(JSON.parse(recording)[0]).toEqual({
      request: { api: api.url, query: { after: 'c2', all: 'true', api_key: '***' } },
      replies: [{ json: { data: [{ id: 3 }, { id: 4 }], meta: { next_cursor: 'c4' } } }],
    });
    expect(await printed(planOf(params), { 'recording.json': recording })).toBe(FIVE);
    expect(api.requests).toHaveLength(5);
  });

  test('sends the key again with a next link, and records it in no spelling', async () => {
    const url = await loopback((request) => {
      if (request.url.searchParams.get('api_key') !== KEY) return { status: 401 };
      const page = number(request, 'p');
      const next = `</x?p=${page + 1}&api_key=${encodeURIComponent(KEY).replace('%2F', '/')}>; rel="next"`;
      const link = `</x?a=1,2>; title="a, rel=next"; rel=first${page < 2 ? `, ${next}` : ''}`;
      return { headers: { link }, body: rows(5).slice(page * 2, page * 2 + 2) };
    });
    const { said, recording } = await live({ url, query: { api_key: '${token}' }, paging: { by: 'link' } });
    expect(said).toBe(FIVE);
    expect(recording).not.toMatch(/k3y|signs/);
  });

  test.each([
    ['page', (page: number) => page * 2 - 2],
    ['offset', (offset: number) => offset],
  ])('by %s reads on when the server caps the size', async (by, startOf) => {
    const paging = { by, parameter: 'at', size_parameter: 'n', size: 100 };
    const handle = (request: Request) => ({
      body: rows(5)
        .slice(startOf(number(request, 'at')))
        .slice(0, 2),
    });
    expect(await from(handle, { paging, max_pages: 3 })).toBe(FIVE);
  });

  test("posts the last record's id inside the body while there is more", async () => {
    const handle = ({ body: { page, kind } }: Request) => {
      const data =
        kind === 'all'
          ? rows(5)
              .slice(page.after ?? 0)
              .slice(0, page.size)
          : [];
      return { body: { data, more: data.at(-1)!.id < 5 } };
    };
    const size = { size_parameter: 'body.page.size', size: 2 };
    const paging = { by: 'cursor', parameter: 'body.page.after', next: 'data.-1.id', has_more: 'more', ...size };
    expect(await from(handle, { method: 'POST', body: { kind: 'all' }, paging, record_path: 'data' })).toBe(FIVE);
  });

  test('keeps one connection, and asks again for a compressed page that breaks off', async () => {
    const ports: number[] = [];
    const server = createServer(({ url, socket }, response) => {
      const body = gzipSync(
        JSON.stringify(
          rows(5)
            .slice(Number(url!.split('=')[1]))
            .slice(0, 2),
        ),
      );
      response.writeHead(200, { 'content-encoding': 'gzip', 'content-length': body.length });
      if (ports.push(socket.remotePort!) === 2) response.write(body.subarray(0, 9), () => socket.destroy());
      else response.end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const { said } = await live({ url, paging: { by: 'offset', parameter: 'at' } }).finally(() => server.close());
    expect([said, ports.length, new Set(ports).size]).toEqual([FIVE, 5, 2]);
  });
});

describe('types', () => {
  const url = 'https://api.example.com/x';
  const replayed = (json: string, params: object, ...links: any[]) =>
    printed(chain({ APIReader: { url, ...params } }, ...links), {
      'recording.json': `[{"request": {"api": "${url}"}, "replies": [{"json": ${json}}]}]`,
    });

  test('a recording keeps digits, and gives the types of undeclared columns', async () => {
    const json = '[{"id": 9007199254740993, "price": 12345678901234567.10, "n": 2}]';
    const doubled = { ColumnCalculator: { columns: { n: 'n * 2' } } };
    expect(await replayed(json, { columns: { price: 'decimal(2)' } }, doubled)).toBe(
      'id,price,n\n9007199254740993,12345678901234567.10,4\n',
    );
  });

  test('declared columns outlast an empty result and a null object, but not a missing key', async () => {
    const columns = { id: 'int', 'to.city': 'str' };
    expect(await replayed('[]', { columns })).toBe('id,to.city\n');
    expect(await replayed('[{"id": 1, "to": null}]', { columns })).toBe('id,to,to.city\n1,,\n');
    expect(await replayed('[{"id": 1}]', { columns })).toMatch(/no column 'to.city'/);
  });

  test('pages that differ give the table that one file of their records gives', async () => {
    const record = (id: number, late: boolean) =>
      `{"id":${id},"to":${id ? '{"city":"Malm\\u00f6","zip":7}' : 'null'},"tags":["a"],"pad":"${'x'.repeat(2000)}",` +
      (late ? '"code":"A1","big":0.5,"size":1.5,"new":true}' : '"code":1.50,"big":9007199254740993,"size":1}');
    // The second page fills a batch, which Polars reads.
    const pages = [Array(70).fill(0), rows(1100).map(({ id }) => id), [2000]].map((ids, page) =>
      ids.map((id) => record(id, page === 2)),
    );
    const handle = (request: Request) => ({ body: `[${pages[number(request, 'p') - 1] ?? ''}]` });
    const write = { JSONExporter: { output_path: 'out.jsonl' } };
    const paged = chain({ APIReader: { url: await loopback(handle), paging: { by: 'page', parameter: 'p' } } }, write);
    const runs = await Promise.all([
      execute(runner, runnable(paged), fixture({}), { live: true, record: true }),
      execute(
        runner,
        runnable(chain({ JSONParser: { file_path: 'in.json' } }, write)),
        fixture({ 'in.json': `[${pages}]` }),
        { record: true },
      ),
    ]);
    const [ours, whole] = runs.map((run: any) => atob(run.outputs.get('out.jsonl').base64).replaceAll('x', ''));
    expect(ours).toContain('"code":"1.50"');
    expect(ours).toBe(whole);
  });
});

test.each<[object, RegExp]>([
  [{ headers: { Authorization: 'Bearer abcdef' } }, /sends 'Authorization', which does not come from a secret/],
  [{ query: { api_key: 'abcdef' } }, /sends 'api_key'/],
  [{ url: 'https://api.example.com/x?access_token=abcdef' }, /sends 'access_token'/],
  [{ paging: { by: 'cursor' } }, /needs 'next'/],
  [{ paging: { by: 'link', parameter: 'p' } }, /takes no 'parameter'/],
  [{ paging: { by: 'page', parameter: 'body.p' } }, /must be POST/],
  [{ paging: { by: 'page', parameter: 'p' }, query: { p: 1 } }, /two values/],
])('refuses %j', (params, message) => {
  const plan = planOf({ url: 'https://api.example.com/x', ...params });
  const { diagnostics } = validated(plan, undefined, undefined, ['network']);
  expect(diagnostics.map((one) => one.message)).toEqual([expect.stringMatching(message)]);
});

test('a case shows the request that its recording lacks, with the bound of an incremental load', async () => {
  const url = 'https://api.example.com/x';
  const incremental = { column: 'id', target: 'n2', parameter: 'body.filter.since' };
  const plan = chain(
    { APIReader: { url, method: 'POST', columns: { id: 'int' }, incremental } },
    { SQLiteConnector: { db_path: 'a.db', table_name: 't', mode: 'upsert', key: 'id' } },
  );
  const { check } = project(plan, {
    'plangate.json': { allow: ['network'] },
    [`${CASE}/a.db.sql`]: 'CREATE TABLE t (id INTEGER PRIMARY KEY); INSERT INTO t VALUES (7);',
  });
  const [failure] = (await check()).pipelines[0].cases[0].failures;
  expect(failure.values).toMatch(/^\{/);
  expect(JSON.parse(failure.values!)).toEqual({ api: url, body: { filter: { since: 6 } } });
});

test('a recording of the wrong shape is named', async () => {
  const files = { 'recording.json': [{ request: { api: 'https://api.example.com/x' }, replies: [{ data: [] }] }] };
  expect(await printed(planOf({ url: 'https://api.example.com/x' }), files)).toMatch(/item 1 of recording.json needs/);
});
