export const PLAN_EXTENSIONS = ['json', 'yaml', 'yml', 'ltp'];

export function syntaxOf(file: string): 'json' | 'yaml' | 'ltp' {
  return /\.ya?ml$/i.test(file) ? 'yaml' : /\.ltp$/i.test(file) ? 'ltp' : 'json';
}
