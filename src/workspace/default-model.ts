import { packageText } from './package-files.js';

/** app.py needs the default too, so it is named in a template, and read from there. */
function constant(name: string): string {
  return new RegExp(`^${name} = "(.+)"$`, 'm').exec(packageText('templates/support/default_model.py')!)![1]!;
}

export const defaultModel = (): string => constant('DEFAULT_MODEL');

/** The default model's reasoning counts against its reply. Another may refuse an effort, or so large a reply. */
export function replyDefaults(model: string): { replyTokens: number; effort?: string } {
  return model === defaultModel() ? { replyTokens: 25_000, effort: constant('DEFAULT_EFFORT') } : { replyTokens: 8192 };
}
