import { spanWithin } from '../diagnostics/spans.js';
import { quote } from '../diagnostics/wording.js';
import { childrenOf, type Expression } from '../expression/expression.js';
import { FUNCTIONS } from '../functions/functions.js';
import { rowCount } from '../functions/groups/aggregate.js';
import { column, type Value } from '../functions/value.js';
import { formulaOf } from '../lower/formulas.js';
import { withNamedKeys } from '../lower/keys.js';
import type { Lowering } from '../lower/lowering.js';
import { ofMeasures, summarised } from '../lower/measures.js';
import { aggregated, ascending, sorted } from '../lower/operators.js';
import { type Argument, entriesOf } from '../plan/checked-plan.js';
import { shapeOf } from '../plan/shape.js';
import type { Relation } from '../relations/relation.js';
import type { Named } from '../relations/scalar.js';

function checkGrouped(step: Lowering, formula: Argument, isGrouped: (name: string) => boolean): void {
  if (formula.kind !== 'expression') return;
  const visit = (part: Expression): void => {
    if (part.kind === 'column' && !isGrouped(part.name)) {
      const at = spanWithin(step.context.source, formula, part.at);
      step.fault('UNGROUPED_COLUMN', `uses ${quote(part.name)} outside an aggregate`, at, {
        hint: 'Add it to `group_by`, or put first() or sum() round it.',
      });
    }
    if (part.kind !== 'call' || FUNCTIONS.get(part.name)!.scope !== 'aggregate') childrenOf(part).forEach(visit);
  };
  visit(formula.expression);
}

/** Inside an aggregate, a name is a column of the input. Outside, it is a key or an earlier result. */
function totalsOf(step: Lowering, keys: readonly string[], holders: ReadonlyMap<string, string>): Named<Value> {
  if (step.has('agg_func')) return [['count', rowCount()]];
  const ofGroup = new Map([...holders].map(([name, held]) => [name, column(held, step.input.columns.get(held)!)]));
  return entriesOf(step.argument('aggregates')).map(({ key, value }) => {
    checkGrouped(step, value, (name) => keys.includes(name) || ofGroup.has(name));
    const total = formulaOf(step, value, step.input, false, ofGroup);
    // Its checks are made once, for its own column.
    ofGroup.set(key, { ...total, checks: [], shadow: undefined });
    return [key, total];
  });
}

export const aggregator = withNamedKeys((step, holders) => {
  const func = step.text('agg_func');
  if (step.has('columns') && (step.has('aggregates') || func === 'count'))
    return step.refuse(
      "has no use for 'columns' here; count(column) under 'aggregates' counts a column's values",
      'columns',
    );
  const typed = step.columns('group_by');
  const keys = typed.map(([name]) => name);
  const grouped = (input: Relation, totals: Named<Value>): Relation => {
    const shape = step.only(
      [...typed, ...totals.map(([name, { type }]) => [name, type] as const)],
      step.placeOf('aggregates', 'agg_func'),
      'Give the aggregate another name under `aggregates`.',
    );
    return { ...sorted(aggregated(input, keys, totals), ascending(keys)), ...shapeOf(shape) };
  };
  if (!func || func === 'count') return grouped(step.input, totalsOf(step, keys, holders));
  const result = ofMeasures(step, keys, (input, columns) =>
    grouped(
      input,
      columns.map(([name, type]) => [name, summarised(step, func, name, type, 'columns')]),
    ),
  );
  return result ?? step.standIn(step.open(typed));
});
