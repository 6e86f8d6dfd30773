import { execa } from 'execa';
import { CLI, cleanEnv } from '../support/cli.js';

export const ROUNDS = Number(process.env.ROUNDS ?? 3);
export const say = (...cells: (string | number)[]) =>
  process.stdout.write(`| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(2) : cell)).join(' | ')} |\n`);

export const geometricMean = (values: number[]) =>
  values.reduce((product, value) => product * value, 1) ** (1 / values.length);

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

export interface Process {
  command: string[];
  cwd: string;
  env?: NodeJS.ProcessEnv;
}

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  /** The peak resident memory of the largest process. */
  megabytes: number;
}

export const cliProcess = (cwd: string, ...args: string[]): Process => ({
  command: [process.execPath, CLI, ...args],
  cwd,
});

/** Runs a whole process under GNU time. It throws if the process fails. */
export async function measure({ command, cwd, env }: Process): Promise<Cost & { printed: string }> {
  const options = { cwd, env: cleanEnv(env), extendEnv: false };
  const { stdout, stderr } = await execa('time', ['-f', '\ncost: %e %U %S %M', ...command], options);
  // A JVM that outlives its Python may print after `time` has.
  const [seconds, user, system, kilobytes] = /^cost: (.*)/m.exec(stderr)![1].split(' ').map(Number);
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024, printed: `${stdout}\n${stderr}` };
}

/** The fastest round of each. They take turns, so that a busy spell of the machine falls on all of them. */
export async function fastest(rivals: (() => Promise<Cost>)[]) {
  const best: Cost[] = [];
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, rival] of rivals.entries()) {
      const cost = await rival();
      if (!best[index] || cost.seconds < best[index].seconds) best[index] = cost;
    }
  return best;
}

export const timeAndMemory = ({ seconds, megabytes }: Cost) => `${seconds.toFixed(2)} / ${megabytes.toFixed(0)}`;
