import type { Effect, Example, NodeDeclaration, PortType, Purpose, Schema } from './declaration.js';
import { INCREMENTAL } from './incremental.js';

/** A node's registry file, as written. */
export interface NodeFile {
  readonly summary: string;
  readonly details?: string;
  readonly input?: PortType | { readonly type: PortType; readonly min: number; readonly max?: number };
  readonly output: PortType;
  readonly purpose?: Purpose;
  readonly effect?: Effect;
  readonly parameters?: Readonly<Record<string, Schema>>;
  /** It is a source that can read only what is new. */
  readonly incremental?: boolean;
  readonly required?: readonly string[];
  readonly usual?: readonly string[];
  readonly positional?: readonly string[];
  readonly gives?: string;
  readonly written_by?: string;
  readonly one_of?: readonly (readonly string[])[];
  readonly delivers?: NodeDeclaration['delivers'];
  readonly columns?: 'same' | 'unknown';
  readonly adds?: Readonly<Record<string, string>>;
  readonly example?: Example;
  readonly requirements?: readonly string[];
}

/** CSVParser is csv_parser, SQLiteReader sqlite_reader and HTTPToDataFrame http_to_dataframe. */
export function snakeCase(name: string): string {
  return name
    .replace('SQLite', 'Sqlite')
    .replace('DataFrame', 'Dataframe')
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_')
    .toLowerCase();
}

function inputOf({ input }: NodeFile): NodeDeclaration['input'] {
  if (input === undefined) return { type: 'ANY', min: 0, max: 0 };
  return typeof input === 'string' ? { type: input, min: 1, max: 1 } : { max: Infinity, ...input };
}

export function readNode(name: string, file: NodeFile, own?: { code: string; isUntrusted: boolean }): NodeDeclaration {
  return {
    name,
    function: snakeCase(name),
    summary: file.summary,
    details: file.details,
    input: inputOf(file),
    output: file.output,
    purpose: file.purpose ?? 'other',
    effect: file.effect ?? 'none',
    parameters: { ...file.parameters, ...(file.incremental && { incremental: INCREMENTAL }) },
    required: file.required ?? [],
    usual: file.usual ?? [],
    positional: file.positional,
    gives: file.gives,
    oneOf: file.one_of ?? [],
    delivers: file.delivers,
    keepsColumns: file.columns ? file.columns === 'same' : !!file.adds,
    adds: file.adds ?? {},
    example: file.example,
    own: own && { code: own.code, requirements: file.requirements ?? [] },
    isUntrusted: own?.isUntrusted,
  };
}
