import { boundName, findAll, importsOf, type Syntax } from './syntax.js';

const TARGET_GROUPS = ['TupleExpression', 'ArrayExpression', 'ParenthesizedExpression'];

/** A module, function, class or comprehension, and the names in it, by Python's rules. */
class Scope {
  readonly bound = new Set<string>();
  readonly annotated: Syntax[] = [];
  private readonly read = new Set<string>();
  private readonly global = new Set<string>();
  private readonly inner: Scope[] = [];

  constructor(
    private readonly kind: 'module' | 'function' | 'class' | 'comprehension',
    private readonly outer?: Scope,
  ) {
    outer?.inner.push(this);
  }

  /** The names that this scope and those in it look for in the module, given the variables of the functions around it. */
  globalReads(enclosing: readonly Scope[] = []): string[] {
    // A class's names are hidden from its methods, and its own code falls back on the module's.
    const visible = this.kind === 'module' || this.kind === 'class' ? enclosing : [this, ...enclosing];
    const isGlobal = (name: string): boolean =>
      visible.find((scope) => scope.global.has(name) || scope.bound.has(name))?.global.has(name) ?? true;
    const inside = this.inner.flatMap((scope) => scope.globalReads(visible));
    return [...this.global, ...[...this.read].filter(isGlobal), ...inside];
  }

  private assign(target: Syntax): void {
    if (target.kind === 'VariableName') this.bound.add(target.text);
    else if (TARGET_GROUPS.includes(target.kind)) target.children.forEach((child) => this.assign(child));
    else this.visit(target);
  }

  /** Where `:=` binds. */
  private aroundComprehensions(): Scope {
    return this.kind === 'comprehension' ? this.outer!.aroundComprehensions() : this;
  }

  /** A function, lambda or class. Defaults, annotations and bases belong to the scope around it. */
  private visitDefinition({ kind, children }: Syntax): void {
    const inside = new Scope(kind === 'ClassDefinition' ? 'class' : 'function', this);
    inside.visit(children.at(-1)!);
    for (const child of children.slice(0, -1)) {
      if (child.kind !== 'ParamList') this.assign(child);
      else
        child.children.forEach((part, index) => {
          if (part.kind === 'VariableName' && child.children[index - 1]?.text !== '=') inside.assign(part);
          else this.visit(part);
        });
    }
  }

  private visitAssignment(statement: Syntax): void {
    const { children } = statement;
    const lastSign = children.findLastIndex(({ kind }) => kind === 'AssignOp');
    children.forEach((child, index) => (index < Math.max(lastSign, 1) ? this.assign(child) : this.visit(child)));
    if (children[0]!.kind === 'VariableName' && children[1]?.kind === 'TypeDef') this.annotated.push(statement);
  }

  /** Any other node. The words around a name say whether it is read, bound or no variable at all. */
  private visitParts({ kind, children }: Syntax): void {
    const isComprehension = kind !== 'ForStatement' && children.some((child) => child.kind === 'for');
    const scope = isComprehension ? new Scope('comprehension', this) : this;
    const firstIterable = children.findIndex((child) => child.kind === 'in') + 1;
    let isLoopTarget = false;
    children.forEach((child, index) => {
      const [before, after] = [children[index - 1]?.text, children[index + 1]?.text];
      if (child.kind === 'for' || child.kind === 'in') isLoopTarget = child.kind === 'for';
      else if (isLoopTarget || before === 'as') scope.assign(child);
      else if (after === ':=') scope.aroundComprehensions().assign(child);
      else if (before === '.' || (after === '=' && !kind.endsWith('FormatReplacement'))) return;
      else (firstIterable > 0 && index === firstIterable ? this : scope).visit(child);
    });
  }

  visit(node: Syntax): void {
    const { kind, children } = node;
    switch (kind) {
      case 'VariableName':
        return void this.read.add(node.text);
      case 'FunctionDefinition':
      case 'LambdaExpression':
      case 'ClassDefinition':
        return this.visitDefinition(node);
      case 'AssignStatement':
        return this.visitAssignment(node);
      case 'TypeDefinition':
        this.assign(children[1]!);
        return children.slice(2).forEach((child) => this.visit(child));
      case 'ImportStatement':
        return importsOf(node).forEach((one) => this.bound.add(boundName(one)));
      case 'ScopeStatement':
        if (children[0]!.kind === 'global')
          findAll(children, 'VariableName').forEach(({ text }) => this.global.add(text));
        return;
      case 'CapturePattern':
        return this.assign(children[0]!);
      case 'KeywordPattern':
        return this.visit(children.at(-1)!);
      case 'UpdateStatement':
        this.assign(children[0]!);
        return this.visitParts(node);
      default:
        return this.visitParts(node);
    }
  }
}

export interface GlobalNames {
  readonly binds: readonly string[];
  readonly reads: readonly string[];
  /** The statements that give a global a type, such as `x: int = 1`. */
  readonly annotated: readonly Syntax[];
}

/** The module's names that some of its top-level statements bind and read. */
export function globalNames(statements: readonly Syntax[]): GlobalNames {
  const module = new Scope('module');
  statements.forEach((statement) => module.visit(statement));
  return { binds: [...module.bound], reads: [...new Set(module.globalReads())], annotated: module.annotated };
}
