import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GENERATED } from '../compile/compile.js';
import { aboutFile, FILE_START } from '../diagnostics/diagnostic.js';
import { UsageError } from '../diagnostics/usage-error.js';
import { quote, suggest } from '../diagnostics/wording.js';
import { rehearsalOf } from '../linked/rehearsal.js';
import { prepare } from '../prepare/prepare.js';
import { parseDocument } from '../parse/document.js';
import { parsePlan } from '../parse/parse-plan.js';
import { printPlan } from '../plan/print-plan.js';
import type { Tree } from '../plan/tree.js';
import { planTask } from '../planner/planner.js';
import type { Registry } from '../registry/declaration.js';
import { plannedBy } from '../results/planning.js';
import { FileFault } from '../workspace/files.js';
import { diagnosed, inputsOf, type PlanFile, planPath, readPlanFile } from './plan-file.js';
import { type Session, withSession } from './session.js';
import { type CommonOptions, type Outcome, tell } from './shell.js';

interface CompileOptions extends CommonOptions {
  readonly plan?: string;
  readonly task?: string;
  readonly nodes?: string[];
  readonly set?: string[];
  readonly output: string;
}

function chainOf(nodes: readonly string[]): string {
  const ids = nodes.map((node, index) =>
    nodes.indexOf(node) === index ? node : `${node}_${nodes.slice(0, index + 1).filter((one) => one === node).length}`,
  );
  return JSON.stringify(
    {
      nodes: nodes.map((type, index) => ({ id: ids[index], type })),
      edges: ids.slice(1).map((id, index) => [ids[index], id]),
    },
    null,
    1,
  );
}

/** A value is JSON where it can be, unless the parameter takes plain text. */
function valueOf(text: string, isText: boolean): Tree {
  const parsed = isText ? undefined : parseDocument({ file: 'value.json', text }).tree;
  return parsed ?? { kind: 'scalar', value: text, text, at: FILE_START };
}

function withSettings(file: PlanFile, settings: readonly string[], registry: Registry): PlanFile {
  const { plan, faults } = parsePlan(file.source);
  if (settings.length === 0 || !plan || faults.length > 0) return file;
  let { steps } = plan;
  for (const setting of settings) {
    const [, target, key, text] = /^([^=]+)\.(\w+)=(.*)$/s.exec(setting) ?? [];
    if (!target || !key || text === undefined) throw new UsageError('--set takes NODE.param=value.');
    const ofType = steps.filter(({ node }) => node === target);
    const step = steps.find(({ id }) => id === target) ?? (ofType.length === 1 ? ofType[0] : undefined);
    if (!step)
      throw new UsageError(
        `--set names no single step: ${quote(target)}. ${suggest(
          target,
          steps.map(({ id }) => id),
          'steps',
        )}`,
      );
    const schema = registry.node(step.node)?.parameters[key];
    const value = valueOf(text, !!schema && !schema.many && (schema.type === 'string' || !!schema.role));
    const params = [...step.params.filter((entry) => entry.key !== key), { key, keyAt: FILE_START, value }];
    steps = steps.map((one) => (one === step ? { ...step, params } : one));
  }
  return {
    ...file,
    source: { file: `--set on ${file.source.file}`, text: printPlan({ ...plan, steps }, file.source.file) },
  };
}

async function resolvePlan(
  { plan, task, nodes }: CompileOptions,
  { workspace, model, runner }: Session,
): Promise<PlanFile> {
  if (plan) return readPlanFile(planPath(plan), workspace);
  if (nodes) return { name: 'plan', source: { file: '--nodes', text: chainOf(nodes) } };
  if (!model)
    throw new UsageError('--task needs a model: set OPENAI_API_KEY, and OPENAI_BASE_URL for another endpoint.');
  const assignment = {
    name: 'plan',
    task: task!,
    file: '--task',
    cases: [],
    rules: workspace,
    settings: workspace.settings.planner,
  };
  const { planning, source, problem } = await planTask({ ...assignment, runner, model });
  if (!source)
    throw new FileFault([
      aboutFile('--task', { code: 'PLANNER_FAILED', message: problem!.message, values: problem!.values }),
    ]);
  tell(`Planned by ${plannedBy(planning)}:\n${source.text}`);
  return { name: 'plan', source };
}

/** Compiling into a project's own folder must not replace its app.py or requirements.txt. */
function refuseForeignFiles(files: readonly string[]): void {
  const folder = files.find((file) => /[\\/]$/.test(file) || (existsSync(file) && statSync(file).isDirectory()));
  if (folder) throw new UsageError(`${folder} is a folder. --output names the file to write, such as output/app.py.`);
  const foreign = files.find(
    (file) => existsSync(file) && statSync(file).size > 0 && !readFileSync(file, 'utf8').includes(GENERATED),
  );
  if (foreign) throw new UsageError(`${foreign} exists, and PlanGate did not write it. Choose another --output.`);
}

export function compile(options: CompileOptions): Promise<Outcome> {
  if ([options.plan, options.task, options.nodes].filter(Boolean).length !== 1)
    throw new UsageError('Give one of --plan, --task and --nodes.');
  return withSession(options.plan ? dirname(planPath(options.plan)) : '.', options, async (session) => {
    const file = withSettings(await resolvePlan(options, session), options.set ?? [], session.workspace.registry);
    const rules = { ...session.workspace, engine: session.engine };
    const prepared = await prepare(file.name, file.source, rules, {
      runner: session.runner,
      inputs: (await inputsOf(file, rehearsalOf(session))).inputs,
      purpose: 'program',
    });
    const files = [options.output, join(dirname(options.output), 'requirements.txt')] as const;
    if (prepared.runnable) {
      refuseForeignFiles(files);
      mkdirSync(dirname(options.output), { recursive: true });
      writeFileSync(files[0], prepared.runnable.program.app);
      writeFileSync(files[1], prepared.runnable.program.requirements);
    }
    const outcome = diagnosed(prepared, `Wrote ${files.join(' and ')}.`, { files: prepared.runnable ? files : [] });
    const lacksSetting = options.nodes && prepared.diagnostics.some(({ code }) => code === 'MISSING_PARAM');
    return lacksSetting ? { ...outcome, text: `${outcome.text}\nGive each as --set NODE.param=value.` } : outcome;
  });
}
