import { quote, suggest } from '../../diagnostics/wording.js';
import { argumentsWithRole, type BoundStep } from '../../plan/checked-plan.js';
import { normalPath, writerOf } from '../../plan/paths.js';
import { commonType, declared, type Shape, UNKNOWN } from '../../plan/shape.js';
import { type Context, stepName } from '../context.js';
import { sourcesOf } from '../flow/names.js';
import { Databases } from './databases.js';
import { formulaType } from './expression-types.js';
import { RESHAPE_RULES } from './reshape-rules.js';
import { ROW_RULES } from './row-rules.js';
import { SOURCE_RULES } from './source-rules.js';
import { AFTER_A_FAULT, StepCheck, withColumns } from './step-check.js';

/** In these, not every column that a parameter names is one of the first input's. */
const SELF_CHECKING = ['file', 'transform', 'join'];

function keepsAllValues({ node, args, declaration: { own, effect, columns } }: BoundStep): boolean {
  const isWhole = node === 'DataSorter' || (['DataDeduplicator', 'DataTransformer'].includes(node) && args.size === 0);
  return !own && (isWhole || ['log', 'check'].includes(effect) || ['cast', 'select', 'calculate'].includes(columns));
}

/** A variable that comes by several paths has the columns that it has on all of them. */
function eitherOf(shapes: readonly Shape[]): Shape {
  if (shapes.length < 2) return shapes[0] ?? AFTER_A_FAULT;
  const names = new Set(shapes.flatMap(({ columns }) => [...columns.keys()]));
  const shared = [...names].filter((name) =>
    shapes.every(({ columns, openSince }) => columns.has(name) || openSince !== undefined),
  );
  return {
    columns: new Map(
      shared.map((name) => [name, commonType(shapes.map(({ columns }) => columns.get(name) ?? UNKNOWN)) ?? UNKNOWN]),
    ),
    openSince: shapes.every(({ openSince }) => openSince !== undefined) ? shapes[0]!.openSince : undefined,
    explain: (name) => (names.has(name) ? 'Only some of the paths that lead here give it.' : undefined),
  };
}

function checkCriteria(steps: readonly BoundStep[], shapes: ReadonlyMap<string, Shape>, context: Context): void {
  for (const { name = '', expects, variables } of context.samples ?? []) {
    for (const { path, column } of expects) {
      const writer = writerOf(normalPath(path), steps, [...context.variables.values()], variables);
      const shape = writer && shapes.get(writer.id);
      if (!shape || shape.openSince !== undefined || shape.columns.has(column)) continue;
      const message = `The case ${quote(name)} expects the column ${quote(column)} in ${path}, and ${stepName(writer)} does not write it.`;
      context.faults.push({
        code: 'CRITERION_UNMET',
        message,
        hint: shape.explain?.(column) ?? suggest(column, shape.columns.keys(), 'columns'),
        at: writer.paramsAt,
      });
    }
  }
}

/** Carries names and types from the readers through every step, by the column rule that its node names. */
export function followColumns(steps: readonly BoundStep[], context: Context): Map<string, Shape> {
  const databases = new Databases(steps, context);
  const rules: Record<string, (check: StepCheck) => Shape> = {
    ...SOURCE_RULES,
    ...ROW_RULES,
    ...RESHAPE_RULES,
    ...databases.rules,
  };
  const shapes = new Map<string, Shape>();
  // A step that has a fault of its own needs no warning that its columns are unknown.
  const told = new Set([AFTER_A_FAULT.openSince!, ...steps.filter(({ sound }) => !sound).map(({ id }) => id)]);

  for (const step of steps) {
    const inputs = step.inputs.map(({ name }) =>
      eitherOf(sourcesOf(name, context.reach?.before.get(step.id), context).flatMap(({ id }) => shapes.get(id) ?? [])),
    );
    const check = new StepCheck(step, inputs, context, told);
    const { columns: rule, adds } = step.declaration;
    const faults = context.faults.length;
    if (step.sound && !SELF_CHECKING.includes(rule)) {
      argumentsWithRole(step, 'column').forEach(({ text, at }) => check.lookUp(text, at));
      argumentsWithRole(step, 'condition').forEach((condition) => formulaType(check, condition));
    }
    databases.pass(step);
    const shape = step.sound ? rules[rule]!(check) : check.open();
    if (context.faults.length > faults) told.add(step.id);
    const added = Object.entries(adds).map(([name, type]) => [name, declared(type)] as const);
    const hasAllRows = rule === 'file' || (inputs[0]?.hasAllRows && keepsAllValues(step));
    shapes.set(step.id, { ...(added.length > 0 ? withColumns(shape, added) : shape), hasAllRows });
  }
  checkCriteria(steps, shapes, context);
  return new Map(steps.filter(({ type }) => type === 'DataFrame').map(({ id }) => [id, shapes.get(id)!]));
}
