import type { BoundStep, CheckedPlan } from '../plan/checked-plan.js';
import {
  allStatements,
  type Condition,
  handlerOf,
  type Jump,
  jumpOf,
  type Loop,
  mayReplan,
  type Statement,
} from '../plan/flow.js';
import { type Code, flat, layOut, prefixed } from '../plan/layout.js';
import { statementsOf } from '../plan/plan.js';
import type { StepPrinter } from './print-step.js';
import { pyCall, pyString, STYLE } from './python.js';

const indented = (lines: readonly string[]): string[] =>
  (lines.length > 0 ? lines : ['pass']).map((line) => line.replace(/^/gm, STYLE.indent));

function targetsOf(statement: Statement): string[] {
  return allStatements([statement]).flatMap((one) => {
    const jump = jumpOf(one);
    return jump?.kind === 'goto' ? [jump.target] : [];
  });
}

/** Stands for the function that is one turn of a loop. */
export const turnName = ({ item }: Loop): string => `each ${item}`;

/** Prints the plan's statements as Python's own. A GOTO sets `goto`, and what it skips stands under `if goto is None`. */
export function printFlow(plan: CheckedPlan, printer: StepPrinter): string[] {
  const steps = new Map(plan.steps.map((step) => [step.id, step]));
  const flow = (name: string): string => printer.use('support.flow', name);
  const line = (code: Code): string => layOut(code, { ...STYLE, width: STYLE.width - STYLE.indent.length });
  const statements = statementsOf(plan);
  const keepsAll = !!plan.glueCode || mayReplan(plan.flow);
  const isKept = (step: BoundStep): boolean =>
    keepsAll || plan.consumers.has(step.id) || plan.endings.some(({ name }) => name === step.output);

  function condition(part: Condition, isInner = false): string {
    if (part.kind === 'test') {
      const [left, ...right] = part.values.map((value) => printer.value(value));
      return flat(pyCall(printer.use('support.plain', 'holds'), [left!, pyString(part.operator), ...right]));
    }
    const operands = part.operands.map((operand) => condition(operand, true));
    if (part.kind === 'not') return `not ${operands[0]}`;
    return isInner ? `(${operands.join(` ${part.kind} `)})` : operands.join(` ${part.kind} `);
  }

  function jump(id: string, to: Jump, failure: string[]): string {
    if (to.kind === 'goto') return `goto = ${pyString(to.target)}`;
    const detail =
      to.kind === 'replan' ? 'locals()' : to.message ? printer.value(to.message) : pyString('the plan says TERMINATE');
    return line(pyCall(flow(to.kind), [pyString(id), detail, ...failure]));
  }

  function work(statement: Statement & { kind: 'step' | 'parallel' }): string {
    const members = (statement.kind === 'step' ? [statement] : statement.body).map((member) => ({
      step: steps.get(member.id)!,
      handler: handlerOf(member) ?? statement.onFail,
    }));
    const calls = members.map(({ step, handler }) => printer.call(step, handler?.retries));
    const names = members.map(({ step }) => (isKept(step) ? printer.local(step.output) : '_'));
    const isAssigned = names.some((name) => name !== '_');
    if (statement.kind === 'step' && members[0]!.step.forEach?.endsBlock) return line(prefixed('return ', calls[0]!));
    if (statement.kind === 'step') return line(prefixed(isAssigned ? `${names[0]} = ` : '', calls[0]!));
    const target = names.length === 1 ? `(${names[0]},)` : names.join(', ');
    return line(
      prefixed(
        isAssigned ? `${target} = ` : '',
        pyCall(
          flow('in_parallel'),
          calls.map((call) => prefixed('lambda: ', call)),
        ),
      ),
    );
  }

  function loop(statement: Loop): string[] {
    const turn = printer.local(turnName(statement));
    const last = steps.get(statement.body.at(-1)!.id);
    const gathered = last?.forEach?.endsBlock ? last : undefined;
    const call = printer.loop(gathered?.id ?? statement.id, statement.over, turn, gathered);
    return [
      `def ${turn}(${printer.local(statement.item)}: object) -> ${gathered ? 'object' : 'None'}:`,
      ...indented(block(statement.body)),
      line(prefixed(gathered && isKept(gathered) ? `${printer.local(gathered.output)} = ` : '', call)),
    ];
  }

  function print(statement: Statement): string[] {
    const { id } = statement;
    if (statement.kind === 'loop') return loop(statement);
    if (statement.kind === 'if') {
      const otherwise = statement.otherwise.length > 0 ? ['else:', ...indented(block(statement.otherwise))] : [];
      return [
        `if ${flow('branch')}(${pyString(id)}, lambda: ${condition(statement.condition)}):`,
        ...indented(block(statement.then)),
        ...otherwise,
      ];
    }
    if (statement.kind !== 'step' && statement.kind !== 'parallel') return [jump(id, statement, [])];
    const then = statement.onFail?.then;
    if (!then) return [work(statement)];
    const handling = [`${flow('handled')}(${pyString(id)}, failure)`, jump(id, then, ['failure'])];
    return [
      'try:',
      ...indented([work(statement)]),
      `except ${printer.use('support.errors', 'PipelineError')} as failure:`,
      ...indented(handling),
    ];
  }

  function block(all: readonly Statement[]): string[] {
    const pending = new Set<string>();
    const lines: string[] = [];
    let isOpen = false;
    for (const statement of all) {
      if (pending.delete(statement.id)) {
        lines.push(`if goto == ${pyString(statement.id)}:`, ...indented(['goto = None']));
        isOpen = false;
      }
      if (pending.size > 0 && !isOpen) lines.push('if goto is None:');
      lines.push(...(pending.size > 0 ? indented(print(statement)) : print(statement)));
      isOpen = pending.size > 0 && targetsOf(statement).length === 0;
      targetsOf(statement).forEach((target) => pending.add(target));
    }
    return lines;
  }

  return [
    ...(statements.some((statement) => targetsOf(statement).length > 0) ? ['goto = None'] : []),
    ...block(statements),
  ];
}
