import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';

export interface Request {
  method: string;
  url: URL;
  headers: IncomingMessage['headers'];
  body: any;
}

export interface Response {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

const servers: Server[] = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

/** A server on 127.0.0.1. A body that is not a string is sent as JSON. */
export async function loopback(handle: (request: Request) => Response | Promise<Response>) {
  const server = createServer(async (request, response) => {
    const sent = await text(request);
    const url = new URL(request.url!, `http://${request.headers.host}`);
    const {
      status = 200,
      headers,
      body,
    } = await handle({
      method: request.method!,
      url,
      headers: request.headers,
      body: sent ? JSON.parse(sent) : undefined,
    });
    response.writeHead(status, {
      'content-type': typeof body === 'string' ? 'text/plain' : 'application/json',
      ...headers,
    });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
