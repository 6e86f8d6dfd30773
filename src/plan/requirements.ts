/** Pins as pip and uv read them, each with the hashes of its wheels. Undefined unless all have some, since pip checks all or none. */
export function lockedPins(pins: readonly string[], hashesOf: (pin: string) => readonly string[]): string | undefined {
  if (pins.some((pin) => hashesOf(pin).length === 0)) return undefined;
  const entry = (pin: string): string =>
    [pin, ...hashesOf(pin).map((hash) => `--hash=sha256:${hash}`)].join(' \\\n    ');
  return pins.map((pin) => `${entry(pin)}\n`).join('');
}

/**
 * An own node's packages have no hashes, and neither have their dependencies. One hash would make pip refuse them, so the
 * lock of PlanGate's pins then goes along as comments, from which a deployment can install those first.
 */
export function requirementsText(
  ours: readonly string[],
  own: readonly string[],
  hashesOf: (pin: string) => readonly string[],
): string {
  const locked = lockedPins(ours, hashesOf);
  const all = [...new Set([...ours, ...own])].sort();
  if (locked && all.length === ours.length) return locked;
  const aside =
    locked &&
    `# Own nodes' packages have no hashes. To check the others, install the lines that follow "#: " first.\n${locked.replace(/^(?=.)/gm, '#: ')}`;
  return `${all.join('\n')}\n${aside ?? ''}`;
}
