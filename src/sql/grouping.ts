import { quote } from '../diagnostics/wording.js';
import type { Names } from './names.js';
import type { Part, Select } from './query.js';
import type { ResultColumn } from './result.js';
import { isOpen, type Resolved, type Scope } from './scope.js';

const ADVICE = 'Add it to GROUP BY, or put an aggregate such as max() round it.';

function hasAggregate(part: Part): boolean {
  return part.kind === 'operation' && (part.aggregates === 'surely' || part.operands.some(hasAggregate));
}

/** A database either refuses a column that is not grouped, or takes it from an arbitrary row. */
export function checkGrouping(select: Select, results: readonly ResultColumn[], scope: Scope, names: Names): void {
  const parts = [...results.flatMap(({ part }) => part ?? []), ...(select.having ? [select.having] : [])];
  if (!select.groupBy && !parts.some(hasAggregate)) return;

  const { checksGrouping } = names.dialect;
  const keyOf = ({ from, name }: Resolved): string => `${from && scope.tables.indexOf(from)}.${names.key(name)}`;
  const spelling = (part: Part): string => {
    if (part.kind === 'operation') return `${part.label}(${part.operands.map(spelling).join()})`;
    return part.kind === 'column' ? keyOf(names.column(part, scope)!) : part.name;
  };
  const grouped = new Set(
    select.groupBy?.flatMap((part) => {
      const column = names.column(part, scope);
      const result =
        part.kind === 'operation' && part.position
          ? results[part.position - 1]
          : column && results.find(({ name }) => names.key(name) === names.key(column.name));
      const isAlias = result && (!column?.from || isOpen(column.from));
      return [spelling(part), ...(isAlias ? [result.part ? spelling(result.part) : keyOf(result)] : [])];
    }),
  );
  const isLoose = (column: Resolved | undefined): column is Resolved =>
    !!column?.from &&
    scope.tables.includes(column.from) &&
    !grouped.has(keyOf(column)) &&
    !(checksGrouping && isOpen(column.from));

  function visit(part: Part): void {
    if ((part.kind === 'operation' && part.aggregates) || grouped.has(spelling(part))) return;
    const column = names.column(part, scope);
    if (isLoose(column))
      names.fault(
        'UNGROUPED_COLUMN',
        `selects ${quote(column.name)}, which is neither in GROUP BY nor in an aggregate`,
        part.at,
        { hint: ADVICE },
      );
    if (part.kind === 'operation') part.operands.forEach(visit);
  }

  parts.forEach(visit);
  const starred = results.find((result) => !result.part && isLoose(result));
  const hasOpenStar =
    !checksGrouping && select.selected.some((one) => one.kind === 'all' && !one.table) && scope.tables.some(isOpen);
  if (starred || hasOpenStar) {
    const what = starred ? quote(starred.name) : 'columns';
    names.fault('UNGROUPED_COLUMN', `selects ${what} through *, outside GROUP BY and any aggregate`, select.at, {
      hint: 'List the grouped columns and the aggregates.',
    });
  }
}
