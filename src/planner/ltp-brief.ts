import type { Rules } from '../validate/validate.js';
import type { Assignment } from './assignment.js';
import { describeNode } from './prompt.js';
import { isForLtp } from './reply-schema.js';

const CONTROL_WORDS = /\b(if|unless|otherwise|retry|retries|fall(s|ing)? ?back|fails?|in parallel|https?|api)\b/i;
/** "For each" mostly means a grouping. It is a loop when each item gets a file or a call of its own. */
const EACH = /\b(each|every|per)\b/i;
const OWN_OUTPUT = /\b(a|one|own|separate)( \w+)? (files?|notes?)\b|\b(fetch|ask)\b|[<{]\w+[>}]/i;
/** Without the permission, these can only mean work on a table. */
const OPERATION_WORDS = { network: /\bsearch\b/i, model: /\b(classify|summari[sz]e)\b/i };

const SYNTAX = `If the task needs conditions, loops, failure handling or the operations below, reply in LTP: {"steps":[{"node":"LTP","lines":["S1: …","S2: …"]}]}
Every node is an operation, named as in @CSV_PARSER. It takes its inputs, then name=value; > $x names its result, and > $x:int casts it (int, float, bool, list, json, table).
S1: @FETCH_PAGE (url="https://example.com/parts") > $parts:table ON_FAIL @RETRY(2) GOTO S3
S2: GOTO S4
S3: @CSV_PARSER (file_path="parts.csv") > $parts ON_FAIL TERMINATE ("No source")
S4: ?IF ($parts NOT_EMPTY) THEN @CSV_EXPORTER ($parts, output_path="out.csv") ELSE @RESPOND ("Nothing new")
S5: ?FOREACH ($p IN $parts) THEN @WRITE_FILE (file_path="notes/\${p.id}.txt", content=$p.name)
Tests are == != > < contains NOT_EMPTY IS_EMPTY. A GOTO only goes forward. @PARALLEL { steps } runs steps at once. ?FOREACH also takes THEN { steps }; afterwards only the last step's variable is set, to all turns' results.`;

function allowedOperations({ registry, allow }: Rules): string[] {
  const isAllowed = (effect: string): boolean =>
    ['none', 'read', 'write', ...allow.filter((permission) => permission !== 'code')].includes(effect);
  return registry.names
    .map((name) => registry.node(name)!)
    .filter((node) => isForLtp(node) && isAllowed(node.effect))
    .map((node) => describeNode(node));
}

export function mayNeedLtp(task: string, allow: readonly string[]): boolean {
  return (
    CONTROL_WORDS.test(task) ||
    (EACH.test(task) && OWN_OUTPUT.test(task)) ||
    Object.entries(OPERATION_WORDS).some(([permission, words]) => allow.includes(permission) && words.test(task))
  );
}

/** Most tasks are straight pipelines, and are spared this: a small model that is offered LTP takes it for any task. */
export function ltpBrief({ task, earlier, rules }: Assignment): string | undefined {
  const isOffered = earlier?.flow || mayNeedLtp(task, rules.allow);
  return isOffered ? [SYNTAX, ...allowedOperations(rules)].join('\n') : undefined;
}
