import { count } from '../diagnostics/wording.js';
import { assistant, type Dialogue, jsonIn, user } from './dialogue.js';
import { describeCase, type Seen } from './grounding.js';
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
  const messages = [
    ...opening,
    user(TOOLS, trials.best?.failure && `The best plan so far fails. ${trials.best.failure.text}`),
  ];
  for (;;) {
    const reply = await dialogue.ask(messages);
    const tool = /"tool"\s*:\s*"(\w+)"/.exec(jsonIn(reply))?.[1];
    let answer =
      tool === 'look' ? seen.map(describeCase).join('\n\n') : tool === 'try' ? await trials.preview(reply) : undefined;
    if (answer === undefined) {
      const { failure } = await trials.attempt(reply);
      if (!failure) return;
      answer = failure.text;
    }
    messages.push(
      assistant(reply),
      user(answer || 'There is nothing to show.', `Left: ${count(dialogue.roundsLeft, 'turn')}. The last must submit.`),
    );
  }
}
