import { quote, suggest } from '../diagnostics/wording.js';
import { namedItems } from '../lower/selection.js';
import { type BoundStep, type CheckedPlan } from '../plan/checked-plan.js';
import { writerOf } from '../connectors/places.js';
import { normalPath } from '../plan/paths.js';
import type { Failure } from '../results/case-report.js';
import type { FixtureCase } from '../workspace/cases.js';
import { compareTables } from './compare.js';
import { type Output, outputsOf, pathsOf, PRINTED_TABLE } from './outputs.js';
import { checkReply } from './requests.js';
import { checkCriterion } from './criteria.js';
import { checkFormat } from './formats.js';
import type { Content, Execution } from './execute.js';

export function failedRun({ stderr, exitCode }: Pick<Execution, 'stderr' | 'exitCode'>, plan: CheckedPlan): Failure {
  const said = stderr.trim();
  const values = said.slice(Math.max(0, said.search(/^Error\b/m))).slice(-2000);
  const step = plan.steps.find(
    ({ id }) => values.startsWith(`Error in step '${id}'`) || values.startsWith(`Error in step "${id}"`),
  )?.id;
  return {
    message:
      step === undefined ? `The run stopped with exit code ${exitCode}.` : `The run stopped in step ${quote(step)}.`,
    values,
    step,
  };
}

/** Only the run fills its path in. */
const isLooped = ({ path }: Output): boolean => path.includes('${');

/** Partitions and a loop's files stand for rows. So where a case expects some of them, one more is rows that it does not expect. */
function surplusFiles(run: Execution, outputs: readonly Output[], { settings }: FixtureCase): Failure[] {
  const isPartitioned = ({ step }: Output): boolean => step.args.has('partition_by');
  const isMany = (output: Output): boolean => isPartitioned(output) || isLooped(output);
  if (!outputs.some(isMany)) return [];
  // A loop's pattern may match another output too.
  const all = [...run.outputs.keys(), ...run.expected.keys()];
  const single = new Set(outputs.filter((output) => !isMany(output)).flatMap((output) => pathsOf(output, all)));
  const own = all.filter((path) => !single.has(path) && path !== PRINTED_TABLE);
  const examined = new Set(settings.success_criteria.flatMap((one) => ('path' in one ? [normalPath(one.path)] : [])));
  return outputs.filter(isMany).flatMap((output) => {
    const paths = pathsOf(output, own);
    if (!paths.some((path) => run.expected.has(path))) return [];
    return paths
      .filter((path) => !run.expected.has(path) && !examined.has(path))
      .map((path) => ({
        message: `${path} was written, but the case expects no such ${isPartitioned(output) ? 'partition' : 'file'}.`,
        expected: path,
        step: output.step.id,
      }));
  });
}

/** Holds a run to what its case expects. */
export function judge(run: Execution | string, plan: CheckedPlan, fixture: FixtureCase): Failure[] {
  if (typeof run === 'string') {
    // Further lines are another program's words, which may quote the data.
    const [message = '', ...said] = run.split('\n');
    return [{ message, ...(said.length > 0 && { values: said.join('\n') }) }];
  }
  const { error, success_criteria: criteria } = fixture.settings;
  if (run.exitCode !== 0 && (error === undefined || !run.stderr.includes(error))) return [failedRun(run, plan)];
  if (run.exitCode === 0 && error !== undefined)
    return [{ message: 'The run passed, but the case expects it to stop with an error.', values: error }];

  const outputs = outputsOf(plan, fixture.settings.variables);
  const writer = (path: string): BoundStep | undefined =>
    writerOf(path, plan.steps, plan.variables, fixture.settings.variables) ??
    outputs.findLast((output) => isLooped(output) && pathsOf(output, [path]).length > 0)?.step;
  const typesOf = (path: string): Map<string, string> => {
    const source = path === PRINTED_TABLE ? plan.endings[0]?.name : writer(path)?.inputs[0]?.name;
    const id = plan.steps.findLast(
      ({ id, output }) => output === source && run.steps.some((step) => step.id === id),
    )?.id;
    const types = new Map(run.steps.findLast((step) => step.id === id)?.columns?.map(({ name, type }) => [name, type]));
    const chosen = writer(path)?.declaration.own ? [] : namedItems(writer(path)?.args.get('columns'));
    const renamed = chosen.flatMap(({ name, value: { text } }) =>
      name && types.has(text) ? [[name, types.get(text)!] as const] : [],
    );
    return new Map([...types, ...renamed]);
  };

  const compare = (path: string, expected: Content): Failure | undefined => {
    const actual = run.outputs.get(path);
    if (!actual)
      return {
        message:
          `${path} is expected, but was not written. ${suggest(path, run.outputs.keys(), 'outputs') ?? ''}`.trim(),
      };
    const unreadable = expected.unreadable ?? actual.unreadable;
    if (unreadable)
      return { message: `${expected.unreadable ? `expected/${path}` : path} cannot be read.`, values: unreadable };
    if (expected.table && actual.table)
      return compareTables(path, expected.table, actual.table, { ...fixture.settings, types: typesOf(path) });
    return expected.digest === actual.digest ? undefined : { message: `${path} differs from the expected file.` };
  };
  const compared = [...run.expected].flatMap(([path, expected]) =>
    [compare(path, expected), checkFormat(path, run, fixture)].map(
      (failure) => failure && { expected: path, ...failure, step: writer(path)?.id },
    ),
  );
  const replies = fixture.settings.requests.map((request, index) => checkReply(request, run.replies[index]));
  const failures = [
    ...compared,
    ...surplusFiles(run, outputs, fixture),
    ...replies,
    ...criteria.map((criterion) => checkCriterion(criterion, run, outputs, typesOf)),
  ].filter((one) => one !== undefined);
  return [...new Map(failures.map((failure) => [failure.message, failure])).values()];
}
