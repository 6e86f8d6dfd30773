import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import pLimit from 'p-limit';
import picomatch from 'picomatch';
import { functionSuite } from '../bench/functions.js';
import { pipelineSuite } from '../bench/pipelines.js';
import { prepBenchSuite } from '../bench/prepbench.js';
import { replayedModels } from '../bench/replay.js';
import { ratesOf, renderRates, type Result } from '../bench/statistics.js';
import type { Suite } from '../bench/trial.js';
import { UsageError } from '../diagnostics/usage-error.js';
import { list } from '../diagnostics/wording.js';
import { sandboxProblem } from '../run/sandbox.js';
import { withSession } from './session.js';
import { type CommonOptions, type Outcome, progress, tell } from './shell.js';

interface BenchOptions extends CommonOptions {
  readonly mode?: string[];
  readonly runs: number;
  readonly jobs: number;
  readonly only?: string[];
  readonly replay?: string;
  readonly expected?: string;
  readonly results?: string;
}

/** A line that a killed run left unfinished is passed over. */
function earlierResults(file: string | undefined): Result[] {
  const lines = file && existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.filter((line) => line.endsWith('}')).map((line) => JSON.parse(line) as Result);
}

function suiteAt(path: string, { expected }: BenchOptions): Suite {
  if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
  if (!statSync(path).isDirectory())
    return path.endsWith('.jsonl') ? functionSuite(path) : pipelineSuite(path, expected);
  if (expected)
    throw new UsageError('--expected is for a file of tasks. In a folder, each task has its own expected/.');
  return prepBenchSuite(path);
}

export function bench(file: string, options: BenchOptions): Promise<Outcome> {
  return withSession('.', options, async ({ workspace, runner, model: live }) => {
    const suite = suiteAt(file, options);
    const modes = options.mode ?? Object.keys(suite.modes).slice(0, 1);
    const tasks = suite.tasks.filter((task) => !options.only || picomatch.isMatch(task, options.only));
    if (!modes.every((mode) => Object.hasOwn(suite.modes, mode)))
      throw new UsageError(`The modes for these tasks are ${list(Object.keys(suite.modes))}.`);
    if (tasks.length === 0) throw new UsageError('No task is selected.');
    const modelFor = options.replay ? replayedModels(options.replay) : live && (() => live);
    if (!modelFor)
      throw new UsageError(
        'bench needs a model (OPENAI_API_KEY, and OPENAI_BASE_URL for another endpoint), or --replay.',
      );
    const unsafe = modes.some((mode) => ['freeform', 'lpw', 'direct'].includes(mode)) && (await sandboxProblem());
    if (unsafe) throw new UsageError(unsafe);

    const earlier = earlierResults(options.results);
    const wanted = modes.flatMap((mode) =>
      tasks.flatMap((task) =>
        Array.from({ length: options.runs }, (_, index) => ({
          model: modelFor(task).name,
          mode,
          task,
          run: index + 1,
        })),
      ),
    );
    const show = progress('runs');
    const limit = pLimit(options.jobs);
    let done = 0;
    const results = await limit.map(wanted, async (run): Promise<Result> => {
      let result = earlier.find((one) =>
        Object.entries(run).every(([key, value]) => one[key as keyof Result] === value),
      );
      if (!result) {
        const started = performance.now();
        const { isOutage, ...score } = await suite.modes[run.mode]!(run.task, {
          model: modelFor(run.task),
          runner,
          rules: workspace,
          settings: workspace.settings.planner,
        });
        if (isOutage)
          throw (
            limit.clearQueue(),
            new UsageError(`${score.note} With --results, the same command goes on from here.`)
          );
        result = {
          ...run,
          ...score,
          note: score.note?.slice(0, 500),
          seconds: Math.round(performance.now() - started) / 1000,
        };
        if (options.results) appendFileSync(options.results, `${JSON.stringify(result)}\n`);
      }
      show(++done, wanted.length);
      return result;
    });
    if (live?.schemaRefusal) tell(`The endpoint refused the reply schema: ${live.schemaRefusal}.`);
    const rates = ratesOf(results, modes);
    return { ok: true, text: renderRates(rates), json: { rates, results } };
  });
}
