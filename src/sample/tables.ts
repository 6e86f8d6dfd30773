import { connectorOf, readsApi, readsFiles, storesTable } from '../connectors/connectors.js';
import { withoutDefaultSchema } from '../connectors/places.js';
import type { Connector, DatabaseConnector } from '../connectors/connector.js';
import { UsageError } from '../diagnostics/usage-error.js';
import { quote } from '../diagnostics/wording.js';
import { argumentsWithRole, type BoundStep, entriesOf, textArgument } from '../plan/checked-plan.js';
import { filledIn, leavesFolder, matchesGlob, normalPath } from '../plan/paths.js';
import type { Variable } from '../plan/plan.js';
import { readerOf } from '../run/inspect.js';
import type { Query } from '../sql/query.js';
import { tableNamesIn } from './query-facts.js';

/** A file, a glob, a sheet or a database's table that the plan reads. */
export interface RealTable {
  readonly name: string;
  readonly connector: Connector;
  /** Of a database server, the connector's name. */
  readonly path: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly steps: string[];
  /** The plan writes it, so it need not be there yet. */
  readonly mayBeAbsent?: boolean;
}

export interface QueryStep {
  readonly step: BoundStep;
  readonly tree: Query;
  /** By the name that the query uses: a real table, or the earlier step that stores it. */
  readonly tables: ReadonlyMap<string, { readonly real: number; readonly writer?: BoundStep }>;
}

/** The real inputs of a plan, found from its bound steps alone, since its types may depend on them. */
export class RealInputs {
  readonly tables: RealTable[] = [];
  readonly queries: QueryStep[] = [];
  address?: string;

  constructor(
    private readonly steps: readonly BoundStep[],
    private readonly variables: readonly Variable[],
    private readonly values: Readonly<Record<string, string>>,
  ) {
    for (const step of steps) {
      if (readsFiles(step) && step.inputs.length === 0) this.addFile(step);
      else if (argumentsWithRole(step, 'sql').length > 0) this.addQuery(step);
      else if (connectorOf(step)?.reader === step.declaration.name && textArgument(step, 'table_name'))
        this.addStored(step, this.text(step, 'table_name'), step);
      else if (readsApi(step))
        throw new UsageError(
          `The step ${quote(step.id)} reads an API, which cannot be sampled. Write the case's recording.json, or make it with \`plangate build --record\`.`,
        );
      else if (step.declaration.effect === 'read' && !connectorOf(step))
        throw new UsageError(`The step ${quote(step.id)} reads something that is no table, which cannot be sampled.`);
    }
    if (this.tables.length === 0) throw new UsageError('The plan reads no file and no database.');
  }

  text(step: BoundStep, parameter: string): string {
    const argument = textArgument(step, parameter);
    const text = argument ? filledIn(argument, this.variables, this.values) : '';
    const unset = this.variables.find(({ name }) => text.includes(`\${${name}}`));
    if (unset) throw new UsageError(`The variable ${quote(unset.name)} has no value. Set ${unset.env}.`);
    return text;
  }

  private path(step: BoundStep, parameter: string): string {
    const path = this.text(step, parameter);
    if (leavesFolder(path) || path.includes('${'))
      throw new UsageError(
        `The step ${quote(step.id)} must name a fixed path inside the folder, as it does in a case.`,
      );
    return normalPath(path);
  }

  private add(table: RealTable): number {
    const known = this.tables.find(({ name }) => name === table.name);
    known?.steps.push(...table.steps);
    return known ? this.tables.indexOf(known) : this.tables.push(table) - 1;
  }

  private addFile(step: BoundStep): void {
    const path = this.path(step, 'file_path');
    const options = readerOf(step, this.variables, this.values)?.parameters as RealTable['options'] | undefined;
    if (!options) throw new UsageError(`The step ${quote(step.id)} has a parameter whose value only a run shows.`);
    const parts = [options.sheet, options.range, options.record_path].filter((one) => one && one !== '.');
    const name = [path, ...parts].join('/');
    const rival = this.tables.find(
      (one) => one.name !== name && one.path !== path && (matchesGlob(one.path, path) || matchesGlob(path, one.path)),
    );
    if (rival)
      throw new UsageError(
        `${quote(path)} and ${quote(rival.path)} name the same files, so one sample cannot serve both.`,
      );
    this.add({ name, connector: connectorOf(step)!, path, options, steps: [step.id] });
  }

  /** The step that opened the database which a step takes. */
  private openerOf(step: BoundStep): BoundStep | undefined {
    const before = this.steps.slice(0, this.steps.indexOf(step));
    const giver = before.findLast(({ output }) => output === step.inputs[0]?.name);
    return giver && (connectorOf(giver) ? giver : this.openerOf(giver));
  }

  private placeOf(opener: BoundStep): string {
    const connector = connectorOf(opener)!;
    return connector.kind === 'database file' ? this.path(opener, 'db_path') : connector.name;
  }

  private tableKey(opener: BoundStep, table: string): string {
    const connector = connectorOf(opener) as DatabaseConnector;
    const name = withoutDefaultSchema(connector, connector.dialect.ignoresCase ? table.toLowerCase() : table);
    return `${this.placeOf(opener)}/${name}`;
  }

  private writerOf(name: string, reader: BoundStep): BoundStep | undefined {
    return this.steps
      .slice(0, this.steps.indexOf(reader))
      .findLast((one) => storesTable(one) && this.tableKey(one, this.text(one, 'table_name')) === name);
  }

  private addStored(opener: BoundStep, table: string, reader: BoundStep): number {
    const [connector, name] = [connectorOf(opener) as DatabaseConnector, this.tableKey(opener, table)];
    const writer = this.writerOf(name, reader);
    // What the plan replaces before it reads it is no input.
    if (writer && !this.adds(writer)) return -1;
    if (connector.kind === 'database server') {
      const address = this.text(opener, 'connection_string');
      if ((this.address ??= address) !== address)
        throw new UsageError(`The plan reads several ${connector.title} databases, and a case has only one.`);
    }
    const options = { table: withoutDefaultSchema(connector, table) };
    return this.add({
      name,
      connector,
      path: this.placeOf(opener),
      options,
      steps: [reader.id],
      mayBeAbsent: !!writer,
    });
  }

  adds(writer: BoundStep): boolean {
    return ['append', 'upsert'].includes(this.text(writer, 'mode'));
  }

  private addQuery(step: BoundStep): void {
    const opener = this.openerOf(step);
    const connector = opener && connectorOf(opener);
    const placeholders = entriesOf(step.args.get('parameters')).map(({ key }) => `:${key}`);
    const [sql] = argumentsWithRole(step, 'sql');
    const parsed = connector?.kind === 'file' ? undefined : connector?.dialect.parse(sql!.text, placeholders);
    if (!opener || parsed?.kind !== 'query')
      throw new UsageError(`It cannot be told which tables the step ${quote(step.id)} reads.`);
    const tables = tableNamesIn(parsed.query).map((table) => {
      const writer = this.writerOf(this.tableKey(opener, table), step);
      return [table, { real: this.addStored(opener, table, step), writer }] as const;
    });
    this.queries.push({ step, tree: parsed.query, tables: new Map(tables) });
  }
}
