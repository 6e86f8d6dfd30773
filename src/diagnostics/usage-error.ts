/** Wrong usage or a broken environment: nothing can be said about the plans. The CLI exits with 2. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
