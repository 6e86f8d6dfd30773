import { table } from '../report/escape.js';

/** One run of one task, as it is kept in the results file. */
export interface Result {
  readonly model: string;
  readonly mode: string;
  readonly task: string;
  readonly run: number;
  readonly passed: boolean;
  /** Whether the output also equals a reference, where there is one. */
  readonly exact?: boolean;
  readonly rounds: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly seconds: number;
  readonly note?: string;
}

export interface Rate {
  readonly mode: string;
  readonly set: string;
  readonly tasks: number;
  readonly passed: number;
  readonly interval: readonly [number, number];
  readonly exact?: readonly [matching: number, of: number];
  /** Each the mean of a run. */
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly seconds: number;
}

/** Wilson's 95% score interval. */
export function wilson(passed: number, total: number): [number, number] {
  const z = 1.959964;
  const centre = (passed + z ** 2 / 2) / (total + z ** 2);
  const margin = (z * Math.sqrt((passed * (total - passed)) / total + z ** 2 / 4)) / (total + z ** 2);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}

const setOf = ({ task }: Result): string => /^set_([a-z\d]+)_/i.exec(task)?.[1]!.toUpperCase() ?? 'all';

/** A task counts only if every one of its runs passes. */
function rateOf(mode: string, set: string, results: readonly Result[]): Rate {
  const tasks = [...new Set(results.map(({ task }) => task))].map((task) =>
    results.filter((result) => result.task === task),
  );
  const passed = tasks.filter((runs) => runs.every((run) => run.passed)).length;
  const compared = tasks.filter((runs) => runs[0]!.exact !== undefined);
  const mean = (key: 'inputTokens' | 'outputTokens' | 'seconds'): number =>
    results.reduce((sum, result) => sum + result[key], 0) / results.length;
  return {
    mode,
    set,
    tasks: tasks.length,
    passed,
    interval: wilson(passed, tasks.length),
    exact:
      compared.length > 0
        ? [compared.filter((runs) => runs.every((run) => run.exact)).length, compared.length]
        : undefined,
    inputTokens: mean('inputTokens'),
    outputTokens: mean('outputTokens'),
    seconds: mean('seconds'),
  };
}

export function ratesOf(results: readonly Result[], modes: readonly string[]): Rate[] {
  return modes.flatMap((mode) => {
    const own = results.filter((result) => result.mode === mode);
    const sets = [...new Set(own.map(setOf))].filter((set) => set !== 'all').sort();
    return [
      ...sets.map((set) =>
        rateOf(
          mode,
          set,
          own.filter((result) => setOf(result) === set),
        ),
      ),
      rateOf(mode, 'all', own),
    ];
  });
}

export function renderRates(rates: readonly Rate[]): string {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  return table(
    ['mode', 'set', 'passed', '95% interval', 'exact', 'tokens in', 'tokens out', 'seconds'],
    rates.map(({ mode, set, tasks, passed, interval, exact, inputTokens, outputTokens, seconds }) => [
      mode,
      set,
      `${passed}/${tasks} (${percent(passed / tasks)})`,
      interval.map(percent).join(' to '),
      exact?.join('/') ?? '',
      inputTokens.toFixed(0),
      outputTokens.toFixed(0),
      seconds.toFixed(1),
    ]),
  );
}
