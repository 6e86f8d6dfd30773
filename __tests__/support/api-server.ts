import { loopback, type Request, type Response } from './loopback.js';

export type ApiRow = Record<string, unknown>;

export interface Api {
  /** Of the one collection. */
  url: string;
  /** What it serves, in this order. A test may change them between requests. */
  rows: ApiRow[];
  /** What the coming requests get in place of a page, one each. `undefined` lets one through. */
  script: (Response | undefined)[];
  requests: Request[];
}

export const throttled = (seconds = 0): Response => ({
  status: 429,
  headers: { 'retry-after': String(seconds) },
  body: { error: 'slow down' },
});

/** A time without a zone is in UTC. */
const instant = (text: string) => Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text);

/**
 * A paged API on loopback: `GET /orders?limit=N&after=CURSOR&updated_since=TIME` gives
 * `{ data: [...], meta: { next_cursor } }`, of the rows whose `updated_at` is at or after that time.
 */
export async function apiServer(rows: ApiRow[] = [], { token = '', largestPage = 100 } = {}): Promise<Api> {
  const api: Api = { url: '', rows, script: [], requests: [] };
  const origin = await loopback((request) => {
    api.requests.push(request);
    if (token && request.headers.authorization !== `Bearer ${token}`)
      return { status: 401, body: { error: `${request.headers.authorization} is no key of ours` } };
    const scripted = api.script.shift();
    if (scripted) return scripted;
    const query = request.url.searchParams;
    const since = query.get('updated_since');
    if (since !== null && Number.isNaN(instant(since))) return { status: 400, body: { error: 'bad updated_since' } };
    const wanted = since ? api.rows.filter((row) => instant(String(row.updated_at)) >= instant(since)) : api.rows;
    const start = Number(query.get('after')?.slice(1) ?? 0);
    const end = start + Math.min(Number(query.get('limit') ?? largestPage), largestPage);
    return { body: { data: wanted.slice(start, end), meta: { next_cursor: end < wanted.length ? `c${end}` : null } } };
  });
  return Object.assign(api, { url: `${origin}/orders` });
}
