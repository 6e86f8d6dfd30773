import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll } from '@jest/globals';
import type { Command } from '../../src/run/environment.js';
import { folder, read } from './folders.js';

function startServer({ executable, flags, env }: Command) {
  const child = spawn(executable, [...flags, join(import.meta.dirname, 'forking.py')], {
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exitCodes = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { path: env.PYTHONPATH, isBusy: false, orders: child.stdin, exitCodes };
}

const servers: ReturnType<typeof startServer>[] = [];
afterAll(() => servers.forEach(({ orders }) => orders.end()));

/** Runs a script in a process of its own, without the cost of importing Polars. Runs that overlap get a server each. */
export async function runForked(python: Command, argv: string[], cwd: string, env: object) {
  let server = servers.find(({ path, isBusy }) => path === python.env.PYTHONPATH && !isBusy);
  if (!server) servers.push((server = startServer(python)));
  server.isBusy = true;
  const streams = folder({ stdout: '', stderr: '' });
  const order = { argv, cwd, env, stdout: join(streams, 'stdout'), stderr: join(streams, 'stderr') };
  server.orders.write(`${JSON.stringify(order)}\n`);
  const { value, done } = await server.exitCodes.next();
  if (done) throw new Error('The forking Python has stopped.');
  server.isBusy = false;
  return { exitCode: Number(value), stdout: read(streams, 'stdout'), stderr: read(streams, 'stderr') };
}
