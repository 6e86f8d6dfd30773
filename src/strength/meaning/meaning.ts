import { type BoundStep, flatten } from '../../plan/checked-plan.js';
import { allStatements, handlerOf, jumpOf } from '../../plan/flow.js';
import type { Shape } from '../../plan/shape.js';
import type { LoweredPlan, LoweredStep } from '../../relations/lowered-plan.js';
import { inputsOf, type Relation } from '../../relations/relation.js';
import { rowsOf, written } from './relations.js';
import { opaqueRows, type Rows } from './rows.js';
import { type Term, Terms } from './terms.js';
import { termOf } from './values.js';

const opaque = (terms: Terms, label: string, sources: readonly Term[], { columns, openSince }: Relation): Rows =>
  opaqueRows(terms, terms.named(label, sources), columns, openSince !== undefined);

/** The table that a step writes. */
export interface WrittenTable {
  readonly step: BoundStep;
  readonly rows: Rows;
  readonly shape: Shape;
}

/** The table of one step. What the step lets be seen on the way, by a write, a call or a check, goes into `seen`. */
function evaluate(
  terms: Terms,
  { step, relation: root }: LoweredStep,
  given: (input: Relation & { kind: 'input' }) => Rows,
  seen: Term[],
  onWrite?: (table: WrittenTable) => void,
): Rows {
  const isCheck = step.declaration.effect === 'check';

  function walk(relation: Relation, inputOf = given): Rows {
    if (relation.kind === 'input') return inputOf(relation);
    const sources = inputsOf(relation);
    const inputs = sources.map((input) => walk(input, inputOf));
    const [rows] = inputs as [Rows];
    if (isCheck && relation.kind === 'assert')
      seen.push(rows.identity, ...relation.checks.map(({ failed }) => rows.kept(termOf(terms, failed, rows.place()))));
    if (isCheck && relation.kind === 'verify')
      seen.push((relation.rule.kind === 'derived' ? walk(relation.rule.relation, () => rows) : rows).identity);
    if (relation.kind === 'verify' && relation.rule.kind === 'tally') {
      const flags = relation.rule.flags.map(([flag]) => rows.kept(rows.column(flag)));
      seen.push(terms.named(written(relation.rule), flags));
    }
    const known = rowsOf(terms, relation, inputs);
    if (known) return known;

    // The types that a reader declares are in its columns, so that one which is not used changes nothing.
    const args = [...step.args].filter(
      ([, one]) => relation.kind !== 'scan' || flatten(one).every(({ role }) => role !== 'type'),
    );
    const wholes = inputs.map((input, index) => input.whole(sources[index]!.columns));
    const result = opaque(
      terms,
      written([step.id, step.node, relation.kind, args, 'increment' in relation && relation.increment]),
      wholes,
      relation,
    );
    if (relation.kind === 'write' && sources[0]) onWrite?.({ step, rows, shape: sources[0] });
    if (relation.kind === 'write' || relation.kind === 'opaque') seen.push(result.identity);
    return result;
  }
  return walk(root);
}

interface Evaluated {
  readonly inputs: readonly (Rows | undefined)[];
  readonly rows: Rows;
  readonly seen: readonly Term[];
}

/**
 * Works out all that a plan and its variants give out, on any input. Two with the same meaning have the same outputs
 * whenever both finish. The converse does not hold: plans that are alike for a deeper reason get different meanings.
 */
export class Meanings {
  private readonly terms = new Terms();
  private readonly ofOriginal = new Map<string, Evaluated>();
  readonly original: Term;

  constructor(plan: LoweredPlan) {
    this.original = this.of(plan);
  }

  private step(
    plan: LoweredPlan,
    lowered: LoweredStep,
    tables: ReadonlyMap<string, Rows>,
    isSeen: boolean,
    onWrite?: (table: WrittenTable) => void,
  ): Omit<Evaluated, 'inputs'> {
    const { terms } = this;
    const { step, relation, sources } = lowered;
    const given = (input: Relation & { kind: 'input' }): Rows => {
      const ids = sources[input.index] ?? [];
      const all = ids.flatMap((id) => tables.get(id) ?? []);
      return all.length === 1
        ? all[0]!
        : opaque(
            terms,
            `either ${ids.join()}`,
            all.map((one) => one.whole()),
            input,
          );
    };
    const seen: Term[] = [];
    const rows = evaluate(terms, lowered, given, seen, onWrite);
    const isWrapped = !!step.cast || !!step.forEach;
    const isEnding = plan.endings.some(({ name }) => name === step.output);
    if (isSeen || isWrapped || isEnding || step.type !== 'DataFrame') seen.push(rows.whole(relation.columns));
    return { rows: isWrapped ? opaque(terms, `each ${step.id}`, [rows.whole()], relation) : rows, seen };
  }

  /** By step, the tables that any plan writes, in terms that compare with those of others. */
  tablesWritten(plan: LoweredPlan): Map<string, WrittenTable> {
    this.terms.restart();
    const [tables, found] = [new Map<string, Rows>(), new Map<string, WrittenTable>()];
    for (const lowered of plan.lowered) {
      const { id } = lowered.step;
      tables.set(id, this.step(plan, lowered, tables, false, (table) => found.set(id, table)).rows);
    }
    return found;
  }

  /** `changed` is the one step that is written otherwise than in the original. */
  of(plan: LoweredPlan, changed?: string): Term {
    this.terms.restart();
    // Own code can look at any table, and a handler makes a result of any failure.
    const isAllSeen =
      !!plan.glueCode || allStatements(plan.flow ?? []).some((one) => handlerOf(one) ?? jumpOf(one)?.kind === 'replan');
    const edges = Map.groupBy(
      plan.lowered.flatMap(({ sources }) => sources.flat()),
      (id) => id,
    );
    const tables = new Map<string, Rows>();
    const seen = plan.lowered.flatMap((lowered) => {
      const { id } = lowered.step;
      const inputs = lowered.sources.flat().map((source) => tables.get(source));
      const before = id === changed ? undefined : this.ofOriginal.get(id);
      const isUsedAsValue = (plan.consumers.get(id) ?? 0) > (edges.get(id)?.length ?? 0);
      const result = before?.inputs.every((rows, index) => rows === inputs[index])
        ? before
        : { inputs, ...this.step(plan, lowered, tables, isAllSeen || isUsedAsValue) };
      if (changed === undefined) this.ofOriginal.set(id, result);
      tables.set(id, result.rows);
      return result.seen;
    });
    return this.terms.named(written(plan.flow ?? []), seen);
  }
}
