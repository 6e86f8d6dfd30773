import { expect, test } from '@jest/globals';
import { BEARER, CURSOR, from, KEY, number, rows } from '../support/api-runs.js';
import { throttled } from '../support/api-server.js';
import { loopback, type Request, type Response } from '../support/loopback.js';

const elsewhere = await loopback(() => ({ body: { data: [] } }));
const data = rows(1);
const byUrl = { paging: { by: 'cursor', next: '@odata.nextLink' } };
const byPage = (more = {}) => ({ paging: { by: 'page', parameter: 'p', ...more } });
const endless = (request: Request) => ({ body: { data: [{ id: number(request, 'p') }] } });
test.each<[RegExp, Response | typeof endless, object]>([
  [/repeats an earlier page's cursor/, { body: { data: [], meta: { next_cursor: 'a' } } }, CURSOR],
  [/page 2 .* repeats the records/, { body: { data } }, byPage()],
  [/over 2 pages/, endless, { ...byPage(), max_pages: 2 }],
  [/with 0 of 7 records read/, { body: { data: [], n: 7 } }, byPage({ total: 'n' })],
  [/no 'meta.next_cursor', but 'meta.cursor' points/, { body: { data, meta: { cursor: 'a' } } }, CURSOR],
  [
    /gives no way to the next/,
    { body: { data, more: true, meta: { next_cursor: null } } },
    { paging: { ...CURSOR.paging, has_more: 'more' } },
  ],
  [/its Link header that more pages follow/, { headers: { link: '</y>; rel=next' }, body: { data } }, {}],
  [/'has_more' that more pages follow/, { body: { data, has_more: true } }, {}],
  [/no records at 'data'.* keys are 'error'/, { body: { error: 'busy' } }, {}],
  [/no records at 'data'/, { body: { data: null } }, {}],
  [/not valid JSON/, { body: '{"data": [] "a": 1}' }, {}],
  [/next page leads to http:.*, and the step keeps to/, { body: { data, '@odata.nextLink': elsewhere } }, byUrl],
  [
    /redirect leads to https:/,
    ({ url }: Request): any => ({ status: 302, headers: { location: `https://${url.host}` } }),
    {},
  ],
  [/answered 429.* asked 1 time/, throttled(), { retries: 0 }],
  [/pause of over 300 s/, throttled(301), {}],
  [/did not answer in 0.05 s/, (): any => new Promise(() => undefined), { timeout_seconds: 0.05, retries: 0 }],
  [/answered 403 Forbidden: 'Bearer \*\*\*'/, { status: 403, body: `Bearer ${KEY}` }, BEARER],
])('fails with %s', async (message, reply, params) => {
  const handle = typeof reply === 'function' ? reply : () => reply;
  expect(await from(handle, { record_path: 'data', ...params })).toMatch(message);
});
