import type { Span } from '../diagnostics/diagnostic.js';
import { quote, suggest } from '../diagnostics/wording.js';
import { callOf, typedCallOf } from '../lower/calls.js';
import { castValues, statedTypes } from '../lower/casting.js';
import { AFTER_A_FAULT, type Lower, type Lowering, type PlanContext, withColumns } from '../lower/lowering.js';
import { agreed, readings, shown, withShown } from '../lower/samples.js';
import { argumentsWithRole, type BoundStep, textArgument } from '../plan/checked-plan.js';
import { filledIn, normalPath } from '../plan/paths.js';
import { isNumeric, type Shape, UNKNOWN } from '../plan/shape.js';
import { over, type QueryReads } from '../relations/relation.js';
import { checkQuery } from '../sql/check-query.js';
import { UNKNOWN_DIALECT } from '../sql/dialects/unknown.js';
import type { Table } from '../sql/scope.js';
import type { DatabaseConnector } from './connector.js';
import { databaseConnectorOf, storesTable } from './connectors.js';
import { withoutDefaultSchema } from './places.js';
import { checkUpsertKey } from './upsert.js';

/** The node that queries any database. */
export const QUERY_NODE = 'QueryEngine';

interface Database {
  readonly connector: DatabaseConnector;
  /** By their keys. Undefined until the database has been looked into. */
  existing?: Map<string, Shape>;
  readonly writers: Map<string, BoundStep[]>;
}

/** Follows tables into databases and out again through queries. */
class Databases {
  private readonly byPlace = new Map<string, Database>();
  /** The database on each DBHandle edge. */
  private readonly handles = new Map<string, Database>();
  private readonly stored = new Map<BoundStep, Shape>();

  constructor(private readonly context: PlanContext) {
    for (const step of context.steps.filter(storesTable)) {
      const database = this.databaseOf(step);
      const table = this.key(database, this.filled(step, 'table_name'));
      database.writers.set(table, [...(database.writers.get(table) ?? []), step]);
    }
  }

  private filled(step: BoundStep, parameter: string): string {
    const argument = textArgument(step, parameter);
    return argument ? filledIn(argument, this.context.variables.values()) : '';
  }

  private key({ connector }: Database, table: string): string {
    return withoutDefaultSchema(connector, connector.dialect.ignoresCase ? table.toLowerCase() : table);
  }

  private databaseOf(step: BoundStep): Database {
    const connector = databaseConnectorOf(step)!;
    const isFile = connector.kind === 'database file';
    const [argument] = argumentsWithRole(step, isFile ? 'database' : 'connection');
    const address = argument ? filledIn(argument, this.context.variables.values()) : '';
    const place = `${connector.name} ${isFile ? normalPath(address) : address}`;
    if (!this.byPlace.has(place)) this.byPlace.set(place, { connector, writers: new Map() });
    return this.byPlace.get(place)!;
  }

  /** Lets a step that passes its input on pass the database on too. */
  pass(step: BoundStep): void {
    const database = this.handles.get(step.inputs[0]?.name ?? '');
    if (database && step.type === 'DBHandle') this.handles.set(step.output, database);
  }

  private open(check: Lowering, mayBeAbsent: boolean): Database {
    const database = this.databaseOf(check.step);
    this.handles.set(check.step.output, database);
    const seen = readings(
      check,
      ({ tables, absent }) => tables ?? (absent && mayBeAbsent ? [] : undefined),
      mayBeAbsent,
    );
    if (seen.length > 0 && !database.existing) {
      const names = new Set(seen.flatMap(({ found }) => found.map(([name]) => name)));
      const shapeOf = (name: string): Shape =>
        agreed(
          check,
          seen.flatMap(({ sample, found }) =>
            found.filter(([one]) => one === name).map(([, columns]) => ({ sample, found: columns })),
          ),
        );
      database.existing = new Map([...names].map((name) => [this.key(database, name), shapeOf(name)]));
    }
    return database;
  }

  /** A handle's shape is that of its table, which an endpoint may serve. */
  read(check: Lowering): Shape {
    const database = this.open(check, false);
    return database.existing?.get(this.key(database, check.text('table_name') ?? '')) ?? check.open();
  }

  store(check: Lowering): Shape {
    const database = this.open(check, true);
    const [mode, types] = [check.text('mode'), database.connector.storedAs];
    const before = mode ? database.existing?.get(this.key(database, this.filled(check.step, 'table_name'))) : undefined;
    const keepsTable = before && mode !== 'replace';
    const adds = check.text('new_columns') === 'add';
    for (const name of keepsTable && !adds ? check.input.columns.keys() : [])
      check.lookUp(name, check.placeOf('table_name'), before);
    // A table that may be there already has types of its own, and perhaps more columns.
    const isForeign = !!before || (!!mode && !database.existing);
    const columns = [...check.input.columns].map(
      ([name, one]) =>
        [name, isForeign ? UNKNOWN : types[one.type] ? { type: types[one.type]!, spells: one.type } : one] as const,
    );
    const shape = keepsTable
      ? check.only(
          [...new Set([...before.columns.keys(), ...(adds ? check.input.columns.keys() : [])])].map((name) => [
            name,
            UNKNOWN,
          ]),
        )
      : isForeign
        ? check.open(columns)
        : withColumns(check.input, columns);
    this.stored.set(check.step, shape);
    return shape;
  }

  query(check: Lowering): Table & { readonly reads: QueryReads } {
    const [database, ...others] = check.step.inputs.map(({ name }) => this.handles.get(name));
    if (database && others.some((other) => other && other !== database))
      check.fault('SQL_INVALID', 'takes different databases, and a query reads one', check.step.at);
    // A step that has a fault opens no database, and its query needs no fault of its own.
    const isAfterAFault = check.context.steps.some(({ sound }) => !sound);
    const read: Table[] = [];
    const { reads, ...result } = checkQuery(!database && isAfterAFault ? check.aside() : check, {
      dialect: database?.connector.dialect ?? UNKNOWN_DIALECT,
      table: (name, at) => {
        const table = this.table(check, database!, name, at);
        read.push(table);
        return table;
      },
    });
    return { ...result, reads: { ...reads, tables: read.flatMap((table) => table.originsOf('*')) } };
  }

  private table(check: Lowering, database: Database, name: string, at: Span): Table {
    const key = this.key(database, name);
    const writers = database.writers.get(key) ?? [];
    // In a flow, the text orders the steps, and only a graph can leave two in no order.
    const { isFlow } = this.context;
    const unordered = writers.find(
      (writer) => !isFlow && !this.context.precedes(writer, check.step) && !this.context.precedes(check.step, writer),
    );
    const written = writers.findLast((writer) => this.context.precedes(writer, check.step));
    const { queriedBy } = this.context;
    for (const { id } of writers.filter((writer) => this.context.precedes(writer, check.step)))
      queriedBy.set(id, [...(queriedBy.get(id) ?? []), check.step.id]);
    const found = written ? this.stored.get(written) : database.existing?.get(key);
    const isSure =
      !written &&
      database.existing &&
      !database.connector.systemTables?.test(key) &&
      ![...database.writers.keys()].some((table) => table.includes('${'));
    if (unordered || (isSure && !found && writers[0])) {
      const writer = quote((unordered ?? writers[0]!).id);
      check.fault('SQL_ORDER', `reads ${quote(name)}, but does not come after ${writer}, which writes it`, at, {
        hint: isFlow
          ? `Put it after ${writer}, or give a case a database that has the table.`
          : `Add an edge from ${writer} to ${quote(check.step.id)}.`,
      });
    } else if (isSure && !found) {
      const hint = suggest(name, new Set([...database.writers.keys(), ...database.existing!.keys()]), 'tables');
      check.fault('SQL_UNKNOWN_TABLE', `reads the table ${quote(name)}, which the database does not have`, at, {
        hint,
      });
    }
    return {
      shape: found ?? (unordered || isSure ? AFTER_A_FAULT : check.open()),
      originsOf: (column) => [{ table: key, column, step: written?.id }],
    };
  }
}

const byPlan = new WeakMap<PlanContext, Databases>();

export function databasesOf(context: PlanContext): Databases {
  return byPlan.get(context) ?? byPlan.set(context, new Databases(context)).get(context)!;
}

export const databaseReader: Lower = (step) =>
  over(step.input, { kind: 'opaque', ...callOf(step) }, databasesOf(step.context).read(step));

export const databaseWriter: Lower = (step) => {
  if (!checkUpsertKey(step)) return step.standIn();
  step.columns('key');
  return over(step.input, { kind: 'write', ...callOf(step) }, databasesOf(step.context).store(step));
};

export const databaseQuery: Lower = (step) => {
  // No reader looks into a server's tables, so there the query's `columns` or a run on the cases has to vouch for its names.
  const isVouchedFor = step.has('columns') || !!shown(step, step.step.id);
  const query = isVouchedFor ? step.trusting() : step;
  const { shape: result, originsOf, reads } = databasesOf(step.context).query(query);
  // Only its faults count: the query's own function makes these casts.
  castValues(step.aside(step.context.faults), step.argument('columns'), result);
  // A database computes in its own way, so a number may come back whole or not, and a decimal with other places.
  const likely = [...result.columns].map(
    ([name, one]) => [name, isNumeric(one) ? { type: one.type, isLoose: one.type !== 'decimal' } : one] as const,
  );
  const stated = statedTypes(step);
  const shape = withShown(step, withColumns(result, [...likely, ...stated]), stated);
  const origins = new Map([...shape.columns.keys()].map((name) => [name, originsOf(name)]));
  return over(step.input, { kind: 'scan', abilities: [], origins, reads, ...typedCallOf(step, shape) }, shape);
};
