import type { Schema } from '../registry/declaration.js';
import { assistant, type Dialogue, Stop } from './dialogue.js';
import type { Message } from './model.js';

/** What one stage asks, how it tries a reply, and what it tells the model of the outcome. */
export interface Stage<Outcome> {
  readonly opening: readonly Message[];
  readonly schema?: Schema;
  /** The replies are prose, which is of use even when it is cut off. */
  readonly mayBeCut?: boolean;
  /** Without it, only the task's budget limits the stage. */
  readonly mostReplies?: number;
  /** The model is shown only its last reply, and not those before. */
  readonly forgets?: boolean;
  /** The same for replies that propose the same thing. Undefined for a reply that may come again. */
  identify?(reply: string): string | undefined;
  attempt(reply: string): Promise<Outcome>;
  /** What follows the conversation so far. Undefined ends the stage. */
  tell(outcome: Outcome, conversation: readonly Message[]): Message[] | undefined | Promise<Message[] | undefined>;
}

/** A candidate that any stage has tried before. More of the same feedback would not help. */
export class Repeat extends Stop {
  constructor() {
    super('The model gave the same candidate again.');
  }
}

/** Asks, tries and tells until the stage ends, and gives its last outcome. A repeat or a spent budget throws Stop. */
export async function converse<Outcome>(dialogue: Dialogue, stage: Stage<Outcome>): Promise<Outcome> {
  let messages = stage.opening;
  for (let replies = 1; ; replies += 1) {
    const reply = await dialogue.ask(messages, stage);
    const identity = stage.identify?.(reply);
    if (identity !== undefined) {
      if (dialogue.candidates.has(identity)) throw new Repeat();
      dialogue.candidates.add(identity);
    }
    const outcome = await stage.attempt(reply);
    if (replies === stage.mostReplies) return outcome;
    const conversation = [...(stage.forgets ? stage.opening : messages), assistant(reply)];
    const feedback = await stage.tell(outcome, conversation);
    if (!feedback) return outcome;
    messages = [...conversation, ...feedback];
  }
}
