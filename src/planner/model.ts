import type { OpenAI } from 'openai';
import { messageOf } from '../diagnostics/usage-error.js';
import { quote } from '../diagnostics/wording.js';
import type { Schema } from '../registry/declaration.js';
import { type Endpoint, openClient } from './client.js';

export interface Message {
  readonly role: 'system' | 'user' | 'assistant';
  readonly content: string;
}

export interface Question {
  readonly messages: readonly Message[];
  /** Strict JSON Schema. An endpoint may not have that, so every reply is checked all the same. */
  readonly schema?: Schema;
  readonly mostTokens: number;
  readonly effort?: string;
}

export interface Reply {
  readonly text: string;
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Why the text cannot be used. */
  readonly problem?: string;
  /** The problem is the endpoint's, and not this one reply's. */
  readonly isOutage?: boolean;
  /** The problem is that it ran into `mostTokens`. */
  readonly isCut?: boolean;
}

export interface Model {
  readonly name: string;
  /** What the endpoint said, once it has refused a schema and answered without one. */
  readonly schemaRefusal?: string;
  ask(question: Question): Promise<Reply>;
}

/** The parameters that some endpoints refuse by name. */
const OPTIONAL = ['temperature', 'max_completion_tokens'] as const;

function wordsOf(error: unknown, { apiKey }: Endpoint): string {
  return quote(apiKey.length > 3 ? messageOf(error).replaceAll(apiKey, '***') : messageOf(error));
}

function explain(error: unknown, endpoint: Endpoint): string {
  const { model, timeoutSeconds } = endpoint;
  const { status } = error as { status?: number };
  const said = wordsOf(error, endpoint);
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
  // Mistral's reasoning models give a list of parts, their thinking among them.
  const content = (choice?.message.content ?? '') as string | { text?: string }[];
  const reply = {
    text: typeof content === 'string' ? content : content.map(({ text }) => text ?? '').join(''),
    inputTokens: usage?.prompt_tokens ?? 0,
    outputTokens: usage?.completion_tokens ?? 0,
  };
  if (choice?.message.refusal) return { ...reply, problem: `The model refused: ${quote(choice.message.refusal)}.` };
  if (choice?.finish_reason === 'length')
    return {
      ...reply,
      isCut: true,
      problem:
        "The model's reply was cut off at its token limit. Raise planner.reply_tokens and planner.tokens in plangate.json.",
    };
  if (choice?.finish_reason === 'content_filter')
    return { ...reply, problem: "The endpoint's content filter stopped the reply." };
  return reply.text ? reply : { ...reply, problem: 'The model gave an empty reply.' };
}

function requestOf(
  model: string,
  { messages, schema, mostTokens, effort }: Question,
  refused: ReadonlySet<string>,
): OpenAI.ChatCompletionCreateParamsNonStreaming {
  return {
    model,
    messages: [...messages],
    [refused.has('max_completion_tokens') ? 'max_tokens' : 'max_completion_tokens']: mostTokens,
    ...(effort && { reasoning_effort: effort as OpenAI.ReasoningEffort }),
    // A model that reasons takes no temperature.
    ...(!effort && !refused.has('temperature') && { temperature: 0 }),
    ...(schema && { response_format: { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } } }),
  };
}

/** Any endpoint that speaks OpenAI's chat API. What it refuses once is not sent again. */
export function openModel(endpoint: Endpoint): Model {
  const refused = new Set<string>();
  let client: Promise<OpenAI> | undefined;
  let schemaRefusal: string | undefined;

  async function ask(question: Question): Promise<Reply> {
    const schema = schemaRefusal ? undefined : question.schema;
    const request = requestOf(endpoint.model, { ...question, schema }, refused);
    try {
      return readReply(await (await (client ??= openClient(endpoint))).chat.completions.create(request));
    } catch (error) {
      const isRefused = [400, 422].includes((error as { status?: number }).status ?? 0);
      const named = OPTIONAL.find((name) => name in request && messageOf(error).toLowerCase().includes(name));
      if (!isRefused || !(named || schema))
        return { text: '', inputTokens: 0, outputTokens: 0, problem: explain(error, endpoint), isOutage: true };
      // What is left out was the cause only if the request then passes.
      if (named) refused.add(named);
      const reply = await ask(named ? question : { ...question, schema: undefined });
      if (!named && !reply.isOutage) schemaRefusal = wordsOf(error, endpoint);
      if (!named || !reply.isOutage) return reply;
      refused.delete(named);
      return { ...reply, problem: `${reply.problem} With ${named}, it had said ${wordsOf(error, endpoint)}.` };
    }
  }

  return {
    name: endpoint.model,
    get schemaRefusal() {
      return schemaRefusal;
    },
    ask,
  };
}
