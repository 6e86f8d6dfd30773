import type { OpenAI } from 'openai';
import { messageOf } from '../diagnostics/usage-error.js';
import { quote } from '../diagnostics/wording.js';

export interface Message {
  readonly role: 'system' | 'user' | 'assistant';
  readonly content: string;
}

export interface Reply {
  readonly text: string;
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Why the text cannot be used. */
  readonly problem?: string;
}

export interface Model {
  readonly name: string;
  ask(messages: readonly Message[]): Promise<Reply>;
}

export interface Endpoint {
  readonly apiKey: string;
  readonly baseUrl?: string;
  readonly model: string;
}

const TIMEOUT_MS = 120_000;
const MOST_REPLY_TOKENS = 8192;

function explain(error: unknown, { model, apiKey }: Endpoint): string {
  const { status, name } = error as { status?: number; name?: string };
  const said = quote(messageOf(error).replaceAll(apiKey, '***'));
  if (status === 401 || status === 403) return `The model endpoint refused the key (${status}).`;
  if (status === 404)
    return `The endpoint has no model ${quote(model)}. Set "model" in plangate.json to one that it has, and check the base URL.`;
  if (status === 429)
    return `The model endpoint is throttling or out of quota (429), and still was after retries: ${said}.`;
  if (status) return `The model endpoint failed: ${said}.`;
  return /timed? ?out/i.test(`${name} ${said}`)
    ? 'The model timed out.'
    : `The model endpoint could not be reached: ${said}. Check the base URL.`;
}

function readReply({ choices, usage }: OpenAI.ChatCompletion): Reply {
  const choice = choices?.[0];
  const reply = {
    text: choice?.message.content ?? '',
    inputTokens: usage?.prompt_tokens ?? 0,
    outputTokens: usage?.completion_tokens ?? 0,
  };
  if (choice?.message.refusal) return { ...reply, problem: `The model refused: ${quote(choice.message.refusal)}.` };
  if (choice?.finish_reason === 'length')
    return { ...reply, problem: "The model's reply was cut off at its token limit." };
  if (choice?.finish_reason === 'content_filter')
    return { ...reply, problem: "The endpoint's content filter stopped the reply." };
  return reply.text ? reply : { ...reply, problem: 'The model gave an empty reply.' };
}

/** Any endpoint that speaks OpenAI's chat API. The SDK is loaded only when a task needs it. */
export function openModel(endpoint: Endpoint): Model {
  return {
    name: endpoint.model,
    async ask(messages) {
      const { OpenAI } = await import('openai');
      // Null, since the SDK would take an undefined URL from the environment.
      const client = new OpenAI({ apiKey: endpoint.apiKey, baseURL: endpoint.baseUrl ?? null, timeout: TIMEOUT_MS });
      try {
        return readReply(
          await client.chat.completions.create({
            model: endpoint.model,
            messages: [...messages],
            max_completion_tokens: MOST_REPLY_TOKENS,
          }),
        );
      } catch (error) {
        return { text: '', inputTokens: 0, outputTokens: 0, problem: explain(error, endpoint) };
      }
    },
  };
}
