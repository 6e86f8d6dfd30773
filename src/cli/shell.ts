import type { Engine } from '../plan/plan.js';
import { printable } from '../report/escape.js';
import { Environment } from '../run/environment.js';
import { Runner } from '../run/runner.js';

export interface CommonOptions {
  readonly format?: 'text' | 'json';
  readonly engine?: Engine;
  readonly model?: string;
}

/** What a command has to say, for a person and for a program. */
export interface Outcome {
  readonly ok: boolean;
  readonly text: string;
  readonly json: object;
}

export function tell(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

const LOG_EVERY_MS = 30_000;

/** Counts up on one line in a terminal, and on a new line now and then in a log. */
export function progress(
  noun: string,
  stream: { isTTY?: boolean; write(text: string): unknown } = process.stderr,
): (done: number, total: number, doing?: string) => void {
  let logged = Date.now();
  return (done, total, doing) => {
    const line = done < total ? `${done} of ${total} ${noun}${doing ? ` (${printable(doing)})` : ''} ...` : '';
    if (stream.isTTY) stream.write(`\r\x1b[K${line}`);
    else if (line && Date.now() - logged >= LOG_EVERY_MS) {
      logged = Date.now();
      stream.write(`${line}\n`);
    }
  };
}

/** Apart from the session, so that Python can import Polars while Node.js loads the command. */
export const runner = new Runner(new Environment({ ...process.env }, tell));
