import { readFileSync } from 'node:fs';
import type { Model } from '../planner/model.js';

interface Recorded {
  readonly plan: unknown;
  readonly input_tokens?: number;
  readonly output_tokens?: number;
}

/** For each task, a model that gives its recorded reply, and has nothing more to say. */
export function replayedModels(file: string): (task: string) => Model {
  const records = JSON.parse(readFileSync(file, 'utf8')) as Record<string, Recorded | undefined>;
  return (task) => {
    const left = records[task] ? [records[task]] : [];
    return {
      name: 'replay',
      async ask() {
        const record = left.pop();
        const tokens = { inputTokens: record?.input_tokens ?? 0, outputTokens: record?.output_tokens ?? 0 };
        return record
          ? { ...tokens, text: JSON.stringify(record.plan) }
          : { ...tokens, text: '', problem: 'No further reply was recorded.' };
      },
    };
  };
}
