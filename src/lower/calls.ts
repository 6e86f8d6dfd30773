import { argumentsWithRole } from '../plan/checked-plan.js';
import { declared, type Shape } from '../plan/shape.js';
import { type Call, over, type Relation } from '../relations/relation.js';
import { statedConversions, statedTypes } from './casting.js';
import { formulaOf } from './formulas.js';
import { type Lowering, withColumns } from './lowering.js';
import { withShown } from './samples.js';

/** The call of the step's own Python function, with its inputs and parameters. */
export function callOf({ step: { declaration, args }, inputs }: Lowering): Call {
  const module = declaration.own ? `own:${declaration.function}` : declaration.function;
  return { module, function: declaration.function, inputs, args };
}

/** The same for a function that takes `columns`, and holds its table to them. */
export function typedCallOf(step: Lowering, shape: Shape, isInspected = false): Call {
  const call = callOf(step);
  const args = new Map([...call.args].filter(([name]) => name !== 'columns' && name !== 'format'));
  return { ...call, args, conversions: statedConversions(step, shape, isInspected) };
}

/** A source that has its `columns`, and whatever others a run on the cases shows. */
export function openScan(step: Lowering): Relation {
  const stated = statedTypes(step);
  const shape = withShown(step, step.open(stated), stated);
  return over(step.input, { kind: 'scan', abilities: [], ...typedCallOf(step, shape) }, shape);
}

/** A step that PlanGate cannot see into, and whose columns are known only from its declaration and its cases. */
export function opaque(step: Lowering): Relation {
  const { declaration } = step.step;
  argumentsWithRole(step.step, 'column').forEach(({ text, at }) => step.lookUp(text, at));
  argumentsWithRole(step.step, 'condition').forEach((condition) => formulaOf(step, condition, step.input));
  const passes = declaration.keepsColumns;
  const added = Object.entries(declaration.adds).map(([name, type]) => [name, declared(type)] as const);
  let shape = withColumns(passes ? step.input : step.open(), added);
  const isForeign = !!declaration.own && step.step.type === 'DataFrame';
  if (isForeign) {
    // Its code may have changed a number's type, whatever its declaration says.
    const loose = [...shape.columns].map(
      ([name, type]) => [name, type.type === 'int' ? { ...type, isLoose: true } : type] as const,
    );
    shape = withShown(step, withColumns(shape, loose));
  }
  const call = callOf(step);
  const relation = over(
    step.input,
    declaration.effect === 'write' && !declaration.own
      ? { kind: 'write', ...call }
      : { kind: 'opaque', ...call, passes, isForeign },
    shape,
  );
  return { ...relation, hasAllRows: step.input.hasAllRows && declaration.effect === 'log' && !declaration.own };
}

/** For a node that takes its value either as its input or as a parameter. */
export function inputOr(parameter: string, lower: (step: Lowering) => Relation = opaque): (step: Lowering) => Relation {
  return (step) =>
    step.inputs.length > 0 === step.has(parameter)
      ? step.refuse(`takes either an input or '${parameter}'`, parameter)
      : lower(step);
}
