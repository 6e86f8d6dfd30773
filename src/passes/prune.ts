import { mayReplan } from '../plan/flow.js';
import type { LoweredPlan, LoweredStep } from '../relations/lowered-plan.js';
import { type Relation, type RelationOf, selected } from '../relations/relation.js';
import { scalarsIn } from '../relations/scalar.js';
import { held, heldScan } from './holding.js';
import {
  CARRIED,
  COMPUTED,
  each,
  EVERYTHING,
  keeping,
  KEY,
  merged,
  type Need,
  needing,
  NOTHING,
  usesOf,
} from './needs.js';

/** Goes through one step's relations from its result back to its inputs, and notes what it needs of those. */
class Pruner {
  readonly inputs: Need[] = [];

  /** For a table that is kept in memory, where the engine could not tell which columns will be asked for. */
  private narrowed(relation: Relation, need: Need): Relation {
    const pruned = this.prune(relation, need);
    if (need.hasRest) return pruned;
    const known = [...relation.columns.keys()].filter((name) => need.columns.has(name));
    const isSo =
      (pruned.kind === 'aggregate' || (pruned.kind === 'project' && pruned.isOnly)) &&
      known.length === relation.columns.size;
    return isSo ? pruned : selected(pruned, new Set([...known, ...need.columns.keys()]));
  }

  private setting(relation: RelationOf<'project' | 'window' | 'aggregate'>, need: Need): Relation {
    const values = relation.values.filter(([name]) => need.hasRest || need.columns.has(name));
    const isOnly = relation.kind === 'aggregate' || (relation.kind === 'project' && relation.isOnly);
    if (values.length === 0 && !isOnly) return this.prune(relation.input, need);
    const made = new Set(values.map(([name]) => name));
    const isOrdered = [...scalarsIn(values.map(([, value]) => value))].some(
      (one) => one.kind === 'call' && one.operation.isOrdered,
    );
    const before = needing(
      {
        columns: isOnly ? new Map() : keeping(need, (name) => !made.has(name)).columns,
        hasRest: need.hasRest && !isOnly,
        isOrdered: isOrdered || (need.isOrdered && relation.kind !== 'aggregate'),
      },
      ...values.map(([name, value]) => usesOf([value], need.columns.get(name) ?? CARRIED)),
      each(relation.kind === 'project' ? [] : relation.keys, KEY),
      each(relation.kind === 'window' ? relation.order.map(({ name }) => name) : [], COMPUTED),
    );
    const isSorted = relation.kind === 'window' && relation.order.length > 0;
    return {
      ...relation,
      values,
      input: isSorted ? this.narrowed(relation.input, before) : this.prune(relation.input, before),
    };
  }

  private join(join: RelationOf<'join'>, need: Need): Relation {
    const { input: left, right, keys, match } = join;
    const givesRight = join.how !== 'semi' && join.how !== 'anti';
    const isLeft = (name: string): boolean =>
      !givesRight || left.columns.has(name) || keys.some(([key]) => key === name);
    const isRight = (name: string): boolean => !isLeft(name) && join.columns.has(name);
    const inner = new Pruner();
    if (match?.test) inner.prune(match.test, NOTHING);
    const tested = [
      ...usesOf(match ? [match.whole.condition] : []),
      ...(inner.inputs[0]?.columns ?? []),
      ...each(
        (match?.bounds ?? []).flatMap(({ ours, theirs, unless }) => [ours, theirs, unless ?? ours]),
        COMPUTED,
      ),
    ];
    const isTheirs = (name: string): boolean => right.columns.has(name) && !left.columns.has(name);
    const testsUnknown = tested.some(([name]) => !left.columns.has(name) && !isTheirs(name));
    const hasRest =
      need.hasRest || testsUnknown || [...need.columns.keys()].some((name) => !isLeft(name) && !isRight(name));
    const ofLeft = needing(
      { ...keeping(need, isLeft), hasRest },
      tested.filter(([name]) => left.columns.has(name)),
      each(
        keys.map(([name]) => name),
        KEY,
      ),
    );
    const ofRight = needing(
      givesRight ? { ...keeping(need, isRight), hasRest } : { ...NOTHING, hasRest: testsUnknown },
      tested.filter(([name]) => isTheirs(name)),
      each(
        keys.map(([, name]) => name),
        KEY,
      ),
    );
    const claimed = hasRest
      ? [...need.columns].flatMap(([name, use]) => (isRight(name) && use.isComputed ? [name] : []))
      : [];
    return {
      ...join,
      input: this.narrowed(left, ofLeft),
      right: this.narrowed(right, ofRight),
      claimed: [...new Set([...claimed, ...tested.map(([name]) => name).filter((name) => hasRest && isTheirs(name))])],
      isUnordered: !need.isOrdered,
    };
  }

  private union(union: RelationOf<'union'>, need: Need): Relation {
    const wanted = keeping(need, (name) => name !== union.labelColumn);
    const inputs = union.inputs.map((input) => {
      const own = keeping(wanted, (name) => !union.allowsMissing || input.columns.has(name));
      // On another day, an input may have a column that it lacks in the samples.
      const hasRest = need.hasRest || own.columns.size < wanted.columns.size || wanted.columns.size === 0;
      return this.narrowed(input, { ...own, hasRest });
    });
    return { ...union, inputs };
  }

  private verify(verify: RelationOf<'verify'>, need: Need): Relation {
    let { rule } = verify;
    if (rule.kind === 'derived') {
      const inner = new Pruner();
      rule = { ...rule, relation: inner.prune(rule.relation, NOTHING) };
      need = merged(need, inner.inputs[0]!);
    }
    if (rule.kind === 'tally')
      need = needing(
        need,
        each(
          rule.flags.map(([flag]) => flag),
          CARRIED,
        ),
      );
    const values =
      rule.kind === 'orderable' ? rule.values.map(([, value]) => value) : rule.kind === 'question' ? [rule.value] : [];
    return { ...verify, rule, input: this.narrowed(verify.input, needing(need, usesOf(values))) };
  }

  private unpivot(unpivot: RelationOf<'unpivot'>, need: Need): Relation {
    const { input, names, keeps, namesTo, valuesTo } = unpivot;
    const turned = keeps ? [...input.columns.keys()].filter((name) => !names.includes(name)) : names;
    const before = needing(
      { ...keeping(need, (name) => name !== namesTo && name !== valuesTo), hasRest: need.hasRest || keeps },
      each(names, CARRIED),
      each(turned, need.columns.get(valuesTo) ?? CARRIED),
    );
    return held({ ...unpivot, input: this.narrowed(input, before) }, need, (name) => name === valuesTo);
  }

  prune(relation: Relation, need: Need): Relation {
    const on = (before: Need, changes: object = {}): Relation =>
      ({ ...relation, ...changes, input: this.prune((relation as RelationOf<'filter'>).input, before) }) as Relation;
    switch (relation.kind) {
      case 'input':
        this.inputs[relation.index] = merged(this.inputs[relation.index] ?? NOTHING, need);
        return relation;
      case 'scan': {
        const { column, groups = [] } = relation.increment ?? {};
        const read = needing(need, each(column === undefined ? [] : [column], COMPUTED), each(groups, CARRIED));
        return heldScan({ ...relation, inputs: relation.inputs.map((input) => this.prune(input, EVERYTHING)) }, read);
      }
      case 'write':
      case 'opaque': {
        const passes = relation.kind === 'opaque' && relation.passes;
        const first = keeping(
          need,
          (name) => !!passes && !relation.makes?.includes(name) && !!relation.inputs[0]?.columns.has(name),
        );
        const inputs = relation.inputs.map((input, index) =>
          this.prune(input, merged(EVERYTHING, index > 0 ? NOTHING : first)),
        );
        return relation.kind === 'opaque' && relation.isForeign
          ? held({ ...relation, inputs }, need)
          : { ...relation, inputs };
      }
      case 'project':
      case 'window':
      case 'aggregate':
        return this.setting(relation, need);
      case 'conform':
        return on(
          needing(
            need,
            relation.conversions.map(([name, { type, isNarrow }]) => [
              name,
              { isComputed: true, ...(isNarrow && type.type === 'str' && { isText: true }) },
            ]),
          ),
        );
      case 'drop':
        return on(need.hasRest ? needing(need, each(relation.names, CARRIED)) : need, { isLax: !need.hasRest });
      case 'rename': {
        const old = new Map(relation.names.map(([from, to]) => [to, from]));
        const renamed = {
          ...need,
          columns: new Map([...need.columns].map(([name, use]) => [old.get(name) ?? name, use])),
        };
        return on(need.hasRest ? needing(renamed, each(old.values(), CARRIED)) : renamed, { isLax: !need.hasRest });
      }
      case 'filter':
        return on(needing(need, usesOf([relation.condition])));
      case 'assert':
        return on(
          needing(
            need,
            usesOf(relation.checks.map(({ failed }) => failed)),
            usesOf(
              relation.checks.map(({ culprit }) => culprit),
              CARRIED,
            ),
          ),
        );
      case 'blanks': {
        const { names, keys, strategy } = relation;
        const isOrdered = need.isOrdered || strategy === 'down' || strategy === 'up';
        return on(
          needing({ ...need, hasRest: need.hasRest || !names, isOrdered }, each(names ?? [], CARRIED), each(keys, KEY)),
        );
      }
      case 'distinct': {
        const { keys, keep } = relation;
        const before = {
          ...need,
          hasRest: need.hasRest || !keys,
          isOrdered: need.isOrdered || (!!keys && keep !== 'none'),
        };
        return on(needing(before, each(keys ?? [], KEY)), { isUnordered: !need.isOrdered });
      }
      case 'sort':
        if (!need.isOrdered) return this.prune(relation.input, need);
        return on(
          needing(
            need,
            each(
              relation.order.map(({ name }) => name),
              COMPUTED,
            ),
          ),
        );
      case 'limit':
        return on({ ...need, isOrdered: true });
      case 'join':
        return this.join(relation, need);
      case 'union':
        return this.union(relation, need);
      case 'explode': {
        const [list] = relation.names as [string];
        const isItem = (name: string): boolean =>
          name === list || (name.startsWith(`${list}.`) && !relation.input.columns.has(name));
        const rows = on(
          needing(
            keeping(need, (name) => !isItem(name)),
            each(relation.names, COMPUTED),
          ),
        );
        return relation.isFound ? held(rows, need, isItem) : rows;
      }
      case 'unpivot':
        return this.unpivot(relation, need);
      case 'across': {
        const inner = new Pruner();
        const known = inner.prune(relation.known, EVERYTHING);
        const other = new Pruner().prune(relation.other, EVERYTHING);
        return {
          ...relation,
          known,
          other,
          input: this.narrowed(relation.input, merged(EVERYTHING, inner.inputs[0]!)),
        };
      }
      case 'pivot':
        return on(EVERYTHING);
      case 'verify':
        return this.verify(relation, need);
      case 'settle':
        return { ...relation, input: this.narrowed(relation.input, need) };
    }
  }
}

/**
 * Drops the columns that no step uses and the row order that no output can show, and has each source hold the columns
 * that the plan computes with to their types. With `keepsAll`, it only does the last, so that every step's table is whole.
 */
export function prune(plan: LoweredPlan, steps: readonly LoweredStep[], keepsAll: boolean): LoweredStep[] {
  const isAllSeen = keepsAll || !!plan.glueCode || mayReplan(plan.flow);
  const needs = new Map<string, Need>();
  const edges = new Map<string, number>();
  const pruned = steps.toReversed().map((lowered) => {
    const { id, output, cast, forEach, type } = lowered.step;
    // A table may also be printed, cast, or used as a value in LTP.
    const isTakenWhole =
      isAllSeen ||
      cast ||
      forEach ||
      type !== 'DataFrame' ||
      (plan.consumers.get(id) ?? 0) > (edges.get(id) ?? 0) ||
      plan.endings.some(({ name }) => name === output);
    const pruner = new Pruner();
    const relation = pruner.prune(
      lowered.relation,
      merged(needs.get(id) ?? NOTHING, isTakenWhole ? EVERYTHING : NOTHING),
    );
    lowered.sources.forEach((sources, index) => {
      for (const source of sources) {
        needs.set(source, merged(needs.get(source) ?? NOTHING, pruner.inputs[index] ?? NOTHING));
        edges.set(source, (edges.get(source) ?? 0) + 1);
      }
    });
    return { ...lowered, relation };
  });
  return pruned.reverse();
}
