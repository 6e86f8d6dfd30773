import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@jest/globals';
import { Dialogue, user } from '../../src/planner/dialogue.js';
import { openModel } from '../../src/planner/model.js';
import { defaultModel } from '../../src/workspace/default-model.js';
import { plangate } from '../support/cli.js';
import { folder, read, ROOT } from '../support/folders.js';
import { completion, modelServer, type Scripted } from '../support/model-server.js';
import { SALES, through } from '../support/plans.js';

const schema = { type: 'object' };
const cut = () => completion({ content: '' }, 'length');

async function talking(name: string, budget: object, ...replies: Scripted[]) {
  const { url, requests } = await modelServer(...replies);
  const model = openModel({ apiKey: 'test-key', baseUrl: url, model: name, timeoutSeconds: 20 });
  const dialogue = new Dialogue(model, { rounds: 20, tokens: 120_000, ...budget });
  const sent = (key: string) => requests.map(({ body }) => body[key]);
  return { model, sent, ask: () => dialogue.ask([user('Plan.')], { schema }) };
}

test('the manual names the default model', () =>
  expect(read(ROOT, 'docs/plans.md')).toContain(`\`${defaultModel()}\``));

test.each([
  [defaultModel(), {}, [25_000, 'low', undefined]],
  ['another', {}, [8192, undefined, 0]],
  ['another', { reply_tokens: 900, reasoning_effort: 'high' }, [900, 'high', undefined]],
])('%s with %j gets the room, effort and temperature %j', async (name, budget, wanted) => {
  const { ask, sent } = await talking(name, budget, 'ok');
  await ask();
  expect(['max_completion_tokens', 'reasoning_effort', 'temperature'].flatMap(sent)).toEqual(wanted);
});

test('a cut-off reply is asked for again with twice the room, twice at most and within the budget', async () => {
  const lucky = await talking('another', { reply_tokens: 100 }, cut, 'whole');
  expect([await lucky.ask(), lucky.sent('max_completion_tokens')]).toEqual(['whole', [100, 200]]);
  for (const [budget, rooms] of [
    [{}, [100, 200, 400]],
    [{ tokens: 1110 }, [100, 150]],
    [{ rounds: 1 }, [100]],
  ]) {
    const { ask, sent } = await talking('another', { reply_tokens: 100, ...budget }, cut);
    await expect(ask()).rejects.toThrow('cut off');
    expect(sent('max_completion_tokens')).toEqual(rooms);
  }
});

test("Mistral's refusal of max_completion_tokens costs neither the limit nor the schema", async () => {
  const detail = [{ type: 'extra_forbidden', loc: ['body', 'max_completion_tokens'] }];
  const { ask, sent } = await talking('mistral-small', {}, ({ body }) =>
    body.max_completion_tokens
      ? { status: 422, body: { object: 'error', message: { detail } } }
      : completion({ content: 'ok' }),
  );
  expect([await ask(), await ask(), sent('max_tokens')]).toEqual(['ok', 'ok', [undefined, 8192, 8192]]);
  expect(sent('response_format')).not.toContain(undefined);
});

test('a refusal that has another cause does not cost the schema', async () => {
  const tooLong = () => ({ status: 400, body: { error: { message: 'The prompt is too long' } } });
  const { ask, sent, model } = await talking('another', {}, tooLong, tooLong, 'ok');
  await expect(ask()).rejects.toThrow('too long');
  await ask();
  expect([model.schemaRefusal, sent('response_format').map(Boolean)]).toEqual([undefined, [true, false, true]]);
});

test('build goes through the proxy, and says that the schema was refused', async () => {
  const model = await modelServer(
    () => ({ status: 400, body: { error: { message: 'No json_schema for test-key' } } }),
    through(),
  );
  const forwarded: string[] = [];
  const proxy = createServer((incoming, response) => {
    const { url, method, headers } = incoming;
    forwarded.push(url!);
    const options = { method, headers, path: new URL(url!).pathname };
    incoming.pipe(
      request(model.url, options, (reply) => reply.pipe(response.writeHead(reply.statusCode!, reply.headers))),
    );
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const root = folder({
    'plans/p/task.md': 'Copy it.',
    'plans/p/fixtures/one/in.csv': SALES,
    'plans/p/fixtures/one/expected/out.csv': SALES,
  });
  const http_proxy = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const { stdout } = await plangate(root, ['build'], { ...model.env, http_proxy });
  proxy.close();
  expect(forwarded).toContain(`${model.url}/chat/completions`);
  expect(stdout).toContain("without the reply schema, which the endpoint refused: '400 No json_schema for ***'");
});

test('an https endpoint is reached through a tunnel', async () => {
  const tunnels: string[] = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url!);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const env = { OPENAI_API_KEY: 'test-key', OPENAI_BASE_URL: `https://${host}/v1`, https_proxy: `http://${host}` };
  const { exitCode } = await plangate(folder(), ['compile', '--task', 'Copy it.'], env);
  proxy.close();
  expect([tunnels[0], exitCode === 0]).toEqual([host, false]);
});
