/** Input past one of these is refused before any work is spent on it. */
export const LIMITS = {
  planBytes: 512 * 1024,
  steps: 2000,
  nesting: 32,
  retries: 10,
  /** After YAML aliases are expanded. */
  values: 100_000,
  expressionCharacters: 20_000,
  expressionNesting: 100,
  queryCharacters: 50_000,
} as const;
