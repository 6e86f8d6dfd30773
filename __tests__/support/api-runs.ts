import { execute, type Execution } from '../../src/run/execute.js';
import { loopback, type Request, type Response } from './loopback.js';
import { chain } from './plans.js';
import { fixture, runnable, runner } from './running.js';

export const KEY = 'k3y/"with+signs';
export const rows = (count: number) => Array.from({ length: count }, (_, index) => ({ id: index + 1 }));
export const FIVE = 'id\n1\n2\n3\n4\n5\n';
export const CURSOR = { paging: { by: 'cursor', parameter: 'after', next: 'meta.next_cursor' }, record_path: 'data' };
export const BEARER = { headers: { Authorization: 'Bearer ${token}' } };
export const number = ({ url }: Request, name: string) => Number(url.searchParams.get(name));

export function planOf(params: object) {
  const hasKey = JSON.stringify(params).includes('${token}');
  return { ...chain({ APIReader: params }), ...(hasKey && { variables: { token: { type: 'str', secret: true } } }) };
}

/** A run that goes out, as `build --record` makes it. */
export async function live(params: object) {
  const plan = planOf(params);
  const given = fixture({}, plan.variables ? { variables: { token: KEY } } : {});
  const run = (await execute(runner, runnable(plan), given, { live: true })) as Execution;
  return { ...run, said: run.exitCode === 0 ? run.stdout : run.stderr };
}

export async function from(handle: (request: Request) => Response | Promise<Response>, params: object = {}) {
  return (await live({ url: `${await loopback(handle)}/x`, ...params })).said;
}
