import { retry } from '@octokit/plugin-retry';
import { throttling, type ThrottlingOptions } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import { messageOf } from '../diagnostics/usage-error.js';
import type { Event } from './event.js';
import { log } from './log.js';

const LONGEST_WAIT_SECONDS = 90;
const REQUEST_TIMEOUT_MS = 60_000;
/** For a write that is not safe to repeat blindly. Throttled requests are still sent again, since they did not land. */
export const ONCE = { request: { retries: 0 } };

/**
 * In place of the plugin's queues, which sleep for one to three seconds between writes. GitHub asks that of clients that
 * write in bulk; a run makes a handful of writes, one at a time, and waits when it is told to.
 */
const UNPACED = { key: () => ({ schedule: () => Promise.resolve() }) } as unknown as ThrottlingOptions['write'];

export interface GitHub extends Event {
  readonly api: Octokit;
}

export function connect(event: Event, token: string): GitHub {
  const shouldWait = (seconds: number, _options: unknown, _octokit: unknown, attempts: number): boolean =>
    seconds <= LONGEST_WAIT_SECONDS && attempts < 2;
  const quiet = (): void => undefined;
  const api = new (Octokit.plugin(retry, throttling))({
    auth: token || undefined,
    baseUrl: event.apiUrl,
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    retry: { retries: 2, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
    throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait, write: UNPACED, notifications: UNPACED },
    request: {
      fetch: (url: string, init: RequestInit) =>
        fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
    },
  });
  return { ...event, api };
}

export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number }).status;
}

export function refusal(what: string, permission: string, error: unknown): string {
  const advice =
    [403, 404].includes(statusOf(error) ?? 0) || /not accessible/.test(messageOf(error))
      ? ` The job needs \`permissions: ${permission}\`, which a fork's pull request does not get.`
      : '';
  return `Could not ${what}: ${messageOf(error).slice(0, 300)}.${advice}`;
}

/** For what only tells people about the verdict, and so must never change it. */
export async function tryTo<Result>(
  what: string,
  permission: string,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    log.warning(refusal(what, permission, error));
    return undefined;
  }
}

/** After a server error the write may have landed, so it is looked for before it is sent again. */
export async function writeOnce<Result>(
  write: () => Promise<Result>,
  find: () => Promise<Result | undefined>,
): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    if ((statusOf(error) ?? 0) < 500) throw error;
    return (await find()) ?? write();
  }
}
