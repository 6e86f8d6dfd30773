import { list } from '../diagnostics/wording.js';
import type { Argument } from '../plan/checked-plan.js';
import { type Step, stepName } from '../plan/plan.js';
import { producerGiven, producersOf } from '../plan/producers.js';
import { isNull, type Mapping } from '../plan/tree.js';
import type { NodeDeclaration } from '../registry/declaration.js';
import { parametersSchema, standardSchema } from '../registry/json-schema.js';
import { asTree, toArgument } from './arguments.js';
import type { Context } from './context.js';
import { type SchemaCheck, schemaCheck } from './schema-faults.js';
import { checkStrayVariables } from './stray-variables.js';

const CODES = { missing: 'MISSING_PARAM', unknown: 'UNKNOWN_PARAM', invalid: 'INVALID_PARAM' } as const;
const checks = new WeakMap<NodeDeclaration, SchemaCheck>();

function checkOf(node: NodeDeclaration): SchemaCheck {
  if (!checks.has(node)) checks.set(node, schemaCheck(standardSchema(parametersSchema(node), 'validator')));
  return checks.get(node)!;
}

function checkAlternatives(step: Step, node: NodeDeclaration, given: Mapping, context: Context): void {
  for (const group of node.oneOf) {
    const [first, second] = given.entries.filter(({ key }) => group.includes(key));
    if (!first)
      context.faults.push({
        code: 'MISSING_PARAM',
        message: `${stepName(step)} needs one of ${list(group)}.`,
        at: given.at,
      });
    if (second)
      context.faults.push({
        code: 'INVALID_PARAM',
        message: `${stepName(step)} takes only one of ${list(group)}.`,
        at: second.keyAt,
      });
  }
}

function checkProducer(step: Step, node: NodeDeclaration, context: Context): void {
  const given = producerGiven(step, node);
  if (given && !producersOf(step, node))
    context.faults.push({
      code: 'INVALID_PARAM',
      message: `The 'producer' of ${stepName(step)} must be a pipeline's name, a list of names, or false.`,
      at: given.at,
    });
}

/** Checks a step's parameters against its node's schema, and returns those that are sound. */
export function bindParameters(step: Step, node: NodeDeclaration, context: Context): Map<string, Argument> {
  // Null stands for "not given", which is how models fill in an optional parameter.
  const entries = step.params.filter(({ key, value }) => !isNull(value) || !Object.hasOwn(node.parameters, key));
  const given: Mapping = { kind: 'map', entries, at: step.paramsAt };
  const whole = toArgument(given, parametersSchema(node), context);
  const faulty = new Set<string | undefined>();
  for (const { kind, path, message, hint, at } of checkOf(node)(asTree(whole), stepName(step))) {
    faulty.add(path[0]);
    const about = kind === 'missing' ? node.parameters[path[0]!]?.description : undefined;
    context.faults.push({ code: CODES[kind], message, hint: hint ?? about, at });
  }
  checkAlternatives(step, node, given, context);
  checkProducer(step, node, context);

  const values = new Map(whole.kind === 'map' ? whole.entries.map(({ key, value }) => [key, value]) : []);
  for (const [name, value] of values)
    if (!faulty.has(name) && checkStrayVariables(step, node, name, value, context)) faulty.add(name);
  const sound = Object.keys(node.parameters).filter((name) => values.has(name) && !faulty.has(name));
  return new Map(sound.map((name) => [name, values.get(name)!]));
}
