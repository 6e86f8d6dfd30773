import type { Engine } from '../../plan/plan.js';
import type { Registry } from '../../registry/declaration.js';
import type { Definition, Import, Outline } from '../../registry/outline.js';
import { namespaceOf, ownImports, OwnModule } from './own-module.js';
import { boundName } from './syntax.js';
import { versionsOf, woven } from './twins.js';

const OWN = 'own:';

type Binding = Pick<Outline, 'imports' | 'definitions'>;
const indexes = new WeakMap<Outline, Map<string, Binding>>();

/** What gives a name its value in a template. Every program asks for much the same names. */
function bindingOf(outline: Outline, name: string): Binding {
  const index = indexes.get(outline) ?? indexes.set(outline, new Map()).get(outline)!;
  if (!index.has(name))
    index.set(name, {
      imports: outline.imports.filter((one) => boundName(one) === name),
      definitions: outline.definitions.filter(({ binds }) => binds.includes(name)),
    });
  return index.get(name)!;
}

/** Gathers the definitions that a program uses, and those that they use, from the templates. */
export class Linker {
  private readonly used = new Set<Definition | Import>();
  private readonly outside = new Map<string, Import>();
  private readonly roots = new Set<string>();
  private readonly own = new Map<string, { text: string; needs: readonly string[] }>();
  /** What is wrong with own nodes' templates. The built-in ones are held to their rules by tests. */
  readonly problems: string[] = [];
  private readonly owners = new Map<string, string>([
    ['pipeline', 'app.py'],
    ['main', 'app.py'],
  ]);

  constructor(
    private readonly registry: Registry,
    /** By module name, which is `own:` and the node's function. */
    private readonly ownCode: ReadonlyMap<string, string>,
    private readonly engine: Engine = 'polars',
  ) {}

  private readonly versions = (module: string): string[] => versionsOf(module, this.engine, this.registry);
  private readonly isTemplate = (module: string): boolean => this.versions(module).length > 0;

  /** The built-in templates share app.py's namespace. */
  private claim(name: string, owner: string): void {
    const earlier = this.owners.get(name) ?? owner;
    if (earlier !== owner) this.problems.push(`${earlier} and ${owner} both define '${name}'`);
    this.owners.set(name, owner);
  }

  private addImport(one: Import): void {
    const name = boundName(one);
    if (!this.isTemplate(one.module)) {
      const imported = one.member ? `${one.module}.${one.member}` : one.alias ? one.module : name;
      this.claim(name, `an import of ${imported}`);
      this.outside.set(`${one.module} ${one.member} ${one.alias}`, one);
    } else if (one.member !== name) this.problems.push(`a built-in template imports ${one.module} under another name`);
    else if (!this.add(one.module, name)) this.problems.push(`${one.module} does not define '${name}'`);
  }

  /** False if the template has no such name. */
  private add(asked: string, name: string): boolean {
    const bindingIn = (module: string): Binding => bindingOf(this.registry.outline(module)!, name);
    const versions = this.versions(asked);
    const defines = (module: string): boolean => bindingIn(module).definitions.length > 0;
    const own = versions.includes(asked) ? asked : versions[0]!;
    const isImported = bindingIn(own).imports.length > 0;
    const module = versions.findLast((one) => defines(one) && (!isImported || one === versions.at(-1))) ?? own;
    const { imports, definitions } = bindingIn(module);
    for (const one of imports) {
      if (this.used.has(one)) continue;
      this.used.add(one);
      this.addImport(one);
    }
    for (const definition of definitions) {
      if (this.used.has(definition)) continue;
      this.used.add(definition);
      definition.binds.forEach((bound) => this.claim(bound, module));
      definition.reads.forEach((read) => this.add(module, read));
    }
    return imports.length + definitions.length > 0;
  }

  private addOwnImport(file: string, { module, member }: Import): void {
    const refuse = (problem: string): void => void this.problems.push(`${file} ${problem}`);
    if (member === '*') refuse(`imports * from ${module}; name what it needs, as in 'from ${module} import x'`);
    else if (module.startsWith('.')) refuse(`has a relative import from '${module}', and a template is in no package`);
    else if (member && this.isTemplate(module)) this.use(module, member);
    else if (this.isTemplate(module) || module.split('.')[0] === 'support')
      refuse(`cannot import ${module}; import by name from a support module, as in 'from support.files import staged'`);
  }

  private useOwn(module: string, name: string): void {
    const nodeFunction = module.slice(OWN.length);
    const [file, namespace] = [`templates/${nodeFunction}.py`, namespaceOf(nodeFunction)];
    if (!this.own.has(module)) {
      const code = this.ownCode.get(module)!;
      const own = new OwnModule(code);
      if (!own.defines(name)) this.problems.push(`${file} does not define '${name}'`);
      ownImports(code).forEach((one) => this.addOwnImport(file, one));
      this.claim(namespace, file);
      this.use('support.own_code', 'own_module');
      const text = `@own_module\n${own.print(namespace, this.isTemplate)}`;
      this.own.set(module, { text, needs: own.needs() });
    }
  }

  /** Takes a name from a template, an own node or any other Python module. */
  use(module: string, name: string): void {
    if (this.ownCode.has(module)) return this.useOwn(module, name);
    this.roots.add(module);
    this.addImport({ module, member: name });
  }

  /** Those at the top of app.py. */
  imports(): Import[] {
    return [...this.outside.values()];
  }

  /** The modules that app.py imports, its own nodes included. */
  importedModules(): string[] {
    const own = [...this.own.values()].flatMap(({ needs }) => needs);
    return [...new Set([...this.imports().map(({ module }) => module), ...own])];
  }

  /** Each module after those that it imports, and otherwise by name, so that a new step moves nothing. Own nodes last. */
  definitions(): string[] {
    const seen = new Set<string>();
    const inOrder = (asked: string): string[] => {
      const modules = this.versions(asked).filter((module) => !seen.has(module));
      modules.forEach((module) => seen.add(module));
      const outlines = modules.map((module) => this.registry.outline(module)!);
      const before = outlines.flatMap(({ imports }) => imports.flatMap((one) => inOrder(one.module)));
      const [ofFirst = [], ofTwin = []] = outlines.map(({ definitions }, index) =>
        definitions
          .filter((definition) => this.used.has(definition))
          .map((one) => ({ ...one, text: this.registry.template(modules[index]!)!.slice(one.from, one.to).trim() })),
      );
      return [...before, ...woven(ofFirst, ofTwin).map(({ text }) => text)];
    };
    const own = [...this.own.keys()].sort().map((module) => this.own.get(module)!.text);
    return [...[...this.roots].sort().flatMap(inOrder), ...own];
  }
}

/** All of app.py that is not printed from the plan. */
export interface Library {
  readonly problems: readonly string[];
  readonly imports: readonly Import[];
  readonly importedModules: readonly string[];
  readonly definitions: readonly string[];
}

const libraries = new WeakMap<Registry, Map<string, Library>>();

/** The names that a program takes from templates, own nodes and other Python modules. */
export class Uses {
  private readonly names = new Map<string, readonly [module: string, name: string]>();

  constructor(private readonly ownCode: ReadonlyMap<string, string>) {}

  /** Takes a name, and gives the expression for it. */
  readonly use = (module: string, name: string): string => {
    this.names.set(`${module} ${name}`, [module, name]);
    return this.ownCode.has(module) ? `${namespaceOf(module.slice(OWN.length))}.${name}` : name;
  };

  /** Plans that are alike use the same names, and are linked once. */
  link(registry: Registry, engine: Engine = 'polars'): Library {
    const known = libraries.get(registry) ?? libraries.set(registry, new Map()).get(registry)!;
    const key = JSON.stringify([engine, [...this.names.keys()], [...this.ownCode]]);
    if (!known.has(key)) {
      const linker = new Linker(registry, this.ownCode, engine);
      for (const [module, name] of this.names.values()) linker.use(module, name);
      known.set(key, {
        problems: [...new Set(linker.problems)],
        imports: linker.imports(),
        importedModules: linker.importedModules(),
        definitions: linker.definitions(),
      });
    }
    return known.get(key)!;
  }
}
