import { aboutFile, type Diagnostic, hasErrors, locate } from '../diagnostics/diagnostic.js';
import { messageOf, UsageError } from '../diagnostics/usage-error.js';
import { pipelineGraph } from '../graph/pipeline-graph.js';
import { rehearsalOf } from '../linked/rehearsal.js';
import { checkResults, type Stage } from '../report/checks.js';
import { originText } from '../results/planning.js';
import type { PipelineReport, Report } from '../results/report.js';
import { type CaseRun, runCase } from '../run/run-case.js';
import { permissionsOf } from '../validate/policy.js';
import { type CheckedPlan, referencesOf } from '../plan/checked-plan.js';
import { ABOUT_CASES } from '../validate/validate.js';
import { type Change, FileFault } from '../workspace/files.js';
import { readPipeline } from '../workspace/pipelines.js';
import { compareArtifacts, orphanedArtifacts } from './artifacts.js';
import { compareWithBase } from './comparison.js';
import { unreachedBranches } from './branches.js';
import { checkCases, checkCoverage } from './check-cases.js';
import { NameCollector } from './data-names.js';
import { followChange } from './downstream-diff.js';
import { eachPipeline } from './each-pipeline.js';
import { isNewSince, recordUnheld } from './first-recording.js';
import { strengthOf } from './held-strength.js';
import { LinkChecks } from './link-checks.js';
import { noticesOf } from './notices.js';
import type { Gate } from './options.js';
import { currentPlan, taskToPlan } from './planning.js';
import { untestedFaults } from './untested.js';
import { onPolars, prepare } from '../prepare/prepare.js';

const PIPELINES_AT_ONCE = 16;

interface Findings {
  reached: Stage;
  readonly diagnostics: Diagnostic[];
  readonly changes: Change[];
  runs: readonly CaseRun[];
  readonly names: NameCollector;
  readonly details: {
    -readonly [
      Key in 'planning' | 'origin' | 'needs' | 'steps' | 'comparison' | 'downstream' | 'strength' | 'isUnverified'
    ]?: PipelineReport[Key];
  };
}

/** What a report draws of a plan. In LTP, a step's inputs are the earlier steps that set what it refers to. */
function outlineOf({ steps, flow }: CheckedPlan): Pick<PipelineReport, 'steps' | 'needs'> {
  const settersOf = (names: readonly string[], index: number): string[] =>
    steps
      .slice(0, index)
      .filter(({ output }) => names.includes(output))
      .map(({ id }) => id);
  return {
    steps: steps.map((step, index) => ({
      id: step.id,
      node: step.node,
      inputs: flow ? settersOf(referencesOf(step), index) : step.inputs.map(({ name }) => name),
    })),
    needs: [...new Set(steps.flatMap(permissionsOf))].filter((need) => need !== 'code'),
  };
}

/** The whole flow for one pipeline: plan, validate, compile, compare, run. */
async function examine(name: string, gate: Gate, found: Findings): Promise<void> {
  const { workspace, runner, generate, accept = false, skipsCounts } = gate;
  const pipeline = readPipeline(workspace, name);
  const rehearsal = rehearsalOf(gate);
  const task = taskToPlan(pipeline, gate);
  const { cases: given, diagnostics: lacking } = task
    ? { cases: await rehearsal.casesForTask(name, task.text), diagnostics: [] }
    : await rehearsal.cases(name);
  // Building needs a sound plan, and can do without sound cases.
  const softened = (one: Diagnostic): Diagnostic =>
    gate.skipCases && ABOUT_CASES.includes(one.code) ? { ...one, severity: 'warning' } : one;
  found.diagnostics.push(...lacking.map(softened));
  if (lacking.length > 0 && !gate.skipCases) return;

  const { source, planning, node, diagnostics, cases = given } = await currentPlan(pipeline, given, gate);
  found.details.planning = planning;
  found.diagnostics.push(...diagnostics);
  if (generate && !pipeline.plan && !pipeline.task)
    found.changes.push(...orphanedArtifacts(workspace.files, pipeline.folder));
  if (!source) return;
  const graph = await pipelineGraph(workspace);
  if (!generate) found.diagnostics.push(...(graph.diagnostics.get(name) ?? []));

  // A linked pipeline is prepared and run for its contracts in any case.
  const isLinked = graph.links.some(({ producer, consumer }) => producer === name || consumer === name);
  const rehearsed = isLinked && !task && !gate.engine && !gate.record ? await rehearsal.prepared(name) : undefined;
  const prepared =
    rehearsed ??
    (await prepare(
      name,
      source,
      { allow: workspace.allow, registry: node?.registry ?? workspace.registry, engine: gate.engine },
      { runner, inputs: cases, isLive: gate.record },
    ));
  const { plan, runnable, samples = [], shapes, diagnostics: faults } = prepared;
  found.names.addPlan(source.text, runnable, cases);
  found.names.addInputs(samples, shapes.values());
  found.diagnostics.push(...faults.map(softened));
  found.details.origin = plan?.origin && originText(plan.origin);
  if (plan) found.reached = 'parsed';
  if (!runnable) return;
  Object.assign(found.details, outlineOf(runnable.plan));

  found.reached = 'compiled';
  const replaced = pipeline.plan && pipeline.plan.file !== source.file ? [{ path: pipeline.plan.file }] : [];
  const artifacts = compareArtifacts(
    workspace.files,
    pipeline.folder,
    runnable.program,
    gate.selection.touched.has(name),
  );
  found.changes.push(
    ...(planning ? [{ path: source.file, content: source.text }, ...replaced, ...(node?.files ?? [])] : []),
    ...artifacts.changes,
  );
  const uncommitted = {
    code: 'PLAN_NOT_COMMITTED',
    message: 'The proposed plan is not committed.',
    hint: 'Run `plangate build` and commit the result.',
  } as const;
  // The committed app.py is for the plan's own engine.
  const isTrial = runnable.plan.engine !== (plan!.engine ?? 'polars');
  if (!generate && !isTrial)
    found.diagnostics.push(...(planning ? [aboutFile(pipeline.task!.file, uncommitted)] : artifacts.diagnostics));
  if (isNewSince(gate.recordNewSince, name)) found.changes.push(...(await recordUnheld(runner, runnable, cases)));
  if (gate.skipCases) return;

  found.diagnostics.push(...checkCases(cases, pipeline.folder, source.file, runnable.plan, accept));
  found.runs = await Promise.all(
    cases.map((fixture) => {
      const known = rehearsed && skipsCounts && !accept ? rehearsal.run(name, fixture) : undefined;
      return runCase(runner, source, runnable, fixture, { record: accept, live: gate.record, skipsCounts }, known);
    }),
  );
  found.changes.push(...found.runs.flatMap(({ changes }) => changes));
  found.diagnostics.push(...unreachedBranches(source, runnable.plan.flow ?? [], found.runs));
  found.diagnostics.push(...checkCoverage(source, runnable.plan, found.runs, gate));
  for (const { execution } of found.runs) if (execution) found.names.addRun(execution);
  if (cases.some(({ unverified }) => unverified.length > 0) && isNewSince(gate.base, name))
    found.details.isUnverified = true;
  found.reached = 'run';
  const comparison =
    gate.base && (await compareWithBase(name, gate.base, { ...prepared, runnable }, found.runs, gate, found.names));
  found.details.comparison = comparison;
  if (comparison) found.details.downstream = await followChange(name, comparison, gate.base!, gate, found.names);
  if (cases.length === 0 || found.runs.some(({ report }) => !report.ok)) return;

  const { strength, diagnostics: weak } = await strengthOf(name, gate, onPolars(prepared), cases, comparison);
  found.details.strength = strength;
  found.diagnostics.push(...weak);
  if (workspace.settings.require_tested_changes)
    found.diagnostics.push(...locate(source, untestedFaults(comparison, runnable.plan)));
}

async function checkPipeline(
  name: string,
  gate: Gate,
  links: LinkChecks,
): Promise<{ report: PipelineReport; changes: readonly Change[] }> {
  const found: Findings = {
    reached: 'found',
    diagnostics: [],
    changes: [],
    runs: [],
    names: new NameCollector(),
    details: {},
  };
  try {
    await examine(name, gate, found);
    // A contract that is broken is the cause of the other faults, and so comes first.
    const isMoot = gate.skipCases || found.diagnostics.some(({ code }) => code === 'INPUT_NOT_PRODUCED');
    const linked = isMoot ? [] : await links.of(name, found.names);
    found.diagnostics.unshift(...linked.filter(({ severity }) => severity === 'error'));
    found.diagnostics.push(...linked.filter(({ severity }) => severity !== 'error'));
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const crash = aboutFile(`${gate.workspace.settings.plans}/${name}`, {
      code: 'INTERNAL_ERROR',
      message: 'PlanGate itself failed on this pipeline.',
      values: messageOf(error),
    });
    found.diagnostics.push(...(error instanceof FileFault ? error.diagnostics : [crash]));
  }
  const { reached, diagnostics, details, changes } = found;
  const cases = found.runs.map(({ report }) => report);
  const ok = !hasErrors(diagnostics) && cases.every((one) => one.ok);
  return {
    report: {
      name,
      ok,
      checks: checkResults(reached, diagnostics, cases),
      diagnostics,
      cases,
      ...details,
      dataNames: found.names.names(),
    },
    changes,
  };
}

/** Checks the selected pipelines. It writes nothing: the files that should change are returned. */
export async function runGate(gate: Gate): Promise<{ report: Report; changes: Change[] }> {
  if (gate.selection.names.length > 0) void gate.runner.warmUp();
  const links = new LinkChecks(gate);
  const results = await eachPipeline(gate, PIPELINES_AT_ONCE, (name) => checkPipeline(name, gate, links));
  const pipelines = results.map(({ report }) => report);
  return {
    report: { ok: pipelines.every(({ ok }) => ok), diagnostics: [], notices: noticesOf(gate, pipelines), pipelines },
    changes: results.flatMap(({ changes }) => changes),
  };
}
