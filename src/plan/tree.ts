import type { Span } from '../diagnostics/diagnostic.js';
import type { Expression } from '../expression/expression.js';

/** A value as written in any plan syntax, with its position. Maps keep their order, and numbers their digits. */
export type Tree = Scalar | List | Mapping;

export interface Scalar {
  readonly kind: 'scalar';
  readonly value: string | number | boolean | null;
  /** The string itself, or any other value as it was spelt. */
  readonly text: string;
  /** In LTP: it is a bare `$name`, a path into one, or text that may have such references inside. */
  readonly reference?: 'name' | 'path' | 'inside';
  /** In a mutant: what a formula means instead of its text. Its parts keep their places in that text. */
  readonly meaning?: Expression;
  readonly at: Span;
}

export interface List {
  readonly kind: 'list';
  readonly items: readonly Tree[];
  readonly at: Span;
}

export interface Mapping {
  readonly kind: 'map';
  readonly entries: readonly Entry[];
  readonly at: Span;
}

export interface Entry<Value = Tree> {
  readonly key: string;
  readonly keyAt: Span;
  readonly value: Value;
}

export function field(tree: Tree | undefined, key: string): Tree | undefined {
  return tree?.kind === 'map' ? tree.entries.find((entry) => entry.key === key)?.value : undefined;
}

export function textOf(tree: Tree | undefined): string | undefined {
  return tree?.kind === 'scalar' && typeof tree.value === 'string' ? tree.value : undefined;
}

export function isNull(tree: Tree): boolean {
  return tree.kind === 'scalar' && tree.value === null;
}

export function plainValue(tree: Tree): unknown {
  if (tree.kind === 'scalar') return tree.value;
  if (tree.kind === 'list') return tree.items.map(plainValue);
  return Object.fromEntries(tree.entries.map(({ key, value }) => [key, plainValue(value)]));
}

export const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/;

/** One line of JSON that keeps the order of keys and the digits of long numbers. */
export function jsonOf(tree: Tree): string {
  if (tree.kind === 'list') return `[${tree.items.map(jsonOf).join(', ')}]`;
  if (tree.kind === 'map') {
    return `{${tree.entries.map(({ key, value }) => `${JSON.stringify(key)}: ${jsonOf(value)}`).join(', ')}}`;
  }
  return typeof tree.value === 'number' && JSON_NUMBER.test(tree.text) ? tree.text : JSON.stringify(tree.value);
}
