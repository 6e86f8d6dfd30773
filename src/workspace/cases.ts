import { aboutFile } from '../diagnostics/diagnostic.js';
import { ISO_MOMENT } from '../plan/plan.js';
import type { Format } from '../plan/table.js';
import type { Schema } from '../registry/declaration.js';
import { schemaCheck } from '../validate/schema-faults.js';
import { checkedDocument } from './checked-document.js';
import { FileFault, type Files } from './files.js';

export type Criterion =
  | { readonly type: 'file_exists'; readonly path: string }
  | { readonly type: 'file_absent'; readonly path: string }
  | { readonly type: 'file_row_count'; readonly path: string; readonly expected: number }
  | { readonly type: 'file_has_column'; readonly path: string; readonly column: string }
  | {
      readonly type: 'file_column_sorted';
      readonly path: string;
      readonly column: string;
      readonly ascending?: boolean;
    }
  | { readonly type: 'stdout_contains'; readonly expected: string };

export interface CaseRequest {
  readonly path: string;
  readonly method?: string;
  readonly port?: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly status?: number;
  readonly json?: unknown;
  readonly contains?: string;
}

export interface CaseSettings {
  readonly requests: readonly CaseRequest[];
  /** By step id, how many of its tries fail; true for all. */
  readonly failures: Readonly<Record<string, number | true>>;
  readonly success_criteria: readonly Criterion[];
  readonly timeout_seconds: number;
  readonly hidden: boolean;
  readonly tolerance: number;
  readonly row_order: boolean;
  readonly error?: string;
  /** What now() gives. */
  readonly now: string;
  readonly variables: Readonly<Record<string, string | number | boolean>>;
}

export interface FixtureCase {
  readonly name: string;
  readonly folder: string;
  readonly settings: CaseSettings;
  /** The real places of its files, by the names that the plan knows them by. */
  readonly inputs: ReadonlyMap<string, string>;
  readonly expected: ReadonlyMap<string, string>;
  /** The recorded types and dialects of its outputs. */
  readonly formats: ReadonlyMap<string, Format>;
  /** The expected files that the Action recorded from the plan itself. */
  readonly unverified: readonly string[];
  /** Of a later run: all the runs up to it, each with only its own files. `inputs` then has the latest of each file. */
  readonly runs?: readonly Pick<FixtureCase, 'inputs' | 'settings'>[];
  /** Its case has a further run. */
  readonly isFollowed?: boolean;
}

/** Beside a case's expected files. */
export const TYPES_FILE = 'plangate-types.json';

export const CASE_DEFAULTS: CaseSettings = {
  success_criteria: [],
  requests: [],
  failures: {},
  timeout_seconds: 60,
  hidden: false,
  tolerance: 0,
  row_order: true,
  now: '2025-01-15T12:00:00Z',
  variables: {},
};

const text = { type: 'string', minLength: 1 };
const CRITERIA: Record<Criterion['type'], Record<string, Schema>> = {
  file_exists: { path: text },
  file_absent: { path: text },
  file_row_count: { path: text, expected: { type: 'integer', minimum: 0 } },
  file_has_column: { path: text, column: text },
  file_column_sorted: { path: text, column: text, ascending: { type: 'boolean' } },
  stdout_contains: { expected: text },
};

const check = schemaCheck({
  type: 'object',
  additionalProperties: false,
  properties: {
    description: { type: 'string' },
    success_criteria: {
      type: 'array',
      items: {
        type: 'object',
        required: ['type'],
        properties: { type: { enum: Object.keys(CRITERIA) } },
        allOf: Object.entries(CRITERIA).map(([type, properties]) => ({
          if: { required: ['type'], properties: { type: { const: type } } },
          then: {
            properties: { type: {}, ...properties },
            required: Object.keys(properties).filter((key) => key !== 'ascending'),
            additionalProperties: false,
          },
        })),
      },
    },
    timeout_seconds: { type: 'number', exclusiveMinimum: 0, maximum: 3600 },
    hidden: { type: 'boolean' },
    tolerance: { type: 'number', minimum: 0 },
    row_order: { type: 'boolean' },
    error: text,
    now: { type: 'string', pattern: ISO_MOMENT.source },
    failures: {
      type: 'object',
      additionalProperties: { type: ['integer', 'boolean'], minimum: 1, not: { const: false } },
    },
    requests: {
      type: 'array',
      items: {
        type: 'object',
        required: ['path'],
        additionalProperties: false,
        properties: {
          path: { type: 'string', pattern: '^/[!-~]*$' },
          method: { type: 'string', pattern: '^[A-Z]+$' },
          port: { type: 'integer' },
          headers: { type: 'object', additionalProperties: { type: 'string' } },
          status: { type: 'integer' },
          json: {},
          contains: text,
        },
      },
    },
    variables: { type: 'object', additionalProperties: { type: ['string', 'number', 'boolean'] } },
  },
});

const checkTypes = schemaCheck({
  type: 'object',
  additionalProperties: false,
  properties: {
    unverified: { type: 'array', items: text },
    outputs: {
      type: 'object',
      additionalProperties: {
        type: 'object',
        additionalProperties: false,
        properties: {
          types: { type: 'object', additionalProperties: text },
          dialect: {
            type: 'object',
            additionalProperties: false,
            properties: {
              delimiter: text,
              bom: { type: 'boolean' },
              line_ending: { enum: ['LF', 'CRLF'] },
              layout: { enum: ['array', 'records'] },
            },
          },
        },
      },
    },
  },
});

function readTypes(files: Files, folder: string): Pick<FixtureCase, 'formats' | 'unverified'> {
  type Stored = { outputs?: Record<string, Format>; unverified?: string[] };
  const source = files.source(`${folder}/expected/${TYPES_FILE}`);
  // It grows with the outputs, so it has no limit of its own.
  const { outputs = {}, unverified = [] } = source
    ? checkedDocument<Stored>(source, checkTypes, 'CASE_INVALID', Infinity)
    : {};
  return { formats: new Map(Object.entries(outputs)), unverified };
}

const LATER_RUN = /^then\/(\d+)\//;
/** A later run inside another, or expected files in a `then` that has no number. */
const STRAY_RUN = /^then\/(\d+\/then\/\d+|(?!\d+\/)([^/]+\/)?expected)(?=\/)/;

function readRun(files: Files, folder: string, name: string, defaults: CaseSettings): FixtureCase {
  const source = files.source(`${folder}/case.json`);
  const stated = source && checkedDocument<Partial<CaseSettings>>(source, check, 'CASE_INVALID');
  const settings = { ...defaults, ...stated, variables: { ...defaults.variables, ...stated?.variables } };
  const inputs = new Map<string, string>();
  const expected = new Map<string, string>();
  for (const path of files.below(folder).filter((one) => one !== `expected/${TYPES_FILE}`)) {
    const place = files.place(`${folder}/${path}`);
    if (path.startsWith('expected/')) expected.set(path.slice('expected/'.length), place);
    else if (path !== 'case.json' && !LATER_RUN.test(path)) inputs.set(path, place);
  }
  return { name, folder, settings, inputs, expected, ...readTypes(files, folder) };
}

/** A case's folder is its first run, and then/2, then/3 and so on are its later ones. Each is judged as a case. */
function readCase(files: Files, folder: string, name: string): FixtureCase[] {
  const paths = files.below(folder);
  const stray = paths.find((path) => STRAY_RUN.test(path));
  if (stray !== undefined) {
    const message = 'This looks like a later run, but would never be run or compared.';
    const hint = `Put later runs side by side, in ${folder}/then/2/, then/3/ and so on.`;
    throw new FileFault([aboutFile(`${folder}/${STRAY_RUN.exec(stray)![0]}`, { code: 'CASE_INVALID', message, hint })]);
  }
  const numbers = new Set(paths.flatMap((path) => LATER_RUN.exec(path)?.[1] ?? []));
  const all = [readRun(files, folder, name, CASE_DEFAULTS)];
  for (const number of [...numbers].sort((a, b) => Number(a) - Number(b))) {
    const before = all.pop()!;
    const { variables, now, timeout_seconds, hidden, tolerance, row_order } = before.settings;
    const kept = { ...CASE_DEFAULTS, variables, now, timeout_seconds, hidden, tolerance, row_order };
    const run = readRun(files, `${folder}/then/${number}`, `${name}/then/${number}`, kept);
    // A later script changes a database, and only the first one shows its tables.
    const inputs = new Map([...before.inputs, ...[...run.inputs].filter(([path]) => !path.endsWith('.sql'))]);
    all.push({ ...before, isFollowed: true }, { ...run, inputs, runs: [...(before.runs ?? [before]), run] });
  }
  return all;
}

export function readCases(files: Files, pipelineFolder: string): FixtureCase[] {
  const fixtures = `${pipelineFolder}/fixtures`;
  return files
    .names(fixtures)
    .filter((name) => !name.startsWith('.') && files.kind(`${fixtures}/${name}`) === 'folder')
    .flatMap((name) => readCase(files, `${fixtures}/${name}`, name));
}
