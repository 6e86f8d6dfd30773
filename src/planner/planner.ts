import { plainText, taskDigest } from '../plan/digest.js';
import type { Registry } from '../registry/declaration.js';
import type { Planning } from '../report/report.js';
import type { Model } from './model.js';
import { systemPrompt } from './prompt.js';
import { planInReply } from './reply.js';

export async function planTask(
  task: string,
  file: string,
  model: Model,
  registry: Registry,
): Promise<{ planning: Planning; problem?: string }> {
  const reply = await model.ask([
    { role: 'system', content: systemPrompt(registry) },
    { role: 'user', content: plainText(task) },
  ]);
  const { text, problem } = reply.problem
    ? { problem: reply.problem, text: undefined }
    : planInReply(reply.text, taskDigest(task), registry);
  return {
    planning: {
      model: model.name,
      rounds: 1,
      inputTokens: reply.inputTokens,
      outputTokens: reply.outputTokens,
      file,
      text,
    },
    problem,
  };
}
