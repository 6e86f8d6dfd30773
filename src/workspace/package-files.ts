import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { plainText } from '../plan/digest.js';
import { lockedPins } from '../plan/requirements.js';
import { PACKAGE_ROOT } from './package-root.js';

export function remembered<Value>(compute: (key: string) => Value): (key: string) => Value {
  const values = new Map<string, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key)!;
  };
}

export const packageText = remembered((path): string | undefined => {
  const file = join(PACKAGE_ROOT, path);
  return existsSync(file) ? plainText(readFileSync(file, 'utf8')) : undefined;
});

const listsIn = remembered(
  (path) => new Map(Object.entries(JSON.parse(packageText(path)!) as Record<string, string[]>)),
);

/** The pinned packages that a Python module needs. */
export function pinsOf(module: string): readonly string[] {
  return listsIn('templates/packages.json').get(module) ?? [];
}

/** The SHA-256 of each of a pin's wheels, or of its source if it has none. */
export function hashesOf(pin: string): readonly string[] {
  return listsIn('templates/hashes.json').get(pin) ?? [];
}

/** The locked requirements of a set of pins, if it is one of ours. Only those are known to hold all that they depend on. */
export function lockOf(pins: readonly string[]): string | undefined {
  const isOurs = [...listsIn('templates/packages.json').values()].some((ours) => ours.join() === pins.join());
  return isOurs ? lockedPins(pins, hashesOf) : undefined;
}
