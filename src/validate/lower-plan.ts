import { databasesOf } from '../connectors/databases.js';
import { quote, suggest } from '../diagnostics/wording.js';
import { withIncrementalLoads } from '../incremental/loads.js';
import { opaque } from '../lower/calls.js';
import { AFTER_A_FAULT, type Doubts, Lowering, noDoubts, type PlanContext } from '../lower/lowering.js';
import { withShown } from '../lower/samples.js';
import { NODES } from '../nodes/nodes.js';
import type { BoundStep } from '../plan/checked-plan.js';
import { COLUMN_TYPES } from '../plan/column-type.js';
import { hasControl } from '../plan/flow.js';
import { normalPath } from '../plan/paths.js';
import { writerOf } from '../connectors/places.js';
import { type Plan, stepName } from '../plan/plan.js';
import { commonType, declared, type Shape, shapeOf, type Typed, typeName, UNKNOWN } from '../plan/shape.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { over, type Relation } from '../relations/relation.js';
import { ancestry } from './ancestry.js';
import type { Context } from './context.js';
import { sourcesOf, typeOfName } from './flow/names.js';

/** No path converts its table, so only a type that needs no cast can stand for all of theirs. */
function eitherType(all: readonly Typed[]): Typed {
  if (all.every(({ type }) => type === 'int' || type === 'float')) return { ...commonType(all)!, isLoose: true };
  return new Set(all.map((one) => `${typeName(one)} ${one.isZoned}`)).size === 1 ? commonType(all)! : UNKNOWN;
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
      shared.map((name) => [name, eitherType(shapes.map(({ columns }) => columns.get(name) ?? UNKNOWN))]),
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

function planContext(steps: readonly BoundStep[], context: Context, isProbing: boolean): PlanContext {
  const { source, variables, samples, faults, reach } = context;
  return {
    ...{ source, steps, variables, samples, faults, isProbing },
    queriedBy: new Map(),
    doubts: noDoubts(),
    isFlow: !!reach,
    warnsOfUnknown: !!samples,
    hasBranches: !!reach?.hasBranches,
    // A step that has a fault of its own needs no warning that its columns are unknown.
    warned: new Set([AFTER_A_FAULT.openSince!, ...steps.filter(({ sound }) => !sound).map(({ id }) => id)]),
    precedes: reach?.mayPrecede ?? ancestry(steps),
    typeOfVariable(name, { id, forEach }) {
      const type = typeOfName(name, { ...context, here: { state: reach?.before.get(id), item: forEach?.item } });
      if (type === 'datetime') return { type, isZoned: false };
      return COLUMN_TYPES.some((known) => known === type) ? declared(type) : UNKNOWN;
    },
  };
}

function lowerStep(step: Lowering): Relation {
  const { sound, declaration, cast, forEach, isLeftOut } = step.step;
  if (!sound) return step.standIn();
  if (isLeftOut) return step.input;
  const relation = ((!declaration.own && NODES[declaration.name]) || opaque)(step);
  if (cast !== 'table' || declaration.output === 'DataFrame') return relation;
  // A loop's cast is of the whole list, which only the printed loop has.
  if (forEach) return { ...relation, ...step.open() };
  const call = { module: 'support.plain', function: 'as_table', inputs: [relation], args: new Map() };
  return over(relation, { kind: 'opaque', ...call, isForeign: true }, withShown(step, step.open()));
}

/** Lowers each step by its node, which is also what checks its columns and types. */
export function lowerPlan(
  plan: Plan,
  steps: readonly BoundStep[],
  context: Context,
  isProbing: boolean,
): Pick<LoweredPlan, 'lowered' | 'watermarks' | 'queriedBy'> & { shapes: Map<string, Shape>; doubts: Doubts } {
  const shared = planContext(steps, context, isProbing);
  const shapes = new Map<string, Shape>();
  const lowered = steps.map((step) => {
    const { id, at } = step;
    const sources = step.inputs.map(({ name }) =>
      sourcesOf(name, context.reach?.before.get(id), context).map((source) => source.id),
    );
    const inputs = sources.map((ids, index): Relation => {
      const shape = eitherOf(ids.flatMap((source) => shapes.get(source) ?? []));
      return { kind: 'input', index, ...shapeOf(shape), hasAllRows: shape.hasAllRows, step: id, at };
    });
    const labels = sources.map((ids, index) => (ids.length === 1 ? ids[0]! : step.inputs[index]!.name));
    const faults = context.faults.length;
    databasesOf(shared).pass(step);
    const doubts = shared.doubts.unsettled.length;
    let relation = lowerStep(new Lowering(step, inputs, labels, shared));
    // A run that answers questions must stop at a step that has no meaning yet. No table has this height.
    if (shared.doubts.unsettled.slice(doubts).some(({ isFatal }) => isFatal))
      relation = over(relation, { kind: 'verify', input: relation, rule: { kind: 'height', least: 1, most: 0 } });
    if (context.faults.length > faults) shared.warned.add(id);
    shapes.set(id, relation);
    return { step, relation, sources };
  });
  checkCriteria(steps, shapes, context);
  const tables = steps.filter(({ type }) => type === 'DataFrame');
  const maySkipRows = hasControl(plan.flow) || plan.steps.some(({ forEach }) => forEach);
  return {
    ...withIncrementalLoads(lowered, shared, maySkipRows),
    queriedBy: shared.queriedBy,
    shapes: new Map(tables.map(({ id }) => [id, shapes.get(id)!])),
    doubts: shared.doubts,
  };
}
