import { stringify } from 'yaml';
import { KEYWORDS } from '../compile/python.js';
import type { Registry } from '../registry/declaration.js';
import { type NodeFile, readNode, snakeCase } from '../registry/read-declaration.js';
import type { Change } from '../workspace/files.js';
import { type Dialogue, record, Stop, unfenced, user } from './dialogue.js';
import type { Seen } from './grounding.js';
import { converse } from './loop.js';
import { PLAIN_VALUE, planAndRepair } from './lpw.js';
import type { Message } from './model.js';
import { exerciseOf, TABLE } from './plan-subject.js';
import { describeNodes } from './reference.js';
import { repairing } from './repair.js';
import { replySchema } from './reply-schema.js';
import type { Trials } from './trials.js';

const NAMING = record({ name: { type: 'string' }, does: { type: 'string' } });

export interface WrittenNode {
  readonly name: string;
  readonly files: readonly Change[];
  readonly registry: Registry;
}

/** The model writes plain Python on rows; the wrapper that makes it a node is ours. */
function nodeWith(registry: Registry, name: string, file: NodeFile, code: string): WrittenNode {
  const stem = snakeCase(name);
  const template = `import polars as pl

from support.foreign import through_rows

${code.trim()}


def ${stem}(table: pl.LazyFrame) -> pl.DataFrame:
    return through_rows(table, ${stem}_rows)
`;
  const declaration = readNode(name, file, { code: template, isUntrusted: true });
  return {
    name,
    files: [
      { path: `registry/${name}.yaml`, content: stringify(file) },
      { path: `templates/${stem}.py`, content: template },
    ],
    registry: {
      ...registry,
      names: [...registry.names, name],
      node: (wanted) => (wanted === name ? declaration : registry.node(wanted)),
    },
  };
}

/** A valid plan that only waits for the node's code, since no code can mend another. Undefined if it passes without. */
async function planAround(
  { name, registry }: WrittenNode,
  conversation: readonly Message[],
  trials: Trials,
  dialogue: Dialogue,
): Promise<string | undefined> {
  trials.rules = { ...trials.rules, registry };
  const messages = [
    ...conversation,
    user(
      `There is now one more node:\n${describeNodes([registry.node(name)!])}`,
      'Write the plan again, with it in place of the missing part.',
    ),
  ];
  const { failure, runs, reply } = await converse(dialogue, repairing(messages, replySchema(registry), trials));
  if (!failure) return undefined;
  if (runs.length > 0) return reply;
  throw new Stop('The plan around the missing node is not valid.');
}

/** Writes the one function that the registry lacks, and tries it inside the plan, in the sandbox. */
export async function writeNode(
  conversation: readonly Message[],
  statement: string,
  seen: readonly Seen[],
  trials: Trials,
  dialogue: Dialogue,
  found: (node: WrittenNode) => void,
): Promise<void> {
  const { registry } = trials.rules;
  const naming = await dialogue.askFor(
    [
      ...conversation,
      user(
        'A new node will be written for the missing part. It takes one table and gives one. Reply as {"name":"ItsNameInCamelCase","does":"one sentence, naming the columns that it reads and adds"}.',
      ),
    ],
    NAMING,
  );
  const name = String(naming?.name);
  if (!/^[A-Z][A-Za-z\d]{2,40}$/.test(name) || registry.node(name) || KEYWORDS.has(snakeCase(name)))
    throw new Stop('The model gave no usable name for the missing node.');
  const file: NodeFile = {
    summary: String(naming?.does).replace(/\s+/g, ' ').slice(0, 300),
    written_by: dialogue.model.name,
    input: 'DataFrame',
    output: 'DataFrame',
  };

  const signature = `def ${snakeCase(name)}_rows(rows: list[dict[str, object]]) -> list[dict[str, object]]`;
  const stub = nodeWith(registry, name, file, `${signature}:\n    raise NotImplementedError`);
  const plan = await planAround(stub, conversation, trials, dialogue);
  if (!plan) return;
  await planAndRepair(
    {
      preamble: [],
      statement: `${statement}\n\nThe pipeline is:\n${plan}\n\nIts step ${name} is to be written, as a function from rows to rows. ${file.summary}`,
      exercises: seen.map(exerciseOf),
      notation: {
        text: "Give the values of the function's variables for the first row, as Python writes them. The result is the pipeline's output.",
        value: PLAIN_VALUE,
        result: TABLE,
      },
      request: `Write \`${signature}\` in one Python code block, with the standard library only. A blank is None.`,
      identify: unfenced,
      attempt(reply) {
        const node = nodeWith(registry, name, file, unfenced(reply));
        trials.rules = { ...trials.rules, registry: node.registry };
        trials.tracedFunction = `${snakeCase(name)}_rows`;
        found(node);
        return trials.attempt(plan);
      },
    },
    dialogue,
  );
}
