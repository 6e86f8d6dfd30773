import type { Code } from '../../plan/layout.js';
import type { RelationOf, SortKey } from '../../relations/relation.js';
import { type Named, type Scalar, scopeOf } from '../../relations/scalar.js';
import { names, type Native, options, RelationPrinter, type Surroundings } from '../print-relation.js';
import { isArgumentName, pyBool, pyCall, pyList, pyString } from '../python.js';
import { looksLikePattern, PolarsScalars } from './print-scalar.js';

export class PolarsRelations extends RelationPrinter {
  protected readonly scalars = new PolarsScalars(this.around.use, this.around.argument);

  protected within(around: Surroundings): RelationPrinter {
    return new PolarsRelations(around);
  }

  private columns(all: readonly string[]): string[] {
    return all.map((name) => this.scalars.name(name));
  }

  private values(values: Named, keys: readonly string[] = [], mayBeKeywords = true): string[] {
    const asKeywords = mayBeKeywords && values.every(([name]) => isArgumentName(name));
    return values.map(([name, value]) => {
      const frame = keys.length > 0 && scopeOf(value) ? `.over(${this.columns(keys).join(', ')})` : '';
      if (asKeywords) return `${name}=${frame ? this.scalars.receiver(value) + frame : this.scalars.expression(value)}`;
      return `${this.scalars.receiver(value)}${frame}.alias(${pyString(name)})`;
    });
  }

  private project({ values, isOnly }: RelationOf<'project'>): Code[] {
    const isKept = ([name, value]: readonly [string, Scalar]): boolean =>
      value.kind === 'column' && value.name === name;
    const made = values.filter((one) => !isKept(one));
    // A table without columns would have no rows either.
    const kept = values.length > 0 ? this.columns(values.map(([name]) => name)) : ['pl.first()'];
    return [
      ...(made.length > 0 ? [pyCall('.with_columns', this.values(made))] : []),
      ...(isOnly ? [pyCall('.select', kept)] : []),
    ];
  }

  private directions(order: readonly SortKey[]): Code | false {
    if (order.every(({ descending }) => descending === order[0]!.descending)) return order[0]!.descending && 'True';
    return pyList(order.map(({ descending }) => pyBool(descending)));
  }

  private blanks({ strategy, names: chosen, keys, value }: RelationOf<'blanks'>): Code {
    if (strategy === 'fill')
      return this.pipe(
        'blanks.filled',
        this.around.argument(value!),
        ...(chosen && value!.kind !== 'map' ? [names(chosen)] : []),
      );
    if (strategy === 'drop' && !chosen) return '.drop_nulls()';
    if (strategy === 'drop')
      return pyCall(
        '.filter',
        chosen!.map((name) => `${this.scalars.column(name)}.is_not_null()`),
      );
    const fill = `.${strategy === 'down' ? 'forward' : 'backward'}_fill()${keys.length > 0 ? `.over(${this.columns(keys).join(', ')})` : ''}`;
    return pyCall(
      '.with_columns',
      chosen ? chosen.map((name) => this.scalars.column(name) + fill) : [`pl.all()${fill}`],
    );
  }

  protected native(relation: Native): Code | Code[] {
    switch (relation.kind) {
      case 'project':
        return this.project(relation);
      case 'window': {
        const { values, keys, order } = relation;
        if (order.length === 0) return pyCall('.with_columns', this.values(values, keys));
        const by = options({ by: names(order.map(({ name }) => name)), descending: this.directions(order) });
        const isByGroup =
          keys.length > 0 &&
          order.every(({ descending }) => descending === order[0]!.descending) &&
          values.every(([, value]) => scopeOf(value));
        if (isByGroup)
          return this.pipe(
            'rows.in_group_order',
            ...this.values(values, [], false),
            ...options({ groups: names(keys) }),
            ...by,
          );
        return this.pipe('rows.in_order', ...this.values(values, keys, false), ...by);
      }
      case 'aggregate':
        if (relation.keys.length === 0)
          return pyCall('.select', relation.values.length > 0 ? this.values(relation.values) : ['pl.len()']);
        return [pyCall('.group_by', this.columns(relation.keys)), pyCall('.agg', this.values(relation.values))];
      case 'drop': {
        const isPlain = !relation.names.some(looksLikePattern);
        const all = relation.names.map(pyString);
        if (isPlain) return pyCall('.drop', [...all, ...options({ strict: relation.isLax && 'False' })]);
        return pyCall('.drop', [
          pyCall('pl.selectors.by_name', [...all, ...options({ require_all: relation.isLax && 'False' })]),
        ]);
      }
      case 'filter':
        return pyCall('.filter', [this.scalars.expression(relation.condition)]);
      case 'blanks':
        return this.blanks(relation);
      case 'distinct': {
        const { keys, keep, isUnordered } = relation;
        const more = options({
          keep: (!!keys || keep !== 'first' || !isUnordered) && pyString(keep),
          maintain_order: !isUnordered && 'True',
        });
        return pyCall('.unique', [...(keys ? [pyList(this.columns(keys))] : []), ...more]);
      }
      case 'sort': {
        const more = options({
          descending: this.directions(relation.order),
          nulls_last: 'True',
          maintain_order: 'True',
        });
        return pyCall('.sort', [...this.columns(relation.order.map(({ name }) => name)), ...more]);
      }
      case 'limit':
        return `.head(${this.scalars.value(relation.count)})`;
      case 'explode': {
        const lists = relation.names.some(looksLikePattern)
          ? [pyCall('pl.selectors.by_name', relation.names.map(pyString))]
          : relation.names.map(pyString);
        const rows = pyCall('.explode', [...lists, `empty_as_null=${pyBool(relation.keepsEmpty)}`]);
        return relation.isFound ? [rows, this.pipe('foreign.in_plan_types')] : rows;
      }
    }
  }
}
