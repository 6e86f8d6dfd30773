import { once } from 'node:events';
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, test } from '@jest/globals';
import { defaultModel } from '../../src/workspace/default-model.js';
import { folder } from '../support/folders.js';
import { completion, modelServer } from '../support/model-server.js';
import { runApp, runnable, runPlan } from '../support/running.js';

type Answer = [status: number, headers?: OutgoingHttpHeaders, body?: string | Buffer];
const closers: (() => void)[] = [];
afterAll(() => closers.forEach((close) => close()));

/** Gives these bytes in turn, and the last from then on. */
async function site(...answers: Answer[]) {
  const visits: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    const [status, headers, body] = answers[Math.min(visits.push(request), answers.length) - 1];
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  closers.push(() => server.close().closeAllConnections());
  return { visits, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

const fetched = (url: string, { args = '', handler = '', env = {} } = {}) =>
  runApp(folder(), `S1: @FETCH_PAGE ("${url}"${args}) > $page ${handler}\nS2: respond $page`, { env });

describe('a fetched page', () => {
  const html = { 'content-type': 'text/html' };
  const page = '<meta charset="iso-8859-1"><p>café';
  const json = JSON.stringify({ page });

  test.each<[string, OutgoingHttpHeaders, Buffer, string]>([
    [
      'gzipped, with a charset in <meta>',
      { ...html, 'content-encoding': 'gzip' },
      gzipSync(Buffer.from(page, 'latin1')),
      page,
    ],
    ['whose header outranks its <meta>', { 'content-type': 'text/html; charset=utf-8' }, Buffer.from(page), page],
    ['with a quoted charset', { 'content-type': 'text/csv; charset="latin1"' }, Buffer.from('café', 'latin1'), 'café'],
    ['of JSON that quotes a <meta>', { 'content-type': 'application/json' }, Buffer.from(json), json],
    ['in UTF-16', { 'content-type': 'text/csv' }, Buffer.from('\ufeffcafé', 'utf16le'), 'café'],
  ])('%s is read', async (_, headers, body, text) =>
    expect(await fetched((await site([200, headers, body])).url)).toMatchObject({ stdout: `${text}\n`, stderr: '' }),
  );

  test.each<[string, OutgoingHttpHeaders, Buffer]>([
    ['is not text in utf-8', html, Buffer.from('café', 'latin1')],
    ['sent over 1,000 bytes', { 'content-encoding': 'gzip' }, gzipSync(Buffer.alloc(100_000))],
    ['broke off', { 'content-length': 100, connection: 'close' }, Buffer.from('half')],
    ['broke off', { 'content-encoding': 'gzip' }, gzipSync('a,b\n1,2\n3,4\n5,6\n').subarray(0, 20)],
  ])('stops the run: %s', async (words, headers, body) =>
    expect((await fetched((await site([200, headers, body])).url, { args: ', max_bytes=1000' })).stderr).toContain(
      words,
    ),
  );
});

describe('a request that fails', () => {
  test('waits as the server asks, in seconds or by date', async () => {
    const api = await site(
      [429, { 'retry-after': 1 }],
      [503, { 'retry-after': new Date(0).toUTCString() }],
      [200, {}, 'ok'],
    );
    expect(await fetched(api.url)).toMatchObject({
      stdout: 'ok\n',
      stderr: expect.stringMatching(/Waiting 1 s.*429[^]*Waiting 0 s.*503/),
    });
  });

  test.each<[Answer, number, string]>([
    [[401, { 'retry-after': 0 }, 'Token expired'], 1, "401 Unauthorized: 'Token expired'"],
    [[429, { 'retry-after': 3600 }], 1, 'run again later'],
    [[429, { 'retry-after': 0 }], 8, '429'],
    [[500, { 'retry-after': 'soon' }], 2, '500'],
  ])('with %j is sent %i times under @RETRY(1)', async (answer, times, words) => {
    const api = await site(answer);
    const { exitCode, stderr } = await fetched(api.url, { handler: 'ON_FAIL @RETRY(1)' });
    expect([exitCode, api.visits.length, stderr]).toEqual([1, times, expect.stringContaining(words)]);
  });

  test('is not retried in a replay either, if it was final', async () => {
    const replies = [{ error: 'answered 401', final: true }, { text: 'ok' }];
    const recording = [{ request: { fetch: 'https://example.com/' }, replies }];
    const plan = 'S1: fetch "https://example.com/" > $page ON_FAIL @RETRY(1)\nS2: respond $page';
    expect((await runPlan(plan, { 'recording.json': recording })).exitCode).toBe(1);
  });

  test('shows no credential that the body repeats, even where the body is cut', async () => {
    const api = await site([400, {}, `bad\nhush-hush ${'.'.repeat(485)}from\\/a-step`]);
    const plan = `S1: @READ_FILE ("t.txt") > $token
S2: @FETCH_PAGE ("${api.url}/?api_key=$other", headers={Authorization: "Bearer $token"})`;
    const { stderr } = await runApp(
      folder({ 't.txt': 'from/a-step' }),
      `PLAN_START {variables: {other: {secret: true, env: "OTHER"}}}\n${plan}\nPLAN_END`,
      { env: { OTHER: 'hush-hush' } },
    );
    expect(stderr).toMatch(/400 Bad Request: 'bad \*\*\* \.+\*\*\*'/);
  });
});

test.each(['http_proxy', 'ALL_PROXY'])('%s is used, with its password, unless NO_PROXY has the host', async (name) => {
  const [proxy, api] = await Promise.all([site([200, {}, 'proxied']), site([200, {}, 'direct'])]);
  const env = { [name]: proxy.url.replace('//', '//me:p%40ss@') };
  expect((await fetched(`${api.url}/a`, { env })).stdout).toBe('proxied\n');
  expect([proxy.visits[0].url, proxy.visits[0].headers['proxy-authorization']]).toEqual([
    `${api.url}/a`,
    `Basic ${btoa('me:p@ss')}`,
  ]);
  expect((await fetched(api.url, { env: { ...env, NO_PROXY: '127.0.0.1' } })).stdout).toBe('direct\n');
});

describe('a model step', () => {
  const plan = 'S1: @LLM_SUMMARIZE ("It rained")';

  test('waits when throttled, and gives only the default model an effort', async () => {
    const model = await modelServer(() => ({ status: 429, headers: { 'retry-after': '0' }, body: {} }), 'Rain');
    expect((await runApp(folder(), plan, { env: model.env })).stdout).toBe('Rain\n');
    await runApp(folder(), plan, { env: { ...model.env, PLANGATE_MODEL: 'another' } });
    expect(model.requests.slice(1).map(({ body }) => [body.model, body.reasoning_effort])).toEqual([
      [defaultModel(), 'low'],
      ['another', undefined],
    ]);
  });

  test('asks again for a cut-off reply, under the name that the endpoint takes', async () => {
    const model = await modelServer(({ body }) =>
      body.max_completion_tokens
        ? { status: 422, body: { detail: [{ loc: ['body', 'max_completion_tokens'] }] } }
        : body.max_tokens
          ? completion({ content: [{ type: 'thinking' }, { type: 'text', text: 'Rain' }] })
          : completion({ content: 'Ra' }, 'length'),
    );
    expect((await runApp(folder(), plan, { env: model.env })).stdout).toBe('Rain\n');
  });

  test('shows why it was refused, without its key', async () => {
    const model = await modelServer(() => ({ status: 401, body: { error: 'test-key is revoked' } }));
    const { stderr } = await runApp(folder(), `${plan} ON_FAIL @RETRY(2)`, { env: model.env });
    expect([stderr, model.requests.length]).toEqual([expect.stringContaining('"*** is revoked"'), 1]);
  });
});

test('a plan installs only the libraries that it uses', () => {
  const libraries = (plan: string) => runnable(plan).program.requirements.match(/urllib3|w3lib/g);
  expect(
    ['respond "a"', '@LLM_SUMMARIZE ("a")', 'fetch "https://example.com/"'].map((step) => libraries(`S1: ${step}`)),
  ).toEqual([null, ['urllib3'], ['urllib3', 'w3lib']]);
});
