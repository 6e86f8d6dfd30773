import { flatten } from '../../plan/checked-plan.js';
import { allStatements, handlerOf, jumpOf } from '../../plan/flow.js';
import type { LoweredPlan, LoweredStep } from '../../relations/lowered-plan.js';
import { inputsOf, type Relation } from '../../relations/relation.js';
import { rowsOf, written } from './relations.js';
import { opaqueRows, type Rows } from './rows.js';
import type { Term, Terms } from './terms.js';
import { termOf } from './values.js';

const opaque = (terms: Terms, label: string, sources: readonly Term[], { columns, openSince }: Relation): Rows =>
  opaqueRows(terms, terms.named(label, sources), columns, openSince !== undefined);

/** The table of one step. What the step lets be seen on the way, by a write, a call or a check, goes into `seen`. */
function evaluate(
  terms: Terms,
  { step, relation: root }: LoweredStep,
  given: (input: Relation & { kind: 'input' }) => Rows,
  seen: Term[],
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
    const known = rowsOf(terms, relation, inputs);
    if (known) return known;

    // The types that a reader declares are in its columns, so that one which is not used changes nothing.
    const args = [...step.args].filter(
      ([, one]) => relation.kind !== 'scan' || flatten(one).every(({ role }) => role !== 'type'),
    );
    const wholes = inputs.map((input, index) => input.whole(sources[index]!.columns));
    const result = opaque(terms, written([step.id, relation.kind, args]), wholes, relation);
    if (relation.kind === 'write' || relation.kind === 'opaque') seen.push(result.identity);
    return result;
  }
  return walk(root);
}

/**
 * All that a plan gives out, on any input. Two plans with the same meaning have the same outputs whenever both finish.
 * The converse does not hold: plans that are alike for a deeper reason get different meanings.
 */
export function meaningOf(plan: LoweredPlan, terms: Terms): Term {
  terms.restart();
  // Own code can look at any table, and a handler makes a result of any failure.
  const isAllSeen =
    !!plan.glueCode || allStatements(plan.flow ?? []).some((one) => handlerOf(one) ?? jumpOf(one)?.kind === 'replan');
  const edges = Map.groupBy(
    plan.lowered.flatMap(({ sources }) => sources.flat()),
    (id) => id,
  );
  const tables = new Map<string, Rows>();
  const seen: Term[] = [];
  for (const lowered of plan.lowered) {
    const { step, relation, sources } = lowered;
    const { id, output, cast, forEach, type } = step;
    const given = (input: Relation & { kind: 'input' }): Rows => {
      const all = (sources[input.index] ?? []).flatMap((source) => tables.get(source) ?? []);
      return all.length === 1
        ? all[0]!
        : opaque(
            terms,
            `either ${sources[input.index]?.join()}`,
            all.map((one) => one.whole()),
            input,
          );
    };
    const rows = evaluate(terms, lowered, given, seen);
    const isTakenWhole = type !== 'DataFrame' || (plan.takers.get(id) ?? 0) > (edges.get(id)?.length ?? 0);
    if (isAllSeen || cast || forEach || isTakenWhole || plan.endings.some(({ name }) => name === output))
      seen.push(rows.whole(relation.columns));
    tables.set(id, cast || forEach ? opaque(terms, `each ${id}`, [rows.whole()], relation) : rows);
  }
  return terms.named(written(plan.flow ?? []), seen);
}
