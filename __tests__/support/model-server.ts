import { loopback, type Request, type Response } from './loopback.js';

/** A reply's text, a plan to send as text, or a function that gives the whole response. */
export type Scripted = string | object | ((request: Request) => Response | Promise<Response>);

export function completion(message: object, finish_reason = 'stop'): Response {
  const choices = [{ index: 0, message: { role: 'assistant', content: null, ...message }, finish_reason }];
  return { body: { choices, usage: { prompt_tokens: 900, completion_tokens: 60 } } };
}

/** An OpenAI-compatible endpoint that gives the replies in turn, and the last one from then on. */
export async function modelServer(...replies: Scripted[]) {
  const requests: Request[] = [];
  const url = await loopback((request) => {
    const reply = replies[Math.min(requests.push(request), replies.length) - 1];
    if (typeof reply === 'function') return reply(request);
    return completion({ content: typeof reply === 'string' ? reply : JSON.stringify(reply) });
  });
  return { url: `${url}/v1`, requests, env: { OPENAI_API_KEY: 'test-key', OPENAI_BASE_URL: `${url}/v1` } };
}
