import type { APIError, ClientOptions, OpenAI } from 'openai';

export interface Endpoint {
  readonly apiKey: string;
  readonly baseUrl?: string;
  readonly model: string;
  readonly timeoutSeconds: number;
}

/** Node's own fetch gives up on a reply after five minutes, whatever the time-out, and passes over the proxy variables. */
async function transport(): Promise<ClientOptions> {
  const { Agent, EnvHttpProxyAgent, fetch } = await import('undici');
  const hasProxy = Object.entries(process.env).some(([name, value]) => value && /^https?_proxy$/i.test(name));
  const dispatcher = new (hasProxy ? EnvHttpProxyAgent : Agent)({ headersTimeout: 0, bodyTimeout: 0 });
  return { fetch, fetchOptions: { dispatcher } } as ClientOptions;
}

/** The SDK is loaded only when a task needs it. */
export async function openClient({ apiKey, baseUrl, timeoutSeconds }: Endpoint): Promise<OpenAI> {
  const sdk = await import('openai');
  class Client extends sdk.OpenAI {
    /** The SDK keeps only what a body has under `error`, and Mistral and vLLM give their reason outside it. */
    protected override makeStatusError(
      status: number,
      body: object,
      message: string | undefined,
      headers: Headers,
    ): APIError {
      const error = (body as { error?: unknown } | undefined)?.error ?? body;
      return super.makeStatusError(status, { error }, message, headers);
    }
  }
  // Null, since the SDK would take an undefined URL from the environment.
  return new Client({ apiKey, baseURL: baseUrl ?? null, timeout: timeoutSeconds * 1000, ...(await transport()) });
}
