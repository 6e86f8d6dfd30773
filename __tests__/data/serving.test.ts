import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from '@jest/globals';
import { plangate, plangateJson } from '../support/cli.js';
import { folder, listing } from '../support/folders.js';
import { chain, READ, SALES } from '../support/plans.js';
import { runApp, startApp } from '../support/running.js';

const api = (port: number) =>
  chain(
    READ,
    { SQLiteConnector: { db_path: 'sales.db', table_name: 'sales' } },
    { RESTEndpoint: { route: '/sales', port, page_size: 2 } },
    { AuthMiddleware: { api_key_env_var: 'SALES_KEY' } },
    { ErrorHandler: {} },
  );

async function takenPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: (server.address() as any).port as number, free: () => once(server.close(), 'close') };
}

test('serves the stored table in pages, behind its key, with errors as JSON', async () => {
  const root = folder({ 'in.csv': SALES });
  const { port, free } = await takenPort();
  await free();
  const { process } = await startApp(root, api(port), { env: { SALES_KEY: 'k3y' } });
  try {
    expect(String(await once(process.stderr, 'data'))).toContain(`http://127.0.0.1:${port}`);
    expect(listing(root)).toEqual(['in.csv', 'sales.db']);
    const get = async (path: string, key = 'k3y') => {
      const reply = await fetch(`http://127.0.0.1:${port}${path}`, { headers: { 'x-api-key': key } });
      return { code: reply.status, server: reply.headers.get('server'), ...((await reply.json()) as any) };
    };
    const first = await get('/sales');
    expect(first).toMatchObject({
      code: 200,
      server: 'waitress',
      total: 3,
      rows: [{ id: 1, region: 'north', amount: 120 }, { id: 2 }],
    });
    expect(await get(first.next)).toMatchObject({ rows: [{ id: 3 }], next: null });
    expect(await get('/sales', 'wröng')).toMatchObject({ code: 401, error: expect.stringContaining('x-api-key') });
    expect(await get('/other', '')).toMatchObject({ code: 401 });
    expect(await get('/other')).toMatchObject({ code: 404, status: 404 });
    for (const bad of ['limit=0', 'limit=1e9', 'offset=-1', 'region=north'])
      expect((await get(`/sales?${bad}`)).code).toBe(400);
  } finally {
    process.kill();
  }
  expect((await process).exitCode).toBe(0);
});

test('publishes nothing when there is no key, or the port is taken', async () => {
  const root = folder({ 'in.csv': SALES });
  const { port, free } = await takenPort();
  expect(await runApp(root, api(port))).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('SALES_KEY is not set'),
  });
  expect(await runApp(root, api(port), { env: { SALES_KEY: 'k' } })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('cannot listen'),
  });
  expect(listing(root)).toEqual(['in.csv']);
  await free();
});

test('a case sends requests and checks the replies', async () => {
  const headers = { 'x-api-key': 'fixture-key' };
  const page = { rows: [{ id: 3, region: 'north', amount: 45 }], total: 3, next: null };
  const root = folder({
    'plans/api/plan.json': api(8080),
    'plans/api/fixtures/good/in.csv': SALES,
    'plans/api/fixtures/good/case.json': {
      requests: [
        { path: '/sales', status: 401 },
        { path: '/sales?offset=2', headers, json: page },
      ],
    },
    'plans/api/fixtures/wrong/in.csv': SALES,
    'plans/api/fixtures/wrong/case.json': {
      requests: [{ path: '/sales' }, { path: '/sales', headers, contains: 'east' }],
    },
  });
  await plangate(root, ['build']);
  const { cases } = (await plangateJson(root, ['check'])).pipelines[0];
  expect(cases.map((one: any) => one.failures.map((failure: any) => failure.message))).toEqual([
    [],
    ['GET /sales answered 401, and 200 is expected.', 'GET /sales answered with another body than expected.'],
  ]);
});
