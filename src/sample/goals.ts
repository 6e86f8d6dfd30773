import { StepPrinter } from '../compile/print-step.js';
import { pyString, STYLE } from '../compile/python.js';
import { connectorOf, storesTable } from '../connectors/connectors.js';
import { quote } from '../diagnostics/wording.js';
import { optimised } from '../passes/passes.js';
import { argumentsWithRole, referencesIn } from '../plan/checked-plan.js';
import { layOut } from '../plan/layout.js';
import type { LoweredPlan, LoweredStep } from '../relations/lowered-plan.js';
import { inputsOf, over, type Relation, type RelationOf, relationsIn, withInputs } from '../relations/relation.js';
import { columnsIn } from '../relations/scalar.js';
import { sidesOf } from './query-sides.js';
import type { RealInputs } from './tables.js';

/** A Python expression, and the step whose result each of its names stands for. */
interface Call {
  readonly code: string;
  readonly inputs: readonly (readonly [name: string, step: string])[];
}

/** A table that should have a row. It is worth a warning if it has `sought`, which words that row. */
type Goal = { readonly relation: Relation; readonly sought?: string };

function withoutChecks(relation: Relation): Relation {
  if (relation.kind === 'assert' || relation.kind === 'verify') return withoutChecks(relation.input);
  const bare = withInputs(relation, inputsOf(relation).map(withoutChecks));
  return bare.kind === 'join' ? { ...bare, relationship: 'many_to_many' } : bare;
}

function withoutQuarantine(relation: Relation): Relation {
  if (relation.kind === 'scan' && relation.quarantine)
    return { ...relation, quarantine: { screen: relation.quarantine.screen } };
  if (relation.kind === 'verify' && relation.rule.kind === 'derived' && relation.rule.relation.kind === 'write')
    return withoutQuarantine(relation.input);
  return withInputs(relation, inputsOf(relation).map(withoutQuarantine));
}

const filledIn = (input: Relation, names: readonly string[]): Relation =>
  names.length > 0 ? over(input, { kind: 'blanks', input, strategy: 'drop', names, keys: [] }) : input;

function filterGoals(filter: RelationOf<'filter'>): Goal[] {
  const { condition, input, step } = filter;
  const operation = { polars: '$0.fill_null(False).not_()', spark: 'NOT coalesce($0, false)' };
  const dropped: Relation = {
    ...filter,
    condition: { kind: 'call', operation, args: [condition], type: condition.type },
  };
  return [
    { relation: filter, sought: `a row that ${quote(step)} keeps` },
    // A blank is dropped too, and says less about the condition.
    { relation: { ...dropped, input: filledIn(input, columnsIn([condition])) } },
    { relation: dropped, sought: `a row that ${quote(step)} drops` },
  ];
}

function joinGoals(join: RelationOf<'join'>): Goal[] {
  if (join.keys.length === 0 && !join.match) return [];
  const plain = { ...join, claimed: [], relationship: undefined };
  const turned = {
    ...plain,
    input: join.right,
    right: join.input,
    keys: join.keys.map(([one, other]) => [other, one] as const),
  };
  const unmatched = (side: RelationOf<'join'>): Goal => ({
    relation: {
      ...side,
      how: 'anti',
      input: filledIn(
        side.input,
        side.keys.map(([name]) => name),
      ),
    },
  });
  return [
    { relation: { ...plain, how: 'semi' }, sought: `a row that finds a partner in ${quote(join.step)}` },
    unmatched(plain),
    // A condition is written for its sides as they stand.
    ...(join.match ? [] : [unmatched(turned)]),
  ];
}

function queryGoals({ step }: LoweredStep, scan: RelationOf<'scan'>): Goal[] {
  const [query] = argumentsWithRole(step, 'sql');
  if (!query) return [];
  return sidesOf(query.text).map(({ clause, keeps, sql, isInner }) => {
    const text = { kind: 'scalar', value: sql, text: sql, at: query.at } as const;
    const args = new Map([...scan.args].map(([name, one]) => [name, one.role === 'sql' ? text : one]));
    const sought = `a row that the ${clause} of ${quote(step.id)} ${keeps ? 'keeps' : 'drops'}`;
    return { relation: { ...scan, args, conversions: [], sampled: [] }, sought: isInner ? undefined : sought };
  });
}

/** The steps that only read and compute, as Python, and what the sample should reach in them. No writer is among them. */
export class Goals {
  private readonly imports = new Map<string, readonly [module: string, name: string]>();
  private readonly steps: Record<string, Call> = Object.create(null) as Record<string, Call>;
  /** The same with their assertions, which a few rows may not pass. */
  private readonly checkedSteps: Record<string, Call> = Object.create(null) as Record<string, Call>;
  readonly goals: (Call & { readonly sought?: string })[] = [];
  /** The steps whose filters and joins come after something that is not run here. */
  readonly unreached: string[] = [];
  private readonly plan: LoweredPlan;

  constructor(
    plan: LoweredPlan,
    private readonly inputs: RealInputs,
    /** Those that are no secret. */
    private readonly variables: readonly (readonly [name: string, type: string, text: string])[],
  ) {
    this.plan = optimised(plan, true);
    for (const lowered of this.plan.lowered) {
      const [{ id }, bare] = [lowered.step, withoutChecks(withoutQuarantine(lowered.relation))];
      const goals = relationsIn(bare).flatMap((one) => {
        if (one.kind === 'scan') return queryGoals(lowered, one);
        return one.kind === 'filter' ? filterGoals(one) : one.kind === 'join' ? joinGoals(one) : [];
      });
      const call = this.callFor(lowered, bare);
      if (!call && goals.length > 0) this.unreached.push(id);
      if (!call) continue;
      this.steps[id] = call;
      this.checkedSteps[id] = this.callFor(lowered, withoutQuarantine(lowered.relation))!;
      // Filters that each keep a row may still leave none together.
      if (goals.length > 0) goals.push({ relation: bare });
      this.goals.push(...goals.map(({ relation, sought }) => ({ ...this.printed(lowered, relation), sought })));
    }
  }

  /** As the harness takes it. */
  program(): object {
    const { steps, checkedSteps, goals, variables } = this;
    return { steps, checkedSteps, goals, variables, imports: [...this.imports.values()] };
  }

  private namesOf({ step, sources }: LoweredStep): Call['inputs'] {
    const nameOf = (name: string): string => `table_${step.inputs.findIndex((one) => one.name === name)}`;
    return step.inputs.map(({ name }, index) => [nameOf(name), sources[index]?.[0] ?? '']);
  }

  private printed(lowered: LoweredStep, relation: Relation): Call {
    const inputs = this.namesOf(lowered);
    const printer = new StepPrinter(
      { ...this.plan, lowered: [{ ...lowered, relation }] },
      (module, name) => (this.imports.set(name, [module, name]), name),
      (name) => inputs[lowered.step.inputs.findIndex((one) => one.name === name)]![0],
    );
    return { code: layOut(printer.call({ ...lowered.step, cast: undefined }), STYLE), inputs };
  }

  private callFor(lowered: LoweredStep, relation: Relation): Call | undefined {
    const [{ step }, inputs] = [lowered, this.namesOf(lowered)];
    const connector = connectorOf(step);
    if (connector?.kind === 'database server')
      return storesTable(step) ? undefined : { code: `server(${pyString(connector.name)})`, inputs: [] };
    const isKnown = [...step.args.values()]
      .flatMap(referencesIn)
      .every((name) => this.variables.some(([one]) => one === name));
    if (step.declaration.own || step.forEach || !isKnown || inputs.some(([, id]) => !(id in this.steps)))
      return undefined;
    if (storesTable(step)) {
      if (!this.plan.queriedBy.has(step.id)) return undefined;
      const [path, table] = ['db_path', 'table_name'].map((name) => pyString(this.inputs.text(step, name)));
      return {
        code: `sampler(${pyString(connector!.name)}).stand_in(table_0, ${path}, ${table}, adds=${this.inputs.adds(step) ? 'True' : 'False'})`,
        inputs,
      };
    }
    if (step.declaration.effect === 'log') return { code: 'table_0', inputs };
    const hasEffect = relationsIn(relation).some(({ kind }) => kind === 'write' || (kind === 'opaque' && !connector));
    return hasEffect ? undefined : this.printed(lowered, relation);
  }
}
