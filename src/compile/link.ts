import type { Registry } from '../registry/declaration.js';
import { type Block, type Import, type PythonModule, readModule } from './python-module.js';

const modules = new Map<string, PythonModule>();

/** Gathers the definitions that a program uses, and those that they use, from the templates. */
export class Linker {
  private readonly used = new Set<Block>();
  private readonly outside = new Map<string, Import>();
  private readonly roots = new Set<string>();
  private readonly found = new Map<string, PythonModule | undefined>();
  /** What is wrong with own nodes' templates. The built-in ones are held to the same rules by tests. */
  readonly problems: string[] = [];
  private readonly owners = new Map<string, string>([
    ['pipeline', 'app.py'],
    ['main', 'app.py'],
  ]);

  constructor(
    private readonly registry: Registry,
    private readonly ownCode: ReadonlyMap<string, string>,
  ) {}

  private module(name: string): PythonModule | undefined {
    if (!this.found.has(name)) {
      const text = this.ownCode.get(name) ?? this.registry.template(name);
      if (text !== undefined && !modules.has(text)) modules.set(text, readModule(text));
      this.found.set(name, text === undefined ? undefined : modules.get(text));
    }
    return this.found.get(name);
  }

  /** All templates share one namespace in app.py. */
  private claim(name: string, owner: string): void {
    const earlier = this.owners.get(name) ?? owner;
    if (earlier !== owner)
      this.problems.push(`${earlier} and ${owner} both define '${name}'; rename it in your own template`);
    this.owners.set(name, owner);
  }

  private addImport(name: string, one: Import): void {
    if (!this.module(one.module)) {
      this.claim(name, `an import of ${one.member ?? (one.alias ? one.module : name)}`);
      this.outside.set(`${one.module} ${one.member} ${one.alias}`, one);
    } else if (one.member && !one.alias) this.add(one.module, one.member);
    else this.problems.push(`import from ${one.module} by name, as in 'from ${one.module} import x'`);
  }

  private add(moduleName: string, name: string): void {
    const module = this.module(moduleName)!;
    const named = module.named.get(name) ?? [];
    if (named.length === 0) this.problems.push(`${moduleName} does not define '${name}'`);
    // An own template is taken whole, since its other statements may matter.
    for (const block of this.ownCode.has(moduleName) ? module.blocks : named) {
      if (this.used.has(block)) continue;
      this.used.add(block);
      if (block.name) this.claim(block.name, moduleName);
      for (const mention of block.mentions) {
        if (module.named.has(mention)) this.add(moduleName, mention);
        else module.imports.get(mention)?.forEach((one) => this.addImport(mention, one));
      }
    }
  }

  readonly use = (moduleName: string, name: string): string => {
    this.roots.add(moduleName);
    this.add(moduleName, name);
    return name;
  };

  imports(): Import[] {
    return [...this.outside.values()];
  }

  /** Each module after those that it imports, and otherwise by name, so that a new step moves nothing. */
  definitions(): string[] {
    const seen = new Set<string>();
    const inOrder = (name: string): string[] => {
      const module = seen.has(name) ? undefined : this.module(name);
      seen.add(name);
      if (!module) return [];
      const before = [...module.imports.values()].flat().flatMap((one) => inOrder(one.module));
      return [...before, ...module.blocks.filter((block) => this.used.has(block)).map(({ text }) => text)];
    };
    return [...this.roots].sort().flatMap(inOrder);
  }
}
