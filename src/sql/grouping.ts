import type { Expr, SelectFrom } from 'sqlite3-parser';
import { quote } from '../diagnostics/wording.js';
import { expressionsIn, type Names } from './names.js';
import type { Resolved, Scope } from './scope.js';
import { isAggregate } from './sql-types.js';

const ADVICE = 'Add it to GROUP BY, or put an aggregate such as max() round it.';

function hasAggregate(part: Expr): boolean {
  return isAggregate(part) || expressionsIn(part).some(hasAggregate);
}

/** SQLite takes a column that is not grouped from an arbitrary row. PostgreSQL refuses one itself, and knows the keys. */
export function checkGrouping(
  select: SelectFrom,
  results: readonly (Resolved & { readonly part?: Expr })[],
  scope: Scope,
  names: Names,
): void {
  const parts = [...results.flatMap(({ part }) => part ?? []), ...(select.having ? [select.having] : [])];
  if (!select.groupBy && !parts.some(hasAggregate)) return;

  const keyOf = ({ from, name }: Resolved): string => `${from && scope.tables.indexOf(from)}.${name.toLowerCase()}`;
  const spelling = (part: Expr): string => {
    const column = names.column(part, scope);
    return column ? keyOf(column) : names.written(part.span).toLowerCase().replace(/\s+/g, '');
  };
  const grouped = new Set(
    select.groupBy?.flatMap((part) => {
      const column = names.column(part, scope);
      const result =
        part.type === 'NumericLiteral'
          ? results[Number(part.value) - 1]
          : column && results.find(({ name }) => name.toLowerCase() === column.name.toLowerCase());
      const isAlias = result && (!column?.from || column.from.shape.openSince !== undefined);
      return [spelling(part), ...(isAlias ? [result.part ? spelling(result.part) : keyOf(result)] : [])];
    }),
  );
  const isLoose = (column: Resolved | undefined): column is Resolved =>
    !!column?.from &&
    scope.tables.includes(column.from) &&
    !grouped.has(keyOf(column)) &&
    (names.catalog.dialect === 'sqlite' || column.from.shape.openSince === undefined);

  function visit(part: Expr): void {
    if (isAggregate(part) || grouped.has(spelling(part))) return;
    const column = names.column(part, scope);
    if (isLoose(column))
      names.fault(
        'UNGROUPED_COLUMN',
        `selects ${quote(column.name)}, which is neither in GROUP BY nor in an aggregate`,
        part.span,
        { hint: ADVICE },
      );
    expressionsIn(part).forEach(visit);
  }

  parts.forEach(visit);
  const starred = results.find((result) => !result.part && isLoose(result));
  const hasOpenStar =
    names.catalog.dialect === 'sqlite' &&
    select.columns.some(({ type }) => type === 'StarResultColumn') &&
    scope.tables.some(({ shape }) => shape.openSince !== undefined);
  if (starred || hasOpenStar) {
    const what = starred ? quote(starred.name) : 'columns';
    names.fault('UNGROUPED_COLUMN', `selects ${what} through *, outside GROUP BY and any aggregate`, select.span, {
      hint: 'List the grouped columns and the aggregates.',
    });
  }
}
