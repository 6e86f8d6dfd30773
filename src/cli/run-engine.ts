import { UsageError } from '../diagnostics/usage-error.js';
import { type Engine, ENGINES } from '../plan/plan.js';
import type { PlanFile } from './plan-file.js';
import { flaggedOf, type RunArguments } from './run-values.js';

/** The engine that --engine asks for, unless that flag is a variable's. */
export function engineAsked(files: readonly PlanFile[], flags: RunArguments['flags']): Engine | undefined {
  const isTaken = files.some((file) => flaggedOf(file).some(({ name }) => name === 'engine'));
  if (isTaken || !flags.has('--engine')) return undefined;
  const engine = ENGINES.find((one) => one === flags.get('--engine'));
  if (!engine) throw new UsageError(`--engine takes ${ENGINES.join(' or ')}.`);
  return engine;
}

export function withoutEngine(args: readonly string[]): string[] {
  return args.filter((word, index) => !/^--engine(=|$)/.test(word) && args[index - 1] !== '--engine');
}
