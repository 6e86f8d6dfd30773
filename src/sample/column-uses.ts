import { originsOf, type Origins } from '../lineage/origins.js';
import { optimised } from '../passes/passes.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { inputsOf, type Relation, relationsIn } from '../relations/relation.js';
import { argumentsOf, columnsIn, type Scalar, scalarsIn } from '../relations/scalar.js';
import { factsOf, type Mentioned } from './query-facts.js';
import type { QueryStep, RealInputs } from './tables.js';

/** A column of the real table of that number. */
export interface Column {
  readonly table: number;
  readonly name: string;
}

export interface Key {
  readonly table: number;
  readonly columns: readonly string[];
}

type Pair = readonly [readonly Column[], readonly Column[]];

function scalarsOf(relation: Relation): Scalar[] {
  if (relation.kind === 'filter') return [relation.condition];
  if (relation.kind === 'assert') return relation.checks.filter((one) => !one.isNative).map(({ failed }) => failed);
  return 'values' in relation ? relation.values.map(([, value]) => value) : [];
}

function testsConstant(scalar: Scalar): boolean {
  const isConstant = (one: Scalar): boolean =>
    one.kind === 'parameter' || (one.kind === 'literal' && typeof one.value === 'string' && one.value !== '');
  const holdsConstant = (one: Scalar): boolean =>
    columnsIn([one]).length === 0 && [...scalarsIn([one])].some(isConstant);
  return scalar.type.type === 'bool' && argumentsOf(scalar).some(holdsConstant);
}

const soleIn = (table: number, columns: readonly Column[]): string | undefined => {
  const names = new Set(columns.filter((one) => one.table === table).map(({ name }) => name));
  return names.size === 1 ? [...names][0] : undefined;
};

/** What a plan does with the columns of its real inputs. */
export class ColumnUses {
  /** For each join, what each pair of its keys is made of. */
  readonly joins: (readonly Pair[])[] = [];
  readonly constants: { readonly step: string; readonly column: Column }[] = [];
  private readonly grouped: (readonly (readonly Column[])[])[] = [];
  private readonly read: Set<string>[];
  private readonly whole = new Set<number>();
  private readonly origins: Origins;

  constructor(
    private readonly plan: LoweredPlan,
    private readonly inputs: RealInputs,
    private readonly headers: readonly (readonly string[])[],
  ) {
    this.origins = originsOf(plan);
    this.read = inputs.tables.map(() => new Set());
    for (const { relation } of plan.lowered) relationsIn(relation).forEach((one) => this.noteRelation(one));
    for (const query of inputs.queries) this.noteQuery(query);
    this.noteFiles();
  }

  private inTable(table: number, name: string): Column[] {
    const header = this.headers[table] ?? [];
    const found = header.includes(name) ? name : header.find((one) => one.toLowerCase() === name.toLowerCase());
    return found === undefined ? [] : [{ table, name: found }];
  }

  private sources(relation: Relation, name: string): Column[] {
    return this.origins.within(relation, name).sources.flatMap(({ step, table, column }) =>
      this.inputs.tables.flatMap(({ steps, connector, name: whole }, index) => {
        if (!steps.includes(step)) return [];
        if (connector.kind === 'file') return [{ table: index, name: column }];
        return table === '*' || whole.endsWith(`/${table}`) ? this.inTable(index, column) : [];
      }),
    );
  }

  private noteRelation(relation: Relation): void {
    if (!('input' in relation)) return;
    const { input, step } = relation;
    if (relation.kind === 'join' && relation.match) this.noteRelation(relation.match.whole);
    if (relation.kind === 'join')
      this.joins.push(
        relation.keys.map(([ours, theirs]) => [this.sources(input, ours), this.sources(relation.right, theirs)]),
      );
    if (relation.kind === 'aggregate' || relation.kind === 'window')
      this.grouped.push(relation.keys.map((name) => this.sources(input, name)));
    const tested = columnsIn([...scalarsIn(scalarsOf(relation))].filter(testsConstant));
    this.constants.push(...tested.flatMap((name) => this.sources(input, name)).map((column) => ({ step, column })));
  }

  private noteQuery({ step, tree, tables }: QueryStep): void {
    const facts = factsOf(tree);
    const stored = ({ tables: names, name }: Mentioned): Column[] =>
      names.flatMap((one) => this.inTable(tables.get(one)!.real, name));
    const written = ({ tables: names, name }: Mentioned): Column[] =>
      names.flatMap((one) => {
        const writer = this.plan.lowered.find((lowered) => lowered.step.id === tables.get(one)!.writer?.id);
        const [rows] = writer ? inputsOf(writer.relation) : [];
        const column = [...(rows?.columns.keys() ?? [])].find((own) => own.toLowerCase() === name.toLowerCase());
        return rows && column !== undefined ? this.sources(rows, column) : [];
      });
    const sources = (one: Mentioned): Column[] => [...stored(one), ...written(one)];
    for (const { table, name } of facts.columns.flatMap(stored)) this.read[table]!.add(name);
    for (const name of facts.whole) this.whole.add(tables.get(name)!.real);
    const joins = facts.joins.filter((pairs) => pairs.length > 0);
    this.joins.push(...joins.map((pairs) => pairs.map(([one, other]) => [sources(one), sources(other)] as const)));
    this.grouped.push(...facts.groups.map((keys) => keys.map(sources)));
    this.constants.push(...facts.comparedWithConstants.flatMap(sources).map((column) => ({ step: step.id, column })));
  }

  /** The pass that drops unused columns knows which are used, if every reader is said to be able to drop them. */
  private noteFiles(): void {
    const lowered = this.plan.lowered.map((one) =>
      one.relation.kind === 'scan' ? { ...one, relation: { ...one.relation, abilities: ['prunes'] as const } } : one,
    );
    const queries = new Set(this.inputs.queries.map(({ step }) => step.id));
    for (const { step, relation } of optimised({ ...this.plan, lowered }, false).lowered) {
      const table = this.inputs.tables.findIndex(({ steps }) => steps.includes(step.id));
      if (table < 0 || queries.has(step.id)) continue;
      const scan = relationsIn(relation).find((one) => one.kind === 'scan');
      if (scan?.only) scan.only.forEach((name) => this.read[table]!.add(name));
      else this.whole.add(table);
    }
  }

  /** Whether its reader takes it for true or false, however that is spelt. */
  isTruth({ table, name }: Column): boolean {
    const { steps } = this.inputs.tables[table]!;
    return this.plan.lowered.some(
      ({ step, relation }) => steps.includes(step.id) && relation.columns.get(name)?.type === 'bool',
    );
  }

  /** `name` may be a path into nested values. */
  isRead({ table, name }: Column): boolean {
    const overlaps = (one: string): boolean => `${name}.`.startsWith(`${one}.`) || one.startsWith(`${name}.`);
    return this.whole.has(table) || [...this.read[table]!].some(overlaps);
  }

  /** The keys by which a row finds its partners. One that is made of several columns of a table finds none. */
  linksOf(pairs: readonly Pair[]): [Key, Key][] {
    const tables = (side: 0 | 1): number[] => [
      ...new Set(pairs.flatMap((pair) => pair[side].map(({ table }) => table))),
    ];
    return tables(0).flatMap((left) =>
      tables(1).flatMap((right): [Key, Key][] => {
        const names = pairs.map(([ours, theirs]) => [soleIn(left, ours), soleIn(right, theirs)]);
        const both = names.filter((pair): pair is [string, string] => !pair.includes(undefined));
        const key = (table: number, side: 0 | 1): Key => ({ table, columns: both.map((pair) => pair[side]) });
        return both.length > 0 ? [[key(left, 0), key(right, 1)]] : [];
      }),
    );
  }

  groups(): Key[] {
    return this.grouped.flatMap((keys) =>
      this.inputs.tables.flatMap((_, table) => {
        const columns = keys.flatMap((sources) => soleIn(table, sources) ?? []);
        return columns.length > 0 ? [{ table, columns }] : [];
      }),
    );
  }
}
