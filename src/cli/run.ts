import { dirname } from 'node:path';
import { UsageError } from '../diagnostics/usage-error.js';
import { parsePlan } from '../parse/parse-plan.js';
import { renderDiagnostics } from '../report/terminal.js';
import { readCases } from '../workspace/cases.js';
import { pipelineNames } from '../workspace/pipelines.js';
import { diagnosed, findPlan, type PlanFile, planPath, readPlanFile } from './plan-file.js';
import { programsOf } from './programs.js';
import { engineAsked, withoutEngine } from './run-engine.js';
import { runPipelines, valuesFault } from './run-pipelines.js';
import { requireRunnable, runPrepared, Stop } from './run-program.js';
import { type RunOutcome, withReport } from './run-report.js';
import { parseRunArguments, valuesFile, valuesOf } from './run-values.js';
import { type Session, withSession } from './session.js';
import { type CommonOptions, type Outcome, tell } from './shell.js';

/** One plan, which has the terminal and reads its own flags. */
async function runPlan(file: PlanFile, words: string[], session: Session, asJson: boolean): Promise<RunOutcome> {
  const { flags } = parseRunArguments(words);
  const engine = engineAsked([file], flags);
  const args = engine ? withoutEngine(words) : words;
  const { files } = session.workspace;
  // Without cases, the values name the inputs that its types come from.
  const hasCases = file.folder !== undefined && readCases(files, file.folder).length > 0;
  const isNeeded = !hasCases || valuesFile([file], flags, session.runner.environment.env) !== undefined;
  const given = isNeeded ? await valuesOf(session, [file], flags) : undefined;
  if (given?.problem) return valuesFault(given.problem);
  const prepared = await programsOf({ ...session, engine })(file, given?.pipelines.get(file.name)?.values);
  if (!prepared.runnable) return diagnosed(prepared, '');
  await requireRunnable(prepared, session);
  const { diagnostics } = prepared;
  if (diagnostics.length > 0 && !asJson) tell(renderDiagnostics(diagnostics, file.source));

  const ran = await Stop.during((stop) => runPrepared(file, prepared, session, { args, captures: asJson, stop }));
  if (ran.exitCode === 2) throw new UsageError(ran.stderr.trim() || 'The pipeline does not take these arguments.');
  return { ok: ran.exitCode === 0, text: '', json: { diagnostics, ...ran }, report: ran.report };
}

function runNamed(args: string[], options: CommonOptions): Promise<RunOutcome> {
  const asJson = options.format === 'json';
  const [first = '-', second = '-'] = args;
  const parsed = parseRunArguments(args, ['--all']);
  const isAlone = !first.startsWith('-') && second.startsWith('-');
  // A bare word may be a pipeline's name. Anything else must lead to a plan.
  const [named] = parsed.names;
  const path = named && (/[\\/]/.test(named) ? planPath(named) : findPlan(named));
  return withSession(path ? dirname(path) : '.', options, async (session) => {
    const file = isAlone && path ? readPlanFile(path, session.workspace) : undefined;
    const names = pipelineNames(session.workspace);
    const isName = names.includes(first);
    // orders.json may well be the data of the pipeline orders.
    if (file && !(isName && !parsePlan(file.source).plan?.steps.length))
      return runPlan(file, args.slice(1), session, asJson);
    if (isAlone && !isName && (first.includes('.') || names.length === 0))
      throw new UsageError(`There is no plan at ${first}.`);
    return runPipelines(parsed, session, asJson);
  });
}

export function run(args: string[], options: CommonOptions): Promise<Outcome> {
  const asksForHelp = args.includes('--help') || args.includes('-h');
  return withReport(asksForHelp ? undefined : process.env.PLANGATE_REPORT, () => runNamed(args, options));
}
