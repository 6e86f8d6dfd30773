import type { Typed } from '../plan/shape.js';
import type { Operation } from '../relations/scalar.js';
import type { Scope, Value } from './value.js';

/**
 * All that there is to a function. The manual, the planner's prompt and a test come from it.
 *
 * A parameter is `name: type`, with `?` when optional, `...` when repeated, and `=` before the type when it must be
 * written out. Arguments arrive as that type. The examples of aggregates and window functions are about a table whose
 * column x holds 10, 30, blank and 30.
 */
export type Entry = {
  readonly takes: string;
  readonly about: string;
  readonly example: readonly [expression: string, result: string];
  /** Rows may skip its arguments, or their failure is wanted. */
  readonly guards?: boolean;
} & (
  | (Omit<Operation, 'scope'> & {
      /** `first` is the type of the first argument. */
      readonly gives: Typed | 'first';
      /** Stand in for the optional arguments that are left out, by their place. */
      readonly defaults?: Readonly<Record<number, Value>>;
    })
  /** For a function that is made of several operations. */
  | { readonly lower: (scope: Scope, ...args: Value[]) => Value }
);

export type Entries = Readonly<Record<string, Entry>>;

export interface FunctionParameter {
  readonly name: string;
  readonly type: string;
  /** Must be written out in the expression. */
  readonly constant: boolean;
  readonly choices?: readonly string[];
  readonly optional: boolean;
  readonly repeated: boolean;
}

export interface FunctionDeclaration {
  readonly name: string;
  readonly group: string;
  readonly scope: 'row' | 'aggregate' | 'window';
  readonly parameters: readonly FunctionParameter[];
  readonly about: string;
  readonly example: Entry['example'];
  readonly entry: Entry;
}

function readParameter(text: string): FunctionParameter {
  const [, name = '', mark = '', constant, type = ''] = /^(\w+)(\??(?:\.\.\.)?): (=)?(.+)$/.exec(text) ?? [];
  const choices = type.includes('|') ? type.split('|') : undefined;
  const [optional, repeated] = [mark.startsWith('?'), mark.endsWith('...')];
  return { name, type: choices ? 'text' : type, choices, constant: !!constant, optional, repeated };
}

export function declarationOf(name: string, group: string, entry: Entry): FunctionDeclaration {
  const scope = group === 'aggregate' || group === 'window' ? group : 'row';
  const parameters = entry.takes ? entry.takes.split(', ').map(readParameter) : [];
  return { name, group, scope, parameters, about: entry.about, example: entry.example, entry };
}

export function parameterAt({ parameters }: FunctionDeclaration, index: number): FunctionParameter | undefined {
  return parameters[index] ?? (parameters.at(-1)?.repeated ? parameters.at(-1) : undefined);
}

/** Reports a constant that a function cannot work with. */
export function invalid(scope: Scope, value: Value, problem: string, hint?: string): Value {
  return scope.refuse(problem, value, { code: 'EXPRESSION_INVALID', hint });
}
