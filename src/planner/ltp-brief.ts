import type { NodeDeclaration, Registry } from '../registry/declaration.js';
import type { Rules } from '../validate/validate.js';
import { describeNodes } from './reference.js';
import { isForLtp } from './reply-schema.js';

const SYNTAX = `Few tasks need LTP: conditions on rows and work for each group are done by nodes. Only where whole steps must be skipped, repeated for each item or retried, or for an operation below, give one step {"node":"LTP","lines":["S1: …","S2: …"]}.
Every node is an operation, named as in @CSV_PARSER. It takes its inputs, then name=value; > $x names its result, and > $x:int casts it (int, float, bool, list, json, table).
S1: @JSON_PARSER (file_path="parts.json") > $parts ON_FAIL @RETRY(2) GOTO S3
S2: GOTO S4
S3: @CSV_PARSER (file_path="parts.csv") > $parts ON_FAIL TERMINATE ("No source")
S4: ?IF ($parts NOT_EMPTY) THEN @CSV_EXPORTER ($parts, output_path="out.csv") ELSE @RESPOND ("Nothing new")
S5: ?FOREACH ($p IN $parts) THEN @WRITE_FILE (file_path="notes/\${p.id}.txt", content=$p.name)
Tests are == != > < contains NOT_EMPTY IS_EMPTY. A GOTO only goes forward. @PARALLEL { steps } runs steps at once. ?FOREACH also takes THEN { steps }; afterwards only the last step's variable is set, to all turns' results.`;

function operations(registry: Registry, effects: readonly string[]): NodeDeclaration[] {
  return registry.names
    .map((name) => registry.node(name)!)
    .filter((node) => isForLtp(node) && effects.includes(node.effect));
}

/** The syntax, and the operations that need no permission. */
export function ltpBrief(registry: Registry, withTypes: boolean): string {
  return `${SYNTAX}\n${describeNodes(operations(registry, ['none', 'read', 'write']), withTypes)}`;
}

/** A model never writes code for an operation. */
export function permittedOperations({ registry, allow }: Rules): NodeDeclaration[] {
  return operations(
    registry,
    allow.filter((permission) => permission !== 'code'),
  );
}
