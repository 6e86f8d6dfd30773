/** Patterns run on Rust's regex engine. Without its flags and with its group names respelt, JavaScript reads them too. */
function compiled(pattern: string): RegExp {
  const plain = pattern
    .replace(/\(\?[imsxU-]+\)/g, '')
    .replace(/\(\?([imsxU-]+):/g, '(?:')
    .replaceAll('(?P<', '(?<');
  return new RegExp(plain);
}

/** The engine's time is linear because it has no look-around or back-references. */
export function patternProblem(pattern: string): string | undefined {
  if (/(?<!\\)(?:\\\\)*(?:\(\?<?[=!]|\\[1-9])/.test(pattern))
    return 'has a look-around or a back-reference, which patterns do not have';
  try {
    compiled(pattern);
    return undefined;
  } catch {
    return 'is not a valid pattern';
  }
}

export function groupsOf(pattern: string): { count: number; names: string[] } {
  // The empty alternative matches first, so the pattern itself is never run.
  const found = new RegExp(`|${compiled(pattern).source}`).exec('')!;
  return { count: found.length - 1, names: Object.keys(found.groups ?? {}) };
}
