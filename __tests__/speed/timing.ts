import { execa } from 'execa';
import { Environment } from '../../src/run/environment.js';
import { read, ROOT } from '../support/folders.js';

const PINS = JSON.parse(read(ROOT, 'templates/packages.json'));
const PANDAS = ['pandas==3.1.2', 'openpyxl==3.1.5', 'sqlalchemy>=2,<3'];
const environment = new Environment(process.env, () => undefined);

export const ROUNDS = Number(process.env.ROUNDS ?? 3);
export const say = (...cells: (string | number)[]) =>
  process.stdout.write(`| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(2) : cell)).join(' | ')} |\n`);

/** Runs a Python program as a process of its own, with pandas or with the libraries of the templates. */
export async function pythonWith(library: 'pandas' | 'polars') {
  const sets = library === 'pandas' ? [PANDAS, PINS.psycopg] : Object.values<string[]>(PINS);
  const { executable, flags, env } = await environment.command(sets);
  return (cwd: string, ...args: string[]) => execa(executable, [...flags, ...args], { cwd, env });
}

/** The seconds that the fastest of some rounds takes. */
export async function seconds(work: () => Promise<unknown>, rounds = ROUNDS) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const started = performance.now();
    await work();
    times.push((performance.now() - started) / 1000);
  }
  return Math.min(...times);
}
