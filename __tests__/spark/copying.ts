import { chain } from '../support/plans.js';

/** A plan that saves what a reader gives as JSON Lines, which shows the types too. */
export const copying = (type: string, params: object) =>
  chain({ [type]: params }, { JSONExporter: { output_path: 'out.jsonl' } });

export const lines = (...all: string[]): string => all.map((line) => `${line}\n`).join('');
