import type { Execution } from '../../src/run/execute.js';
import { chain } from '../support/plans.js';

/** A plan that saves what a reader gives as JSON Lines, which shows the types too. */
export const copying = (type: string, params: object) =>
  chain({ [type]: params }, { JSONExporter: { output_path: 'out.jsonl' } });

export const lines = (...all: string[]): string => all.map((line) => `${line}\n`).join('');

export const textOf = ({ outputs }: Execution, name = 'out.jsonl'): string =>
  Buffer.from(outputs.get(name)!.base64!, 'base64').toString();
