import { count } from '../diagnostics/wording.js';
import { type Dialogue, jsonIn, user } from './dialogue.js';
import { describeCase, type Seen } from './grounding.js';
import { converse } from './loop.js';
import type { Message } from './model.js';
import type { Trials } from './trials.js';

export const EXPLORATORY = /\b(explore|investigate|not sure|find out|figure out|look into|help me)\b/i;

const TOOLS = `Explore before you answer. Each reply is one JSON object that uses one tool:
{"tool":"look"} shows the first rows of the inputs.
{"tool":"try","steps":[…]} runs a plan and shows what its steps give. A plan that writes nothing is fine here.
{"tool":"submit","steps":[…]} ends with that plan, which must pass.`;

/** The last resort: a bounded loop in which the model looks at the data. Its only way out is a plan that passes. */
export async function explore(
  opening: readonly Message[],
  seen: readonly Seen[],
  trials: Trials,
  dialogue: Dialogue,
): Promise<void> {
  const toolOf = (reply: string): string | undefined => /"tool"\s*:\s*"(look|try)"/.exec(jsonIn(reply))?.[1];
  await converse(dialogue, {
    opening: [
      ...opening,
      user(TOOLS, trials.best?.failure && `The best plan so far fails. ${trials.best.failure.text}`),
    ],
    identify: (reply) => (toolOf(reply) ? undefined : trials.identify(reply)),
    async attempt(reply) {
      if (toolOf(reply) === 'look') return seen.map(describeCase).join('\n\n');
      return toolOf(reply) === 'try' ? trials.preview(reply) : (await trials.attempt(reply)).failure?.text;
    },
    tell(answer) {
      const left = `Left: ${count(dialogue.roundsLeft, 'turn')}. The last must submit.`;
      return answer === undefined ? undefined : [user(answer || 'There is nothing to show.', left)];
    },
  });
}
