import { applyEdits, type Edit } from '../../diagnostics/diagnostic.js';
import type { Import } from '../../registry/outline.js';
import { pyString, STYLE } from '../python.js';
import { globalNames } from './scopes.js';
import { boundName, findAll, importsOf, isDocstring, parsePython, type Syntax } from './syntax.js';

/** What an own node's template imports, at any depth. */
export function ownImports(code: string): Import[] {
  return findAll(parsePython(code), 'ImportStatement').flatMap(importsOf);
}

export function importsOutside(code: string): boolean {
  return ownImports(code).some(({ module, member }) => module === 'support.web' && member === 'outside');
}

/** Step names start in lower case, and no template has a name that starts with `Own`. */
export function namespaceOf(nodeFunction: string): string {
  return `Own${nodeFunction.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase())}`;
}

/** Lines that start inside a string stay as they are, since their spaces are data. */
function indented(code: string): string {
  const strings = findAll(parsePython(code), 'String', 'FormatString').filter(({ text }) => text.includes('\n'));
  return code.replace(/(?<=^|\n)(?=[^\n])/g, (_, at: number) =>
    strings.some(({ from, to }) => from < at && at < to) ? '' : STYLE.indent,
  );
}

function globalLines(names: readonly string[]): string {
  const lines: string[] = [];
  for (const name of names) {
    const longer = `${lines.at(-1)}, ${name}`;
    if (lines.length > 0 && longer.length <= STYLE.width - STYLE.indent.length) lines[lines.length - 1] = longer;
    else lines.push(`global ${name}`);
  }
  return lines.join('\n');
}

/**
 * An own node's template as the body of a function, which `own_module` runs with the globals of a new module. No name
 * in it changes, so it means what it would in a file of its own.
 */
export class OwnModule {
  private readonly code: string;
  private readonly statements: readonly Syntax[];

  constructor(code: string) {
    this.code = code.replace(/\r\n?/g, '\n');
    this.statements = parsePython(this.code);
  }

  defines(name: string): boolean {
    return globalNames(this.statements).binds.includes(name);
  }

  /** The modules that it cannot load without. */
  needs(): string[] {
    const imports = this.statements.filter(({ kind }) => kind === 'ImportStatement').flatMap(importsOf);
    return imports.map(({ module }) => module);
  }

  private removal(statement: Syntax): Edit {
    return { start: statement.from, end: statement.to, text: this.statements.includes(statement) ? '' : 'pass' };
  }

  /** A function may not annotate a global. */
  private annotationEdit(statement: Syntax): Edit {
    const [name, , sign] = statement.children;
    return sign ? { start: name!.to, end: sign.from, text: ' ' } : this.removal(statement);
  }

  /** A function may not import lazily, so the statement runs at the level of the module. */
  private lazyImportEdit({ from, to, text }: Syntax): Edit[] {
    return text.startsWith('lazy') ? [{ start: from, end: to, text: `exec(${pyString(text)}, globals())` }] : [];
  }

  /** app.py has the one future import that still does anything, and holds the support modules itself. */
  private importEdit(statement: Syntax, app: string, isTemplate: (module: string) => boolean): Edit[] {
    const imports = importsOf(statement);
    if (imports.some(({ module, member }) => module === '__future__' && member)) return [this.removal(statement)];
    if (!imports.some(({ module }) => isTemplate(module))) return this.lazyImportEdit(statement);
    const values = imports.map(({ member }) => `${app}.${member}`);
    return [
      { start: statement.from, end: statement.to, text: `${imports.map(boundName).join(', ')} = ${values.join(', ')}` },
    ];
  }

  print(namespace: string, isTemplate: (module: string) => boolean): string {
    const { binds, annotated } = globalNames(this.statements);
    const taken = new Set(findAll(this.statements, 'VariableName').map(({ text }) => text));
    let app = 'app';
    while (taken.has(app)) app += '_';

    const imports = findAll(this.statements, 'ImportStatement');
    const futures = imports.flatMap(importsOf).filter(({ module }) => module === '__future__');
    const names = binds.filter((name) => !futures.some(({ member }) => member === name));
    const body = applyEdits(this.code, [
      ...imports.flatMap((statement) => this.importEdit(statement, app, isTemplate)),
      ...annotated.map((statement) => this.annotationEdit(statement)),
    ]);
    const [first] = this.statements;
    const opening = first && isDocstring(first) ? body.indexOf('\n', first.to) : 0;
    const parts = [body.slice(0, opening), globalLines(names), body.slice(opening)];
    const text = parts.map((part) => part.trim()).filter(Boolean);
    return `def ${namespace}(${app}):\n${indented(text.join('\n\n'))}`;
  }
}
