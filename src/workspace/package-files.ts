import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { plainText } from '../plan/digest.js';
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

/** The pinned packages that a Python module needs. */
export const pinsOf = remembered((module): readonly string[] => {
  const pins = JSON.parse(packageText('templates/packages.json')!) as Record<string, string[]>;
  return Object.hasOwn(pins, module) ? pins[module]! : [];
});
