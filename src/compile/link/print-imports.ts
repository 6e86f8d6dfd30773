import type { Import } from '../../registry/outline.js';

/** Constants, then classes, then functions. */
function memberRank(name: string): string {
  return (name.length > 1 && name === name.toUpperCase() ? '0' : /^[A-Z]/.test(name) ? '1' : '2') + name.toLowerCase();
}

function printSection(imports: readonly Import[]): string {
  const named = ({ module, member, alias }: Import): string => (member ?? module) + (alias ? ` as ${alias}` : '');
  const whole = imports.filter(({ member }) => !member).map((one) => `import ${named(one)}`);
  const modules = [...new Set(imports.filter(({ member }) => member).map(({ module }) => module))];
  const parts = modules.sort().map((module) => {
    const members = imports.filter((one) => one.module === module && one.member).map(named);
    return `from ${module} import ${members.sort((a, b) => (memberRank(a) < memberRank(b) ? -1 : 1)).join(', ')}`;
  });
  return [...whole.sort(), ...parts].join('\n');
}

/** In the order that isort and ruff want. */
export function printImports(imports: readonly Import[], isInstalled: (module: string) => boolean): string {
  const sections = [false, true].map((installed) =>
    printSection(imports.filter(({ module }) => isInstalled(module) === installed)),
  );
  return ['from __future__ import annotations', ...sections].filter(Boolean).join('\n\n');
}
