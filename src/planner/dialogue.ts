import { count } from '../diagnostics/wording.js';
import type { Schema } from '../registry/declaration.js';
import { replyDefaults } from '../workspace/default-model.js';
import type { PlannerSettings } from '../workspace/settings.js';
import type { Message, Model, Reply } from './model.js';

const MOST_DOUBLINGS = 2;
const CIRCLE_CHARACTERS = 300;

/** Ends the planning, with what has been found so far. The message says why. */
export class Stop extends Error {
  constructor(
    message: string,
    readonly isOutage = false,
  ) {
    super(message);
  }
}

/** Gives what `work` gives, or the Stop that ended it. */
export async function untilStopped<Result>(work: () => Promise<Result>): Promise<Result | Stop> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Stop) return error;
    throw error;
  }
}

export const user = (...parts: (string | false | undefined)[]): Message => ({
  role: 'user',
  content: parts.filter(Boolean).join('\n\n'),
});
export const assistant = (content: string): Message => ({ role: 'assistant', content });

/** An object in strict JSON Schema. */
export function record(properties: Record<string, Schema>): Schema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

/** The text inside a reply's code fence, or else all of it. */
export function unfenced(reply: string): string {
  return /```[a-z]*[ \t]*\n([^]*?)\n?\s*```/.exec(reply)?.[1] ?? reply;
}

export function jsonIn(reply: string): string {
  const text = unfenced(reply);
  return text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
}

/** The start of a reply that goes round in circles, which no room would end. Undefined for any other. */
function beforeCircling(text: string): string | undefined {
  const [start, ...again] = text.split(text.slice(-CIRCLE_CHARACTERS));
  return text && again.length >= 3 ? start : undefined;
}

/** All the calls for one task, within one budget of rounds and tokens. */
export class Dialogue {
  readonly spent = { rounds: 0, inputTokens: 0, outputTokens: 0 };
  /** What the model has proposed so far, in any stage. */
  readonly candidates = new Set<string>();
  /** Rounds that the stage at work must leave for a later one. */
  reserved = 0;
  /** How often a cut-off reply has doubled the room. Later calls keep it. */
  private doublings = 0;

  constructor(
    readonly model: Model,
    private readonly budget: Pick<PlannerSettings, 'rounds' | 'tokens' | 'reply_tokens' | 'reasoning_effort'>,
  ) {}

  get roundsLeft(): number {
    return this.budget.rounds - this.spent.rounds - this.reserved;
  }

  private get tokensLeft(): number {
    return this.budget.tokens - this.spent.inputTokens - this.spent.outputTokens;
  }

  private get room(): number {
    return (this.budget.reply_tokens ?? replyDefaults(this.model.name).replyTokens) * 2 ** this.doublings;
  }

  private async call(messages: readonly Message[], schema?: Schema): Promise<Reply> {
    if (this.roundsLeft <= 0) throw new Stop(`The budget of ${count(this.budget.rounds, 'round')} is spent.`);
    if (this.tokensLeft <= 0) throw new Stop(`The budget of ${count(this.budget.tokens, 'token')} is spent.`);
    const reply = await this.model.ask({
      messages,
      schema,
      mostTokens: Math.min(this.room, this.tokensLeft),
      effort: this.budget.reasoning_effort ?? replyDefaults(this.model.name).effort,
    });
    this.spent.rounds += 1;
    this.spent.inputTokens += reply.inputTokens;
    this.spent.outputTokens += reply.outputTokens;
    return reply;
  }

  /** A reply that is cut off is asked for again, with more room. With `mayBeCut`, as for prose, the last is used anyway. */
  async ask(
    messages: readonly Message[],
    { schema, mayBeCut }: { schema?: Schema; mayBeCut?: boolean } = {},
  ): Promise<string> {
    let reply = await this.call(messages, schema);
    // It is tried as it is, so that the stage tells the model of it and goes on.
    const start = reply.isCut && beforeCircling(reply.text);
    if (start) return start;
    while (reply.isCut && this.doublings < MOST_DOUBLINGS && this.roundsLeft > 0 && this.tokensLeft > this.room) {
      this.doublings += 1;
      const longer = await this.call(messages, schema);
      if (longer.isOutage) {
        // The endpoint may have no more room to give.
        this.doublings -= 1;
        reply = { ...reply, problem: `The model's reply was cut off, and more room failed. ${longer.problem}` };
        break;
      }
      reply = longer;
    }
    if (reply.problem && !(mayBeCut && reply.text)) throw new Stop(reply.problem, reply.isOutage);
    return reply.text;
  }

  /** Undefined for a reply that is no JSON object. The caller must not trust its fields' types. */
  async askFor(messages: readonly Message[], schema: Schema): Promise<Record<string, unknown> | undefined> {
    const text = await this.ask(messages, { schema, mayBeCut: true });
    try {
      return JSON.parse(jsonIn(text)) as Record<string, unknown>;
    } catch {
      return undefined;
    }
  }
}
