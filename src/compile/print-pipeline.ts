import { mayMeetCompressed } from '../connectors/compression.js';
import { speedUpsOf } from '../connectors/untidy.js';
import { allStatements } from '../plan/flow.js';
import { type Code, layOut, prefixed } from '../plan/layout.js';
import type { Variable } from '../plan/plan.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { printFlow, turnName } from './print-flow.js';
import { printWatermark, sinceName } from './print-increment.js';
import { StepPrinter } from './print-step.js';
import { namer, pyCall, pyString, STYLE, type Use } from './python.js';

const ENDING_MODULES = { show: 'support.writing', respond: 'respond', serve: 'support.serving' } as const;
const RESERVED = ['pl', 'rows', 'float', 'variables', 'exec', 'globals', 'locals', 'goto', 'failure'];

function printVariable({ name, type, env, default: fallback, secret, description }: Variable, use: Use): Code {
  return pyCall(use('support.variables', 'Variable'), [
    ...[name, type].map(pyString),
    `env=${pyString(env)}`,
    ...(fallback ? [`default=${pyString(fallback.text)}`] : []),
    ...(secret ? ['secret=True'] : []),
    ...(description ? [`description=${pyString(description)}`] : []),
  ]);
}

function printBody(plan: LoweredPlan, printer: StepPrinter): string[] {
  const { use, local } = printer;
  const style = { ...STYLE, width: STYLE.width - STYLE.indent.length };
  const bounds = plan.watermarks.map((one) => layOut(printWatermark(one, printer), style));
  const lines = [...bounds, ...printFlow(plan, printer)];
  // These join the file support by being linked, so no line calls them.
  if (plan.steps.some(mayMeetCompressed)) use('support.compression', 'Packing');
  if (plan.engine !== 'spark') for (const { module, name } of plan.steps.flatMap(speedUpsOf)) use(module, name);
  if (plan.usesStores) lines.unshift(`${use('support.objects', 'use_object_stores')}()`);
  if (plan.glueCode) lines.push(`exec(${pyString(plan.glueCode.text)}, globals() | locals())  # noqa: S102`);
  for (const [action, module] of Object.entries(ENDING_MODULES)) {
    const ends = plan.endings.filter((ending) => ending.action === action).map(({ name }) => local(name));
    if (ends.length > 0) lines.push(`${use(module, action)}(${ends.join(', ')})`);
  }
  if (plan.variables.length === 0) return lines;
  const reading = pyCall(
    use('support.variables', 'read_variables'),
    plan.variables.map((variable) => printVariable(variable, use)),
  );
  const isUsed = printer.usesVariables || plan.glueCode || plan.watermarks.length > 0;
  return [layOut(prefixed(isUsed ? 'variables = ' : '', reading), style), ...lines];
}

/** The `pipeline` function that opens app.py. */
export function printPipeline(plan: LoweredPlan, link: Use): string {
  // A first printing finds the functions that are called, so that no variable is given the name of one.
  const called = new Set(RESERVED);
  printBody(
    plan,
    new StepPrinter(
      plan,
      (module, name) => (called.add(name), link(module, name)),
      (name) => name,
    ),
  );
  const nameFor = namer(called);
  const wanted = new Set(plan.steps.flatMap(({ output, forEach }) => [output, ...(forEach ? [forEach.item] : [])]));
  for (const one of allStatements(plan.flow ?? [])) if (one.kind === 'loop') wanted.add(one.item).add(turnName(one));
  for (const { target } of plan.watermarks) wanted.add(sinceName(target));
  const names = new Map([...wanted].map((name) => [name, nameFor(name)]));
  const body = printBody(plan, new StepPrinter(plan, link, (name) => names.get(name)!));
  return `def pipeline() -> None:\n${body.join('\n').replace(/^/gm, STYLE.indent)}`;
}

/** The call that runs `pipeline`, and gives the exit code. */
export function printLaunch(name: string, { engine, variables }: LoweredPlan, use: Use): string {
  if (engine === 'spark') use('spark.session', 'STARTUP_SETTINGS'); // `main` fills them in first
  return `${use('support.run', 'launch')}(${pyString(name)}, pipeline${variables.length > 0 ? ', takes_flags=True' : ''})`;
}
