import type { Argument } from '../../plan/checked-plan.js';
import { type Code, prefixed } from '../../plan/layout.js';
import type { Bound, Call, Match, Relation, RelationOf, Rule, SortKey } from '../../relations/relation.js';
import { columnsIn, type Conversion, type Named, type RowCheck, type Scalar, scopeOf } from '../../relations/scalar.js';
import { KEYWORDS, pyCall, pyDict, pyList, pyString } from '../python.js';
import { pyBool, type ScalarPrinter } from './print-scalar.js';

/** What the printer of a step lends to the printer of its relations. */
export interface Surroundings {
  readonly scalars: ScalarPrinter;
  /** The Python names of the step's inputs. */
  readonly inputs: readonly string[];
  argument(argument: Argument): Code;
  /** The Python name of a node's function. */
  callee(call: Call): string;
}

const names = (all: readonly string[]): Code => pyList(all.map(pyString));
const isKeyword = (name: string): boolean =>
  /^[A-Za-z_]\w*$/.test(name) && !KEYWORDS.has(name) && !/^(self|None|True|False|__debug__)$/.test(name);

/** Keyword arguments, but for those that have no value. */
function options(all: Readonly<Record<string, Code | false | undefined>>): Code[] {
  return Object.entries(all).flatMap(([name, value]) => (value ? [prefixed(`${name}=`, value)] : []));
}

/** Spells a step's relations as one chain of Polars methods. */
export class RelationPrinter {
  private readonly scalars: ScalarPrinter;

  constructor(private readonly around: Surroundings) {
    this.scalars = around.scalars;
  }

  private pipe(helper: string, ...items: Code[]): Code {
    return pyCall('.pipe', [this.scalars.support(helper), ...items]);
  }

  private columns(all: readonly string[]): string[] {
    return all.map((name) => this.scalars.name(name));
  }

  conversions(all: Named<Conversion>): Code {
    return pyDict(all.map(([name, conversion]) => [name, this.scalars.conversion(conversion)]));
  }

  /** The parameters of a call, by keyword. */
  parameters(call: RelationOf<'scan' | 'write' | 'opaque'>): Code[] {
    const { only, keys, sampled, quarantine } = call.kind === 'scan' ? call : ({} as RelationOf<'scan'>);
    return [
      ...[...call.args].map(([name, argument]) => prefixed(`${name}=`, this.around.argument(argument))),
      ...options({
        columns: !!call.conversions?.length && this.conversions(call.conversions),
        sampled: !!sampled?.length && this.conversions(sampled),
        quarantine: quarantine?.write && this.lambda(quarantine.write),
        only: only && names(only),
        keys: keys && names(keys),
      }),
    ];
  }

  private values(values: Named, keys: readonly string[] = [], mayBeKeywords = true): string[] {
    const asKeywords = mayBeKeywords && values.every(([name]) => isKeyword(name));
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

  private check({ failed, culprit, subject, problem, isNative }: RowCheck): Code {
    const parts = [this.scalars.expression(failed), this.scalars.expression(culprit), pyString(subject)];
    if (isNative) return pyCall(this.scalars.support('checks.Overflow'), parts);
    return pyCall(this.scalars.support('checks.Check'), [
      ...parts,
      typeof problem === 'string' ? pyString(problem) : `${this.scalars.conversion(problem)}.problem`,
    ]);
  }

  /** A relation over a table that is given later. */
  private lambda(relation: Relation): Code {
    return prefixed('lambda rows: ', new RelationPrinter({ ...this.around, inputs: ['rows'] }).print(relation));
  }

  private rule(rule: Rule): Code {
    switch (rule.kind) {
      case 'orderable':
        return this.pipe(
          'ordering.orderable',
          ...rule.values.map(([name, value]) => `(${pyString(name)}, ${this.scalars.expression(value)})`),
        );
      case 'height':
        return this.pipe(
          'rows.require_height',
          ...options({ least: rule.least?.toString(), most: rule.most?.toString() }),
        );
      case 'derived':
        return this.pipe(
          rule.relation.kind === 'write' ? 'bad_rows.set_aside' : 'rows.verified',
          this.lambda(rule.relation),
        );
      case 'tally':
        return this.pipe(
          'bad_rows.tallied',
          pyDict(rule.flags.map(([flag, reason]) => [flag, pyString(reason)])),
          pyString(rule.action),
          ...options({ most_share: rule.mostShare && this.around.argument(rule.mostShare) }),
        );
      case 'question':
        return this.pipe('rows.observed', pyString(rule.key), this.scalars.expression(rule.value));
    }
  }

  private blanks({ strategy, names: chosen, keys, value }: RelationOf<'blanks'>): Code {
    const columns = chosen && this.columns(chosen);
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
      columns ? chosen.map((name) => this.scalars.column(name) + fill) : [`pl.all()${fill}`],
    );
  }

  private match({ whole, bounds, test, isNearest }: Match): Code {
    const bound = ({ ours, sign, theirs, subjects, unless }: Bound): Code =>
      pyCall(this.scalars.support('matching.Bound'), [
        ...[ours, sign, theirs].map(pyString),
        pyCall('', subjects.map(pyString)),
        ...options({ unless: unless && pyString(unless) }),
      ]);
    return pyCall(
      this.scalars.support('matching.Match'),
      options({
        reads: names(columnsIn([whole.condition])),
        bounds: bounds.length > 0 && pyList(bounds.map(bound)),
        test: test && this.lambda(test),
        nearest: isNearest && 'True',
      }),
    );
  }

  private join({ right, how, keys, match, relationship, suffix, claimed, isUnordered }: RelationOf<'join'>): Code {
    const [ours, theirs] = [keys.map(([name]) => name), keys.map(([, name]) => name)];
    return this.pipe(
      'join.joined',
      this.print(right),
      ...options({
        how: pyString(how === 'outer' ? 'full' : how),
        on: keys.length > 0 && names(ours),
        right_on: keys.some(([one, other]) => one !== other) && names(theirs),
        match: match && this.match(match),
        relationship: relationship && pyString(relationship),
        suffix: suffix !== '_right' && pyString(suffix),
        claimed: !!claimed?.length && names(claimed),
        ordered: isUnordered && 'False',
      }),
    );
  }

  private methods(relation: Extract<Relation, { input: Relation }>): Code | Code[] {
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
      case 'conform':
        return this.pipe(
          'convert.as_declared',
          this.conversions(relation.conversions),
          ...options({ subject: relation.subject !== undefined && pyString(relation.subject) }),
        );
      case 'drop': {
        const isPlain = relation.names.every((name) => !/^[*^]/.test(name));
        const all = relation.names.map(pyString);
        if (isPlain) return pyCall('.drop', [...all, ...options({ strict: relation.isLax && 'False' })]);
        return pyCall('.drop', [
          pyCall('pl.selectors.by_name', [...all, ...options({ require_all: relation.isLax && 'False' })]),
        ]);
      }
      case 'rename':
        return pyCall('.rename', [
          pyDict(relation.names.map(([from, to]) => [from, pyString(to)])),
          ...options({ strict: relation.isLax && 'False' }),
        ]);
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
      case 'join':
        return this.join(relation);
      case 'explode': {
        const lists = relation.names.some((name) => /^[*^]/.test(name))
          ? [pyCall('pl.selectors.by_name', relation.names.map(pyString))]
          : relation.names.map(pyString);
        const rows = pyCall('.explode', [...lists, `empty_as_null=${pyBool(relation.keepsEmpty)}`]);
        return relation.isFound ? [rows, this.pipe('foreign.in_plan_types')] : rows;
      }
      case 'across':
        return this.pipe(
          'reshape.across',
          this.lambda(relation.known),
          this.lambda(relation.other),
          ...options({
            keys: names(relation.keys),
            known: names([...relation.input.columns.keys()]),
            gives: names([...relation.known.columns.keys()]),
            stand_in: pyString(relation.standIn),
          }),
        );
      case 'unpivot':
        return this.pipe(
          'reshape.unpivoted',
          ...options({
            [relation.keeps ? 'keep' : 'columns']: names(relation.names),
            names_to: pyString(relation.namesTo),
            values_to: pyString(relation.valuesTo),
          }),
        );
      case 'pivot':
        return this.pipe(
          'reshape.pivoted',
          ...options({
            keys: names(relation.keys),
            names_from: pyString(relation.namesFrom),
            values_from: pyString(relation.valuesFrom),
            names: relation.names && names(relation.names),
          }),
        );
      case 'assert':
        return this.pipe(
          'checks.require',
          ...relation.checks.map((check) => this.check(check)),
          ...options({ ordered: relation.isUnordered && 'False', counts_from: relation.isCounted && '1' }),
        );
      case 'verify':
        return this.rule(relation.rule);
      case 'settle':
        return this.pipe('run.settle');
    }
  }

  private start(relation: Exclude<Relation, { input: Relation }>): Code {
    if (relation.kind === 'input') return this.around.inputs[relation.index]!;
    const inputs = relation.inputs.map((input) => this.print(input));
    if (relation.kind !== 'union')
      return pyCall(this.around.callee(relation), [...inputs, ...this.parameters(relation)]);
    const labelled = inputs.map((input, index) => pyCall('', [pyString(relation.labels[index]!), input]));
    const label = relation.labelColumn === undefined ? 'None' : pyString(relation.labelColumn);
    return pyCall(this.scalars.support('union.stack'), [
      pyList(labelled),
      `source_column=${label}`,
      `allow_missing=${pyBool(relation.allowsMissing)}`,
    ]);
  }

  print(root: Relation): Code {
    const links: Code[][] = [];
    let relation = root;
    for (; 'input' in relation; relation = relation.input) links.push([this.methods(relation)].flat());
    const methods = links.reverse().flat();
    return methods.length > 0
      ? { open: '', items: [this.start(relation), ...methods], close: '', isChain: true }
      : this.start(relation);
  }
}
