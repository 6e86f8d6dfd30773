import pLimit from 'p-limit';
import type { Gate } from './options.js';

/** Works on the selected pipelines, so many at once, and counts them off. Long work can say what it is doing. */
export function eachPipeline<Result>(
  { selection: { names }, onProgress }: Pick<Gate, 'selection' | 'onProgress'>,
  atOnce: number,
  work: (name: string, tell: (doing: string) => void) => Promise<Result>,
): Promise<Result[]> {
  let done = 0;
  return pLimit(atOnce).map(names, async (name) => {
    const result = await work(name, (doing) => onProgress?.(done, names.length, `${name}: ${doing}`));
    onProgress?.(++done, names.length);
    return result;
  });
}
