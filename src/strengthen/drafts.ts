import { join } from 'node:path';
import { UsageError } from '../diagnostics/usage-error.js';
import type { Prepared } from '../prepare/prepare.js';
import type { Obstacle } from '../results/strengthening.js';
import type { Runnable } from '../run/execute.js';
import { type InputTable, readInputs, writeInputs } from '../run/inputs.js';
import type { Runner } from '../run/runner.js';
import { tryPlans } from '../run/trials.js';
import { CASE_DEFAULTS, type FixtureCase } from '../workspace/cases.js';
import type { Files } from '../workspace/files.js';
import type { Purpose, Target } from './describe.js';
import { heightOf, keysOf, mergers } from './merge.js';

/** A case of more rows than this is not read. */
const MOST_ROWS = 24;

type Tables = readonly InputTable[];

/** A pipeline that passes its cases. */
export interface Subject {
  readonly runner: Runner;
  readonly prepared: Prepared;
  readonly runnable: Runnable;
  readonly cases: readonly FixtureCase[];
  /** Prepares the plan as it would be with these cases. */
  readonly prepareWith: (cases: readonly FixtureCase[]) => Promise<Prepared>;
  readonly onProgress?: (doing: string) => void;
}

/** A new case that has its inputs, and no expected file yet. */
export interface Draft {
  /** The case whose formats, variables and recording it takes. */
  readonly model: FixtureCase;
  readonly tables: Tables;
  readonly targets: readonly Target[];
  readonly files: ReadonlyMap<string, Buffer>;
  /** Itself, in a scratch folder. */
  readonly fixture: FixtureCase;
}

type Rows = Pick<Draft, 'model' | 'tables' | 'targets'>;

const without = (tables: Tables, { name }: InputTable, index: number): Tables =>
  tables.map((one) => (one.name === name ? { ...one, rows: one.rows.toSpliced(index, 1) } : one));

/** Gathers witnesses into as few cases as will hold them. Each step is confirmed by running. */
export class Drafts {
  readonly all: Draft[] = [];
  private readonly models = new Map<FixtureCase, Promise<Tables>>();
  private written = 0;

  constructor(
    private readonly subject: Subject,
    private readonly scratch: Files,
  ) {}

  /** The targets that these rows do not tell from the plan. Undefined if the plan does not finish on them. */
  private async missed({ model, tables, targets }: Rows): Promise<Target[] | undefined> {
    const { runner, runnable } = this.subject;
    const programs = [runnable, ...targets.map((target) => target.runnable)];
    const [right, ...wrong] = await tryPlans(runner, programs, model, tables, { outputs: false });
    return right!.error ? undefined : targets.filter((_, index) => wrong[index]!.digest === right!.digest);
  }

  private async catchesAll(rows: Rows): Promise<boolean> {
    return (await this.missed(rows))?.length === 0;
  }

  /** A case's rows have a say in the plan's types, and a new one must leave the program as it is. */
  private async drafted(rows: Rows, replaced?: Draft): Promise<Draft | Obstacle> {
    const { runner, runnable, prepared, cases, prepareWith } = this.subject;
    const files = await writeInputs(runner, runnable, rows.model, rows.tables).catch((error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
    });
    if (!files) return 'cannot be written';
    const name = `draft-${++this.written}`;
    for (const [path, content] of files) this.scratch.write(`${name}/${path}`, content);
    const { variables, now, failures, timeout_seconds } = rows.model.settings;
    const fixture: FixtureCase = {
      name,
      folder: name,
      settings: { ...CASE_DEFAULTS, variables, now, failures, timeout_seconds },
      inputs: new Map([...files.keys()].map((path) => [path, join(this.scratch.root, name, path)])),
      expected: new Map(),
      formats: new Map(),
      unverified: [],
    };
    const others = this.all.filter((one) => one !== replaced).map((one) => one.fixture);
    const after = await prepareWith([...cases, ...others, fixture]);
    const isSame =
      after.runnable?.program.app === runnable.program.app &&
      after.diagnostics.every(({ code, line }) =>
        prepared.diagnostics.some((one) => one.code === code && one.line === line),
      );
    return isSame ? { ...rows, files, fixture } : 'changes types';
  }

  private async replace(draft: Draft, rows: Rows): Promise<boolean> {
    const next = await this.drafted(rows, draft);
    if (typeof next === 'string') return false;
    this.all[this.all.indexOf(draft)] = next;
    return true;
  }

  private tablesOf(model: FixtureCase): Promise<Tables> {
    if (!this.models.has(model)) this.models.set(model, readInputs(this.subject.runner, this.subject.runnable, model));
    return this.models.get(model)!;
  }

  /** Whether a case that is already there catches the target, which it then must go on doing. */
  async covers(target: Target): Promise<boolean> {
    for (const [index, draft] of this.all.entries()) {
      if (!(await this.catchesAll({ ...draft, targets: [target] }))) continue;
      this.all[index] = { ...draft, targets: [...draft.targets, target] };
      return true;
    }
    return false;
  }

  /** Puts a witness into a case, or says why none can have it. */
  async add(target: Target, model: FixtureCase, witness: Tables): Promise<Obstacle | undefined> {
    const [whole, keys] = [await this.tablesOf(model), keysOf(this.subject.runnable.plan)];
    for (const draft of this.all.filter((one) => one.model === model)) {
      for (const tables of mergers(draft.tables, witness, whole, keys)) {
        const rows = { model, tables, targets: [...draft.targets, target] };
        const fits = heightOf(tables) <= MOST_ROWS && (await this.catchesAll({ ...rows, targets: [target] }));
        if (fits && (await this.catchesAll(rows)) && (await this.replace(draft, rows))) return undefined;
      }
    }
    // On its own, a witness may show too little of a column. Rows of the model make up for that.
    const padded = [1, MOST_ROWS / 2].flatMap((most) =>
      mergers(
        whole.map((table) => ({ ...table, rows: table.rows.slice(0, most) })),
        witness,
        whole,
        keys,
      ),
    );
    let obstacle: Obstacle | undefined;
    for (const tables of [witness, ...padded]) {
      const rows = { model, tables, targets: [target] };
      const draft = (await this.catchesAll(rows)) ? await this.drafted(rows) : 'no witness';
      if (typeof draft !== 'string') return void this.all.push(draft);
      obstacle ??= draft;
    }
    return obstacle;
  }

  /** Drops the rows that a case can do without, and tells what each of the others is there for. */
  async trimmed(position: number): Promise<Purpose[]> {
    const places = (): Omit<Purpose, 'catches'>[] =>
      this.all[position]!.tables.flatMap((table) => table.rows.map((_, index) => ({ table, index })));
    const purposes: Purpose[] = [];
    let hasShrunk = false;
    for (const { table, index } of places().toReversed()) {
      const draft = this.all[position]!;
      const rows = { ...draft, tables: without(draft.tables, table, index) };
      const catches = await this.missed(rows);
      // A file with no rows is poor reading.
      const isSpare =
        catches?.length === 0 && draft.tables.some((one) => one.name === table.name && one.rows.length > 1);
      if (isSpare && (await this.replace(draft, rows))) hasShrunk = true;
      purposes.unshift({ table, index, catches });
    }
    return hasShrunk ? this.trimmed(position) : purposes;
  }
}
