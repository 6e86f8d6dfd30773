import { printable } from '../report/escape.js';
import { Environment } from '../run/environment.js';
import { Runner } from '../run/runner.js';

export interface CommonOptions {
  readonly format?: 'text' | 'json';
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

/** Counts up on one line, in a terminal only. */
export function progress(noun: string): (done: number, total: number) => void {
  return (done, total) => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < total ? `${done} of ${total} ${noun} ...` : ''}`);
  };
}

/** Apart from the session, so that Python can import Polars while Node.js loads the command. */
export const runner = new Runner(new Environment({ ...process.env }, tell));
