import type { PipelineReport } from '../results/report.js';

export function needsSentence({ needs = [] }: PipelineReport): string {
  const names = needs.map((need) => (need === 'model' ? 'a model' : 'the network'));
  return names.length > 0 ? `In production it needs ${names.join(' and ')}; the cases replay their recordings.` : '';
}
