import type { Argument } from '../plan/checked-plan.js';
import { type Code, prefixed } from '../plan/layout.js';
import type { Bound, Match, Relation, RelationOf, Rule } from '../relations/relation.js';
import { columnsIn, type Conversion, type Named, type RowCheck } from '../relations/scalar.js';
import { pyBool, pyCall, pyDict, pyList, pyString, type Use } from './python.js';
import type { ScalarPrinter } from './print-scalar.js';

export type Calling = RelationOf<'scan' | 'write' | 'opaque'>;

/** What the printer of a step lends to the printer of its relations. */
export interface Surroundings {
  readonly use: Use;
  /** The Python names of the step's inputs. */
  readonly inputs: readonly string[];
  readonly argument: (argument: Argument) => Code;
  /** The Python name of a node's function. */
  callee(call: Calling): string;
}

export const names = (all: readonly string[]): Code => pyList(all.map(pyString));
/** Keyword arguments, but for those that have no value. */
export function options(all: Readonly<Record<string, Code | false | undefined>>): Code[] {
  return Object.entries(all).flatMap(([name, value]) => (value ? [prefixed(`${name}=`, value)] : []));
}

/** The relations that each engine spells in its own methods. Both spell all others alike. */
export type Native = RelationOf<
  'project' | 'window' | 'aggregate' | 'drop' | 'filter' | 'blanks' | 'distinct' | 'sort' | 'limit' | 'explode'
>;

/** Spells a step's relations as one chain of methods. */
export abstract class RelationPrinter {
  protected abstract readonly scalars: ScalarPrinter;

  constructor(protected readonly around: Surroundings) {}

  protected abstract native(relation: Native): Code | Code[];

  /** The same engine's printer, for other inputs. */
  protected abstract within(around: Surroundings): RelationPrinter;

  protected pipe(helper: string, ...items: Code[]): Code {
    return pyCall('.pipe', [this.scalars.support(helper), ...items]);
  }

  conversions(all: Named<Conversion>): Code {
    return pyDict(all.map(([name, conversion]) => [name, this.scalars.conversion(conversion)]));
  }

  /** The parameters of a call, by keyword. */
  parameters(call: Calling): Code[] {
    const { only, keys, sampled, quarantine, increment } = call.kind === 'scan' ? call : ({} as RelationOf<'scan'>);
    return [
      ...[...call.args].map(([name, argument]) => prefixed(`${name}=`, this.around.argument(argument))),
      ...options({
        columns: !!call.conversions?.length && this.conversions(call.conversions),
        sampled: !!sampled?.length && this.conversions(sampled),
        quarantine: quarantine?.write && this.lambda(quarantine.write),
        is_incremental: quarantine?.write && increment && 'True',
        only: only && names(only),
        keys: keys && names(keys),
      }),
    ];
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
    return prefixed('lambda rows: ', this.within({ ...this.around, inputs: ['rows'] }).print(relation));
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
          ...options({
            most_share: rule.mostShare && this.around.argument(rule.mostShare),
            is_incremental: rule.isIncremental && 'True',
          }),
        );
      case 'question':
        return this.pipe('rows.observed', pyString(rule.key), this.scalars.expression(rule.value));
    }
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
      case 'conform':
        return this.pipe(
          'convert.as_declared',
          this.conversions(relation.conversions),
          ...options({ subject: relation.subject !== undefined && pyString(relation.subject) }),
        );
      case 'rename':
        return pyCall('.rename', [
          pyDict(relation.names.map(([from, to]) => [from, pyString(to)])),
          ...options({ strict: relation.isLax && 'False' }),
        ]);
      case 'join':
        return this.join(relation);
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
      default:
        return this.native(relation);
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
