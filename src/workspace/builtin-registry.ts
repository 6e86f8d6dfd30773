import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Registry } from '../registry/declaration.js';
import { type NodeFile, readNode } from '../registry/read-declaration.js';
import { hashesOf, packageText, pinsOf, remembered } from './package-files.js';
import { PACKAGE_ROOT } from './package-root.js';
import { outlineOf } from './template-outlines.js';

export function nodeNames(fileNames: readonly string[]): string[] {
  return fileNames.flatMap((file) => /^([A-Z][A-Za-z\d]*)\.yaml$/.exec(file)?.[1] ?? []);
}

function template(module: string): string | undefined {
  return packageText(`templates/${module.replaceAll('.', '/')}.py`);
}

/** Reads each file only when a plan needs it, which keeps a short run short. */
export function builtinRegistry(): Registry {
  const names = nodeNames(readdirSync(join(PACKAGE_ROOT, 'registry')).sort());
  return {
    names,
    node: remembered((name) =>
      names.includes(name) ? readNode(name, parse(packageText(`registry/${name}.yaml`)!) as NodeFile) : undefined,
    ),
    template,
    outline: remembered((module) => {
      const code = template(module);
      return code === undefined ? undefined : outlineOf(code);
    }),
    packages: pinsOf,
    hashes: hashesOf,
  };
}
