import { databaseOf } from '../connectors/places.js';
import { aboutFile, type Diagnostic, locate, type Source } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { type BoundStep, type CheckedPlan, referencesOf } from '../plan/checked-plan.js';
import { normalPath } from '../plan/paths.js';
import type { Execution } from '../run/execute.js';
import { endpointPath, type Output, outputsOf, pathsOf, PRINTED_TABLE, PRINTED_TEXT } from '../run/outputs.js';
import type { FixtureCase } from '../workspace/cases.js';

/** A case that ran to its end, and the outputs that it has expected files for. */
export interface Finished {
  readonly fixture: FixtureCase;
  readonly execution: Execution;
  readonly expected: ReadonlySet<string>;
}

/** An output that could be anything, with no case failing. */
interface Unheld {
  readonly path: string;
  /** Absent for what the repository's own code writes without declaring it. */
  readonly output?: Output;
  /** What the cases wrote for it. */
  readonly written: readonly string[];
}

const mayWriteAnything = ({ declaration: { own, effect } }: BoundStep): boolean =>
  effect === 'code' || (!!own && effect === 'write');

/** The outputs that a case's expected files, criteria and requests look at. */
function checkedPaths({ fixture, execution, expected }: Finished, outputs: readonly Output[]): Set<string> {
  const { success_criteria: criteria, requests } = fixture.settings;
  const firstPort = outputs.find(({ kind }) => kind === 'endpoint')?.path.split('/')[1];
  const written = [...execution.outputs.keys()];
  // That a workbook or database exists says something of a part only if it is the only one.
  const solePart = (whole: string): string[] => {
    const parts = outputs.filter((output) => output.whole === whole).flatMap((output) => pathsOf(output, written));
    return new Set(parts).size === 1 ? parts : [];
  };
  return new Set([
    ...expected,
    ...criteria
      .filter(({ type }) => type !== 'file_absent')
      .flatMap((one) =>
        'path' in one ? [normalPath(one.path), ...solePart(normalPath(one.path))] : [PRINTED_TABLE, PRINTED_TEXT],
      ),
    ...requests
      .filter(({ method = 'GET', status = 200 }) => method === 'GET' && status === 200)
      .map(({ port, path }) => endpointPath(String(port ?? firstPort), path.split('?')[0]!)),
  ]);
}

/** Adds the tables and endpoints that the plan reads again, if what it reads reaches an output that the case holds. */
function withReadAgain(
  plan: CheckedPlan,
  outputs: readonly Output[],
  held: Set<Output>,
  ran: Set<string>,
): Set<Output> {
  const all = new Set(held);
  const feeding = new Set<string>();
  const wanted = new Set<string>();
  const served = new Set<string>();
  for (const step of plan.steps.filter(({ id }) => ran.has(id)).reverse()) {
    const own = outputs.filter((output) => output.step === step);
    const [isWanted, isServed] = [wanted.delete(step.output), served.delete(step.output)];
    const isQueried = isServed || plan.queriedBy.get(step.id)?.some((id) => feeding.has(id));
    for (const one of own) if (one.kind === 'table' ? isQueried : one.kind === 'endpoint' && isWanted) all.add(one);

    // A database's edge only orders the steps: a query may take it, and read another table.
    const passesRows = isWanted && own[0]?.kind !== 'table';
    if (!passesRows && !own.some((one) => all.has(one)) && !mayWriteAnything(step)) continue;
    feeding.add(step.id);
    referencesOf(step).forEach((name) => wanted.add(name));
    if (step.declaration.delivers === 'endpoint' || (isServed && step.declaration.output === 'ANY'))
      served.add(step.inputs[0]!.name);
  }
  return all;
}

function coverageOf(plan: CheckedPlan, run: Finished): Record<'declared' | 'others', (Unheld & { isHeld: boolean })[]> {
  const { variables } = run.fixture.settings;
  const outputs = outputsOf(plan, variables);
  const written = [...run.execution.outputs.keys()];
  const checked = checkedPaths(run, outputs);
  const ran = new Set(run.execution.steps.map(({ id }) => id));
  const paths = new Map(outputs.map((output) => [output, pathsOf(output, written)]));
  // An own node may write under other names than it was given. Those are among the others.
  const isChecked = (output: Output): boolean =>
    paths.get(output)!.length > 0
      ? paths.get(output)!.every((path) => checked.has(path))
      : !!output.step.declaration.own && ran.has(output.step.id);
  const held = withReadAgain(plan, outputs, new Set(outputs.filter(isChecked)), ran);

  const declared = new Set([...paths.values(), [PRINTED_TABLE]].flat());
  // Built-in nodes write only what they declare, so a database's other tables are inputs.
  const databases =
    plan.glueCode || plan.steps.some(mayWriteAnything)
      ? []
      : plan.steps.flatMap((step) => databaseOf(step, plan.variables, variables) ?? []);
  return {
    declared: outputs.map((output) => ({
      path: output.path,
      output,
      written: paths.get(output)!,
      isHeld: held.has(output),
    })),
    others: written
      .filter((path) => !declared.has(path) && !databases.some((database) => path.startsWith(`${database}/`)))
      .map((path) => ({ path, written: [path], isHeld: checked.has(path) })),
  };
}

export function unheldOutputs(plan: CheckedPlan, runs: readonly Finished[]): Unheld[] {
  const coverage = runs.map((run) => coverageOf(plan, run));
  const declared = outputsOf(plan, {}).flatMap((output, index) => {
    const seen = coverage.map((one) => one.declared[index]!);
    return seen.some(({ isHeld }) => isHeld)
      ? []
      : [{ path: output.path, output, written: seen.flatMap(({ written }) => written) }];
  });
  const others = coverage.flatMap((one) => one.others);
  const held = new Set(others.filter(({ isHeld }) => isHeld).map(({ path }) => path));
  const all = [...declared, ...others.filter(({ path }) => !held.has(path))];
  return [...new Map(all.map((one) => [one.path, one])).values()];
}

/** A diagnostic for each output that no case holds. A case that is meant to stop holds nothing. */
export function checkOutputsHeld(source: Source, plan: CheckedPlan, runs: readonly Finished[]): Diagnostic[] {
  const code = 'OUTPUT_NOT_HELD';
  if (runs.length === 0) {
    const message = 'Every case expects an error, so none shows that the plan can finish, or what it gives then.';
    const hint = 'Add a case that finishes, and record its outputs with `plangate build --accept`.';
    return [aboutFile(source.file, { code, message, hint })];
  }
  return unheldOutputs(plan, runs).flatMap(({ path, output, written }) => {
    const what = output?.kind === 'printed' ? 'what the plan prints' : `the output ${quote(path)}`;
    const finding = {
      code,
      message: `No case that finishes has an expected file or a criterion for ${what}.`,
      hint:
        written.length > 0
          ? 'Record it with `plangate build --accept`, and read what was recorded.'
          : 'No case writes it. Add one that does, then run `plangate build --accept`.',
    } as const;
    return output ? locate(source, [{ ...finding, at: output.step.at }]) : [aboutFile(source.file, finding)];
  });
}
