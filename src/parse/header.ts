import type { Fault } from '../diagnostics/diagnostic.js';
import { type Engine, ENGINES, type Plan } from '../plan/plan.js';
import { field, isNull, jsonOf, type Scalar, textOf, type Tree } from '../plan/tree.js';
import { itemsOf } from './expected-kinds.js';
import { readVariables } from './variables.js';

export const HEADER_KEYS = ['description', 'task_digest', 'origin', 'engine', 'variables', 'flags', 'glue_code'];

function asText(tree: Tree): Scalar {
  return tree.kind === 'scalar' ? tree : { kind: 'scalar', value: jsonOf(tree), text: jsonOf(tree), at: tree.at };
}

function readEngine(tree: Tree | undefined, faults: Fault[]): Engine | undefined {
  const engine = ENGINES.find((name) => name === textOf(tree));
  if (tree && !engine)
    faults.push({ code: 'PLAN_INVALID', message: `\`engine\` must be ${ENGINES.join(' or ')}.`, at: tree.at });
  return engine;
}

/** What a plan has besides its steps, which is the same in every syntax. */
export function readHeader(tree: Tree, faults: Fault[]): Omit<Plan, 'steps'> {
  const glue = field(tree, 'glue_code');
  return {
    variables: readVariables(field(tree, 'variables'), faults),
    flags: itemsOf(field(tree, 'flags'), '`flags`', faults).map(asText),
    glueCode: glue && !isNull(glue) && asText(glue).text.trim() ? asText(glue) : undefined,
    engine: readEngine(field(tree, 'engine'), faults),
    taskDigest: textOf(field(tree, 'task_digest')),
    origin: textOf(field(tree, 'origin')),
    description: textOf(field(tree, 'description')),
  };
}
