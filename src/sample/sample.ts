import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { hasErrors, type Source } from '../diagnostics/diagnostic.js';
import { UsageError } from '../diagnostics/usage-error.js';
import { list, quote } from '../diagnostics/wording.js';
import { argumentsWithRole, referencesIn } from '../plan/checked-plan.js';
import type { NamedColumns } from '../plan/shape.js';
import { prepare } from '../prepare/prepare.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { relationsIn } from '../relations/relation.js';
import { finishing, inspect } from '../run/inspect.js';
import type { Runner } from '../run/runner.js';
import { CASE_DEFAULTS, type FixtureCase } from '../workspace/cases.js';
import { posixPath } from '../workspace/files.js';
import { pinsOf } from '../workspace/package-files.js';
import { withScratch } from '../workspace/scratch.js';
import type { Workspace } from '../workspace/workspace.js';
import { ColumnUses } from './column-uses.js';
import { Goals } from './goals.js';
import { type Blanks, type Choices, type Chosen, Masking, requireColumns, type Treatment } from './masking.js';
import { RealInputs } from './tables.js';
import { refuse, typedPlan } from './typed-plan.js';

const LONGEST_SECONDS = 86_400;
/** A join that multiplies rows takes them in smaller batches. */
const BATCH_ROWS = { usual: 20_000, multiplying: 1000 };

export interface SampleRequest extends Choices {
  readonly name: string;
  readonly source: Source;
  readonly workspace: Workspace;
  readonly runner: Runner;
  readonly cases: readonly FixtureCase[];
  /** The folder with the real inputs, as an absolute path. */
  readonly from: string;
  readonly rows: number;
}

export interface Sampled {
  readonly files: ReadonlyMap<string, Buffer>;
  readonly tables: readonly {
    readonly name: string;
    readonly rows: number;
    readonly of: number;
    readonly columns: readonly Pick<Treatment, 'name' | 'masked' | 'reason'>[];
  }[];
  readonly warnings: readonly string[];
}

interface Tried {
  readonly missed: readonly number[];
  readonly stop?: { readonly step: string; readonly message: string };
}

/** A fault in the real inputs. Its message has none of their values. */
export class InputFault extends Error {}

function filesIn(folder: string): Map<string, string> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const places = entries.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return new Map(places.map((place) => [posixPath(relative(folder, place)), place]));
}

function multiplies({ lowered }: LoweredPlan): boolean {
  return lowered
    .flatMap(({ relation }) => relationsIn(relation))
    .some((one) => one.kind === 'join' && (one.how === 'cross' || one.relationship === 'many_to_many'));
}

function warningsOf(goals: Goals, found: Tried, written: Tried, uses: ColumnUses, masking: Masking): string[] {
  const sought = (missed: readonly number[]): string[] => missed.flatMap((goal) => goals.goals[goal]!.sought ?? []);
  const constants = uses.constants.filter(({ column }) => masking.of(column).some(({ masked }) => masked !== 'no'));
  const { unreached } = goals;
  const warnings = [
    ...constants.map(
      ({ step, column: { name } }) =>
        `${quote(step)} compares ${quote(name)} with a constant, which its masked values may not match. Edit the rows, or use --keep.`,
    ),
    ...sought(found.missed).map((row) => `The sample lacks ${row}: none was found.`),
    ...sought(written.missed.filter((goal) => !found.missed.includes(goal))).map(
      (row) => `Once masked, the sample lacks ${row}.`,
    ),
    unreached.length > 0 &&
      `No rows were sought for ${list(unreached)}, since that would take a run of a writer, a service, a loop or own code.`,
    written.stop && `The plan stops on the sample in ${quote(written.stop.step)}: ${written.stop.message}`,
  ];
  return [...new Set(warnings)].filter((one) => typeof one === 'string');
}

/** Makes the files of a case from real inputs. It writes only to a scratch folder, which is gone afterwards. */
export async function sampleInputs(request: SampleRequest): Promise<Sampled> {
  const { name, source, workspace, runner, from } = request;
  const blind = await prepare(name, source, workspace);
  if (!blind.plan || hasErrors(blind.diagnostics.filter(({ code }) => code !== 'TYPE_UNSETTLED')))
    refuse(blind.diagnostics);
  const { variables } = blind.plan;
  const values = Object.fromEntries(
    variables.flatMap(({ name: one, env }) =>
      runner.environment.env[env] ? [[one, runner.environment.env[env]]] : [],
    ),
  );
  const inputs = new RealInputs(blind.steps, variables, values);

  // An address is never written to a case, whether the plan calls it a secret or not.
  const addresses = blind.steps.flatMap((step) => argumentsWithRole(step, 'connection')).flatMap(referencesIn);
  const open = variables.filter((one) => !one.secret && !addresses.includes(one.name));
  const known = open.flatMap((one) => {
    const text = values[one.name] ?? one.default?.text;
    if (text === undefined) throw new UsageError(`The variable ${quote(one.name)} has no value. Set ${one.env}.`);
    return [[one.name, one.type, text] as const];
  });
  const settings = Object.fromEntries([
    ...open.flatMap((one) => (one.name in values ? [[one.name, values[one.name]!] as const] : [])),
    ...variables.flatMap((one) =>
      open.includes(one) || one.secret || one.default ? [] : [[one.name, 'fixture'] as const],
    ),
  ]);

  const now = runner.environment.env.PLANGATE_NOW || new Date().toISOString();

  return withScratch(async (work) => {
    const libraries = inputs.tables.flatMap(({ connector }) =>
      connector.kind === 'file'
        ? Object.values(connector.libraries ?? {})
        : connector.kind === 'database server'
          ? [connector.driver]
          : [],
    );
    const packages = [...new Set(libraries)].map((library) => pinsOf(library));
    const tables = inputs.tables.map((one) => ({ ...one, connector: one.connector.name }));
    const run = async <Value>(part: string, details: object = {}): Promise<Value> => {
      const job = { part, work, from, now, tables, address: inputs.address, planText: source.text, ...details };
      const { result, stopped } = await runner.run<{ value: Value; error?: string }>({
        kind: 'sample',
        timeout: LONGEST_SECONDS,
        packages,
        inputs: new Map(),
        ...job,
      });
      if (!result || result.error) throw new InputFault(`The inputs cannot be sampled: ${result?.error ?? stopped}`);
      return result.value;
    };

    const headers = await run<string[][]>('head');
    // Before the long part, where the headers are enough to tell. Only rows show what is nested, or a late key of JSON.
    const isFlat = (column: string): boolean => !column.includes('.');
    if (tables.every(({ connector, path }) => connector !== 'json' && !/[*?[]/.test(path)))
      requireColumns({ mask: request.mask.filter(isFlat), keep: request.keep.filter(isFlat) }, headers.flat());
    const head: FixtureCase = {
      name: 'real inputs',
      folder: work,
      settings: { ...CASE_DEFAULTS, variables: settings },
      inputs: filesIn(join(work, 'head')),
      expected: new Map(),
      formats: new Map(),
      unverified: [],
    };
    const goalsOf = (plan: LoweredPlan): Goals => new Goals(plan, inputs, known);
    // The types come from the pipeline's cases or, before it has any, from the first real rows.
    const cases = finishing(request.cases).length > 0 ? request.cases : [head];
    const samples = await inspect(runner, blind.steps, variables, cases);
    const queries = inputs.queries.map(({ step }) => step.id);
    const plan = await typedPlan(source, workspace, samples, async (draft) =>
      queries.length > 0 ? run<[string, NamedColumns][]>('observe', { ...goalsOf(draft).program(), queries }) : [],
    );

    const uses = new ColumnUses(plan, inputs, headers);
    const goals = goalsOf(plan);
    const program = goals.program();
    const found = await run<Tried & { tables: (Omit<Chosen, 'name'> & { height: number })[] }>('search', {
      ...program,
      links: uses.joins.flatMap((pairs) => uses.linksOf(pairs)),
      groups: uses.groups(),
      hasLooseJoins: uses.joins.length > 0 || inputs.queries.length > 0,
      largestBatch: multiplies(plan) ? BATCH_ROWS.multiplying : BATCH_ROWS.usual,
      rows: request.rows,
    });
    const chosen = found.tables.map((one, index) => {
      const { name, options } = tables[index]!;
      return { ...one, name, blanks: options.blanks as Blanks | undefined };
    });
    const masking = new Masking(chosen, uses, request);
    const written = await run<Tried>('write', { ...program, masked: masking.rows() });

    const files = new Map([...filesIn(join(work, 'case'))].map(([file, place]) => [file, readFileSync(place)]));
    const stated = {
      ...(Object.keys(settings).length > 0 && { variables: settings }),
      // The rows were chosen to lie on both sides of this moment.
      ...(/\bnow\s*\(/.test(source.text) && { now }),
    };
    if (Object.keys(stated).length > 0) files.set('case.json', Buffer.from(`${JSON.stringify(stated, null, 2)}\n`));
    const reports = chosen.map((one, table) => ({
      name: one.name,
      rows: one.rows.length,
      of: one.height,
      columns: masking.treatments
        .filter((column) => column.table === table)
        .map(({ name: column, masked, reason }) => ({ name: column, masked, reason })),
    }));
    return {
      files,
      tables: reports.filter(({ columns }) => columns.length > 0),
      warnings: warningsOf(goals, found, written, uses, masking),
    };
  });
}
