import { isDeepStrictEqual } from 'node:util';
import type { Failure } from '../results/case-report.js';
import type { CaseRequest } from '../workspace/cases.js';

export interface HttpReply {
  readonly status: number;
  readonly body: string;
}

/** Whole numbers past 2**53 are kept as their digits, so that two of them cannot pass for one. */
function jsonIn(body: string): unknown {
  try {
    return JSON.parse(
      body.replace(/"(?:[^"\\]|\\.)*"|(?<![\d.])-?\d{16,}(?![\d.eE])/g, (token) =>
        token.startsWith('"') || Number.isSafeInteger(Number(token)) ? token : `"${token}"`,
      ),
    );
  } catch {
    return undefined;
  }
}

export function checkReply(
  { method = 'GET', path, port, status = 200, json, contains }: CaseRequest,
  reply: HttpReply | null | undefined,
): Failure | undefined {
  const request = `${method} ${path}`;
  if (!reply)
    return {
      message: `${request} got no reply: the plan serves no endpoint${port === undefined ? '' : ` on port ${port}`}.`,
    };
  if (reply.status !== status)
    return { message: `${request} answered ${reply.status}, and ${status} is expected.`, values: reply.body };
  const fits =
    (json === undefined || isDeepStrictEqual(jsonIn(reply.body), json)) && reply.body.includes(contains ?? '');
  return fits ? undefined : { message: `${request} answered with another body than expected.`, values: reply.body };
}
