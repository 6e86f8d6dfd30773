import type { ClientOptions, OpenAI } from 'openai';
import { messageOf } from '../diagnostics/usage-error.js';
import { quote } from '../diagnostics/wording.js';
import type { Schema } from '../registry/declaration.js';

export interface Message {
  readonly role: 'system' | 'user' | 'assistant';
  readonly content: string;
}

export interface Question {
  readonly messages: readonly Message[];
  /** Strict JSON Schema. An endpoint may not have that, so every reply is checked all the same. */
  readonly schema?: Schema;
  readonly mostTokens: number;
}

export interface Reply {
  readonly text: string;
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Why the text cannot be used. */
  readonly problem?: string;
  /** The problem is the endpoint's, and not this one reply's. */
  readonly isOutage?: boolean;
}

export interface Model {
  readonly name: string;
  ask(question: Question): Promise<Reply>;
}

export interface Endpoint {
  readonly apiKey: string;
  readonly baseUrl?: string;
  readonly model: string;
  readonly timeoutSeconds: number;
}

/** Node's own fetch gives up on a reply after this long, whatever the time-out. */
const LONGEST_FETCH_SECONDS = 300;

async function patientFetch(): Promise<ClientOptions> {
  const { Agent, fetch } = await import('undici');
  return { fetch, fetchOptions: { dispatcher: new Agent({ headersTimeout: 0, bodyTimeout: 0 }) } } as ClientOptions;
}

function explain(error: unknown, { model, apiKey, timeoutSeconds }: Endpoint): string {
  const { status } = error as { status?: number };
  const said = quote(apiKey.length > 3 ? messageOf(error).replaceAll(apiKey, '***') : messageOf(error));
  if (status === 401 || status === 403) return `The model endpoint refused the key (${status}).`;
  if (status === 404)
    return `The endpoint has no model ${quote(model)}. Set "model" in plangate.json to one that it has, and check the base URL.`;
  if (status === 429)
    return `The model endpoint is throttling or out of quota (429), and still was after retries: ${said}.`;
  if (status) return `The model endpoint failed: ${said}.`;
  if (/timed? ?out/i.test(said))
    return `The model timed out after ${timeoutSeconds} s. Raise planner.timeout_seconds in plangate.json.`;
  return `The model endpoint could not be reached: ${said}. Check the base URL.`;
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
    return {
      ...reply,
      problem: "The model's reply was cut off at its token limit. Raise planner.reply_tokens in plangate.json.",
    };
  if (choice?.finish_reason === 'content_filter')
    return { ...reply, problem: "The endpoint's content filter stopped the reply." };
  return reply.text ? reply : { ...reply, problem: 'The model gave an empty reply.' };
}

/** Any endpoint that speaks OpenAI's chat API. The SDK is loaded only when a task needs it. */
export function openModel(endpoint: Endpoint): Model {
  // Reasoning models refuse a temperature, and some endpoints a schema. Each is given up at the first refusal.
  const takes = { temperature: true, schema: true };

  async function ask(question: Question): Promise<Reply> {
    const { OpenAI } = await import('openai');
    // Null, since the SDK would take an undefined URL from the environment.
    const client = new OpenAI({
      apiKey: endpoint.apiKey,
      baseURL: endpoint.baseUrl ?? null,
      timeout: endpoint.timeoutSeconds * 1000,
      ...(endpoint.timeoutSeconds > LONGEST_FETCH_SECONDS && (await patientFetch())),
    });
    const [schema, hasTemperature] = [takes.schema && question.schema, takes.temperature];
    try {
      return readReply(
        await client.chat.completions.create({
          model: endpoint.model,
          messages: [...question.messages],
          max_completion_tokens: question.mostTokens,
          ...(hasTemperature && { temperature: 0 }),
          ...(schema && {
            response_format: { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } },
          }),
        }),
      );
    } catch (error) {
      const isRefused = [400, 422].includes((error as { status?: number }).status ?? 0);
      if (isRefused && hasTemperature && /temperature/i.test(messageOf(error))) takes.temperature = false;
      else if (isRefused && schema) takes.schema = false;
      else return { text: '', inputTokens: 0, outputTokens: 0, problem: explain(error, endpoint), isOutage: true };
      return ask(question);
    }
  }

  return { name: endpoint.model, ask };
}
