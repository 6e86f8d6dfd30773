import { type Code, prefixed } from '../../plan/layout.js';
import type { RelationOf, SortKey } from '../../relations/relation.js';
import { type Named, scalarsIn } from '../../relations/scalar.js';
import { names, type Native, options, RelationPrinter, type Surroundings } from '../print-relation.js';
import { isArgumentName, pyBool, pyCall, pyDict, pyList, pyString } from '../python.js';
import { SparkScalars } from './print-scalar.js';

function usesPlace(values: Named): boolean {
  return [...scalarsIn(values.map(([, value]) => value))].some(
    (one) =>
      one.kind === 'call' && typeof one.operation.spark === 'string' && /\$(place|turn)/.test(one.operation.spark),
  );
}

/** Spells relations as methods of `Rows`, in templates/spark/table.py. */
export class SparkRelations extends RelationPrinter {
  protected readonly scalars = new SparkScalars(this.around.use, this.around.argument);

  protected within(around: Surroundings): RelationPrinter {
    return new SparkRelations(around);
  }

  private values(values: Named, keys?: readonly string[]): Code {
    return pyDict(values.map(([name, value]) => [name, this.scalars.expression(value, keys)]));
  }

  private order(order: readonly SortKey[]): Code[] {
    const key = this.scalars.support('table.Key');
    return order.map(({ name, descending }) => `${key}(${pyString(name)}${descending ? ', descending=True' : ''})`);
  }

  private project({ values, isOnly }: RelationOf<'project'>): Code[] {
    const made = values.filter(([name, value]) => value.kind !== 'column' || value.name !== name);
    const items = made.every(([name]) => isArgumentName(name))
      ? made.map(([name, value]) => prefixed(`${name}=`, this.scalars.expression(value)))
      : [this.values(made)];
    return [
      ...(made.length > 0 ? [pyCall('.set', items)] : []),
      ...(isOnly
        ? [
            pyCall(
              '.select',
              values.map(([name]) => pyString(name)),
            ),
          ]
        : []),
    ];
  }

  private blanks({ strategy, names: chosen, keys, value }: RelationOf<'blanks'>): Code {
    const columns = chosen && value?.kind !== 'map' ? [names(chosen)] : [];
    if (strategy === 'fill') return this.pipe('blanks.filled', this.around.argument(value!), ...columns);
    if (strategy === 'drop') return this.pipe('blanks.dropped', ...columns);
    return this.pipe(
      'blanks.carried',
      pyString(strategy),
      ...columns,
      ...options({ keys: keys.length > 0 && names(keys) }),
    );
  }

  protected native(relation: Native): Code | Code[] {
    switch (relation.kind) {
      case 'project':
        return this.project(relation);
      case 'window': {
        const { values, keys, order } = relation;
        if (!usesPlace(values)) return pyCall('.set', [this.values(values, keys)]);
        const frame = options({
          keys: keys.length > 0 && names(keys),
          order: order.length > 0 && pyList(this.order(order)),
        });
        return pyCall('.window', [this.values(values, keys), ...frame]);
      }
      case 'aggregate':
        return pyCall('.group', [
          names(relation.keys),
          this.values(relation.values),
          ...options({ in_order: usesPlace(relation.values) && 'True' }),
        ]);
      case 'drop':
        return pyCall('.drop', [...relation.names.map(pyString), ...options({ strict: relation.isLax && 'False' })]);
      case 'filter':
        return pyCall('.where', [this.scalars.expression(relation.condition)]);
      case 'blanks':
        return this.blanks(relation);
      case 'distinct': {
        const { keys, keep, isUnordered } = relation;
        const more = options({ keep: keep !== 'first' && pyString(keep), ordered: isUnordered && 'False' });
        return pyCall('.distinct', [...(keys ? [names(keys)] : []), ...more]);
      }
      case 'sort':
        return pyCall('.sort', this.order(relation.order));
      case 'limit':
        return `.limit(${this.scalars.value(relation.count)})`;
      case 'explode':
        return this.pipe('reshape.exploded', names(relation.names), `keeps_empty=${pyBool(relation.keepsEmpty)}`);
    }
  }
}
