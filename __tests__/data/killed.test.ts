import { utimesSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { DATABASES } from '../support/databases.js';
import { listing, put, read } from '../support/folders.js';
import { chain, READ, WRITE } from '../support/plans.js';
import { runFreshApp, startApp } from '../support/running.js';

const ROWS = 150_000;
const version = (label: string) => `id,v\n${Array.from({ length: ROWS }, (_, id) => `${id},${label}\n`).join('')}`;

test.each(Object.entries(DATABASES))(
  'a run killed at any moment leaves the file and the %s table whole',
  async (_, create) => {
    const { root, sql, store } = create();
    const plan = chain(READ, store({}), { QueryEngine: { query: 'SELECT * FROM t' } }, WRITE);
    put(root, { 'in.csv': version('run0') });
    const { durationMs } = await runFreshApp(root, plan);

    let killed = 0;
    for (let round = 1; round <= 8; round += 1) {
      put(root, { 'in.csv': version(`run${round}`) });
      const { process } = await startApp(root, plan);
      await setTimeout((durationMs * (round + 1)) / 10);
      process.kill('SIGKILL');
      killed += Number((await process).isTerminated);
      const file = read(root, 'out.csv');
      expect(file === version(/run\d/.exec(file)![0])).toBe(true);
      expect(sql('SELECT count(*), count(DISTINCT v) FROM t')).toBe(`${ROWS}|1`);
    }
    expect(killed).toBeGreaterThan(0);

    // Two days on, a run clears away what the killed ones had staged.
    put(root, { '.out.csv.0badcafe.partial': 'half' });
    for (const name of listing(root)) utimesSync(`${root}/${name}`, 0, Date.now() / 1000 - 2 * 86_400);
    expect((await runFreshApp(root, plan)).exitCode).toBe(0);
    expect(listing(root).filter((name) => name !== 'shop.db')).toEqual(['in.csv', 'out.csv']);
  },
);
