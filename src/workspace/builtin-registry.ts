import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { plainText } from '../plan/digest.js';
import type { Registry } from '../registry/declaration.js';
import { type FunctionsFile, type NodeFile, readFunctions, readNode } from '../registry/read-declaration.js';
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

export function nodeNames(fileNames: readonly string[]): string[] {
  return fileNames.flatMap((file) => /^([A-Z][A-Za-z\d]*)\.yaml$/.exec(file)?.[1] ?? []);
}

/** Reads each file only when a plan needs it, which keeps a short run short. */
export function builtinRegistry(): Registry {
  const names = nodeNames(readdirSync(join(PACKAGE_ROOT, 'registry')).sort());
  const pins = new Map(Object.entries(JSON.parse(packageText('templates/packages.json')!) as Record<string, string[]>));
  let functions: ReturnType<Registry['functions']> | undefined;
  return {
    names,
    node: remembered((name) =>
      names.includes(name) ? readNode(name, parse(packageText(`registry/${name}.yaml`)!) as NodeFile) : undefined,
    ),
    functions: () =>
      (functions ??= readFunctions(parse(packageText('registry/expression/functions.yaml')!) as FunctionsFile)),
    template: (module) => packageText(`templates/${module.replaceAll('.', '/')}.py`),
    packages: (module) => pins.get(module) ?? [],
  };
}
