import type { Source } from '../diagnostics/diagnostic.js';
import type { Outline } from './outline.js';

export const PORT_TYPES = ['DataFrame', 'DBHandle', 'FilePath', 'HTTPResponse', 'Value', 'ANY'] as const;
export type PortType = (typeof PORT_TYPES)[number];

/** Effects that `allow` in plangate.json must list. */
export const PERMISSIONS = ['code', 'network', 'model'] as const;
export type Permission = (typeof PERMISSIONS)[number];

export const EFFECTS = ['none', 'read', 'write', 'log', 'check', ...PERMISSIONS] as const;
export type Effect = (typeof EFFECTS)[number];

/** What a node is for, with the heading under which it is listed. */
export const PURPOSES = {
  read: 'Read a table',
  rows: 'Choose and order rows',
  columns: 'Change columns',
  combine: 'Combine tables',
  reshape: 'Summarise and reshape',
  check: 'Check the data',
  write: 'Write a table',
  database: 'Use a database',
  serve: 'Serve a table over HTTP',
  values: 'Work with text and other values',
  model: 'Ask a model',
  other: 'Other nodes',
} as const;
export type Purpose = keyof typeof PURPOSES;

/** What a text parameter means. The validator and the compiler go by roles, not by the names of nodes. */
export const ROLES = [
  'column',
  'type',
  'spelling',
  'condition',
  'formula',
  'aggregate',
  'sql',
  'input',
  'output',
  'database',
  'connection',
  'key_variable',
  'url',
  'sent',
  'code',
] as const;
export type Role = (typeof ROLES)[number];

/** JSON Schema, with four keywords of our own. */
export interface Schema {
  readonly role?: Role;
  /** One value or a list of them; the template always gets a list. */
  readonly many?: boolean;
  /** May hold `${variable}`. Paths and connections always may. */
  readonly dynamic?: boolean;
  /** Of an own node's connection, the connector whose server it reaches. */
  readonly server?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly description?: string;
  readonly default?: unknown;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly required?: readonly string[];
  readonly [keyword: string]: unknown;
}

export interface Example {
  /** File names and their text. */
  readonly files?: Readonly<Record<string, string>>;
  /** A chain of `{Node: parameters}`. A list inside it holds the chains that feed the next step. */
  readonly steps: readonly unknown[];
  /** What the steps print or, if they end with an exporter, write. */
  readonly prints: string;
}

export interface NodeDeclaration {
  readonly name: string;
  /** The Python function, and the name of the declaration's and the template's files. */
  readonly function: string;
  readonly summary: string;
  readonly details?: string;
  readonly input: { readonly type: PortType; readonly min: number; readonly max: number };
  /** ANY passes the input's type through. */
  readonly output: PortType;
  readonly purpose: Purpose;
  readonly effect: Effect;
  readonly parameters: Readonly<Record<string, Schema>>;
  readonly required: readonly string[];
  /** Optional parameters that the planner always states. */
  readonly usual: readonly string[];
  /** What LTP's arguments without a name fill, if not the required parameters. */
  readonly positional?: readonly string[];
  /** The type of a Value that the node gives, if it is always the same. */
  readonly gives?: string;
  /** Of each group, exactly one parameter must be given. */
  readonly oneOf: readonly (readonly string[])[];
  /** Its result leaves the plan by another way than a file or a table. */
  readonly delivers?: 'printed' | 'endpoint';
  /** For a node with no lowering: whether its result has the columns of its input, and those that it adds. */
  readonly keepsColumns: boolean;
  readonly adds: Readonly<Record<string, string>>;
  readonly example?: Example;
  /** Set for a repository's own node: its template and the pinned packages that it imports. */
  readonly own?: { readonly code: string; readonly requirements: readonly string[] };
  /** Set for a shared node: the declaration that holds its steps. */
  readonly shared?: Source;
  /** A model wrote it and it is not committed, so it runs only in the sandbox. */
  readonly isUntrusted?: boolean;
  /** Why an own node cannot be used. */
  readonly broken?: string;
}

export interface Registry {
  readonly names: readonly string[];
  node(name: string): NodeDeclaration | undefined;
  /** The text of a built-in template by its module name, such as `support.run`. */
  template(module: string): string | undefined;
  outline(module: string): Outline | undefined;
  /** The pinned packages, with all that they depend on, that provide a Python module. None for the standard library. */
  packages(module: string): readonly string[];
  /** The SHA-256 of each wheel of such a package. */
  hashes(pin: string): readonly string[];
}
