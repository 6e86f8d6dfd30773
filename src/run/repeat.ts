import { isDeepStrictEqual } from 'node:util';
import type { Failure } from '../results/case-report.js';
import type { FixtureCase } from '../workspace/cases.js';
import { type Content, execute, type Execution, type Runnable } from './execute.js';
import { judge } from './judge.js';
import { outputsOf, pathsOf } from './outputs.js';
import type { Runner } from './runner.js';

/** An upsert may move the rows that it touches, so their order does not count. */
const rowsOf = (content?: Content): string[] | undefined =>
  content?.table?.rows.map((row) => JSON.stringify(row)).sort() ?? (content && [content.digest ?? '']);

/** Runs an incremental plan once more on a case's last inputs, which must change nothing that it writes. */
export async function checkRepeat(
  runner: Runner,
  runnable: Runnable,
  fixture: FixtureCase,
  first: Execution,
): Promise<Failure[]> {
  const { plan } = runnable;
  if (plan.watermarks.length === 0 || fixture.isFollowed || first.exitCode !== 0) return [];
  const settings = { ...fixture.settings, failures: {}, success_criteria: [], requests: [] };
  const runs = [...(fixture.runs ?? [fixture]), { inputs: new Map<string, string>(), settings }];
  const again = { ...fixture, settings, runs, expected: new Map<string, string>() };
  const second = await execute(runner, runnable, again, { skipsCounts: true, isRepeat: true });
  if (typeof second === 'string' || second.exitCode !== 0)
    return judge(second, plan, again).map((one) => ({
      ...one,
      message: `Run once more on the same inputs: ${one.message}`,
    }));

  const paths = [...new Set([...first.outputs.keys(), ...second.outputs.keys()])];
  const writes = outputsOf(plan, settings.variables).filter(({ step }) => step.declaration.effect === 'write');
  return writes.flatMap((output) =>
    pathsOf(output, paths).flatMap((path) => {
      const [before, after] = [first, second].map(({ outputs }) => rowsOf(outputs.get(path)));
      if (isDeepStrictEqual(before, after)) return [];
      const known = new Set(before);
      const row = after?.find((one) => !known.has(one));
      return {
        message: `Run once more on the same inputs, the plan changes ${output.path}. An incremental load must be safe to repeat.`,
        values: `${path} had ${before?.length ?? 0} rows, and then ${after?.length ?? 0}${row ? `, such as ${row}` : ''}.`,
        step: output.step.id,
      };
    }),
  );
}
