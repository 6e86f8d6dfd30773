import { parameterAt } from '../expression/check-calls.js';
import type { Arithmetic, Call, Expression } from '../expression/expression.js';
import type { Code } from '../plan/layout.js';
import type { Registry } from '../registry/declaration.js';
import { pyCall, pyString } from './python.js';

/** Notes that the program needs a definition from a template module, and gives its name back. */
export type Use = (module: string, name: string) => string;

const ARITHMETIC: Record<Arithmetic, string> = {
  '+': 'add',
  '-': 'subtract',
  '*': 'multiply',
  '/': 'divide',
  '//': 'floor_divide',
  '%': 'remainder',
  '**': 'power',
};

/** Each part becomes a call, because the types of undeclared columns are known only when app.py runs. */
export function printExpression(
  root: Expression,
  registry: Registry,
  use: Use,
  variable: (name: string) => string,
): Code {
  const call = (module: string, name: string, ...items: Code[]): Code => pyCall(use(`support.${module}`, name), items);
  const lit = (python: string): string => `${use('support.values', 'lit')}(${python})`;

  function printCall({ name, args }: Call): Code {
    const declaration = registry.functions().get(name)!;
    const items = args.map((argument, index) => {
      if (!parameterAt(declaration, index)!.constant) return print(argument);
      return argument.kind === 'text' ? pyString(argument.value) : (argument as { digits: string }).digits;
    });
    return call(`functions.${declaration.group}`, `fn_${name}`, ...items);
  }

  function print(expression: Expression): Code {
    switch (expression.kind) {
      case 'column':
        return `row[${pyString(expression.name)}]`;
      case 'variable':
        return lit(variable(expression.name));
      case 'number':
        return lit(expression.digits);
      case 'text':
        return lit(pyString(expression.value));
      case 'bool':
        return lit(expression.value ? 'True' : 'False');
      case 'blank':
        return lit('None');
      case 'not':
        return call('logic', 'negation', print(expression.operand));
      case 'negate':
        return call('arithmetic', 'negate', print(expression.operand));
      case 'and':
      case 'or':
        return call('logic', expression.kind === 'and' ? 'all_of' : 'any_of', ...expression.operands.map(print));
      case 'compare':
        return call('logic', 'compare', print(expression.left), pyString(expression.operator), print(expression.right));
      case 'arithmetic':
        return call('arithmetic', ARITHMETIC[expression.operator], print(expression.left), print(expression.right));
      case 'in':
        return call('logic', 'is_in', print(expression.operand), ...expression.choices.map(print));
      case 'call':
        return printCall(expression);
    }
  }

  return print(root);
}
