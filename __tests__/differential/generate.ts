import * as fc from 'fast-check';
import { call, constant, EXACT, Formulas, namesOf, NUMBERS, ORDERED, type Reach } from './generate-formula.js';
import { csvOf, Dice, INPUT, type Kind, type Kinds, sampleFrom, type Table, tableFrom, VALUES } from './tables.js';

export interface Step {
  id: string;
  type: string;
  params: Record<string, any>;
  inputs: string[];
  /** The columns that later steps may use. A Pivot without `names` has others too. */
  kinds: Kinds;
}

/** A plan with its inputs. It knows nothing of the engine that will run it. */
export interface Trial {
  steps: Step[];
  tables: Record<string, Table>;
  /** Otherwise only decimals are declared, and the kinds of numbers depend on the rows. */
  isDeclared: boolean;
  /** The inputs that the plan is compiled with, if they are another day's. */
  samples?: Record<string, Table>;
}

const only = (kinds: Kinds, names: string[]) => Object.fromEntries(names.map((name) => [name, kinds[name]]));
const without = (kinds: Kinds, names: string[]) =>
  Object.fromEntries(Object.entries(kinds).filter(([name]) => !names.includes(name)));
const typeOf = (kind: Kind) => (kind === 'decimal' ? 'decimal(2)' : kind);

class Generator implements Trial {
  readonly steps: Step[] = [];
  readonly tables: Record<string, Table> = {};
  readonly isDeclared: boolean;
  readonly samples?: Record<string, Table>;
  private names = 0;

  constructor(private readonly dice: Dice) {
    this.isDeclared = dice.oneIn(2);
    const first = this.grown(this.read(), dice.below(3));
    const last = this.grown(dice.oneIn(2) ? this.combined(first) : first, 1 + dice.below(3));
    // A second output needs columns and an order that the first may not.
    for (const step of new Set([last, dice.oneIn(4) ? dice.pick(this.steps) : last]))
      this.add('CSVExporter', { output_path: `${step.id}.out.csv` }, [step]);
    if (!this.isDeclared && dice.oneIn(2))
      this.samples = Object.fromEntries(Object.keys(this.tables).map((name) => [name, sampleFrom(dice)]));
  }

  private fresh = () => `c${++this.names}`;
  private formula = ({ kinds }: Step, kind: Kind, reach: Reach) => new Formulas(this.dice, kinds, reach).of(kind);
  private keys = ({ kinds }: Step, most = 2) => this.dice.some(namesOf(kinds, ...EXACT), most);
  private grouping = (step: Step) => (this.dice.oneIn(3) ? {} : { group_by: this.keys(step) });
  private anyKind = () => this.dice.pick<Kind>([...EXACT, 'int', 'inexact']);
  private directions = (names: string[]) => names.map(() => this.dice.oneIn(2));

  private add(type: string, params: object, inputs: Step[], kinds = inputs[0].kinds): Step {
    const step = { id: `s${this.steps.length + 1}`, type, params, inputs: inputs.map(({ id }) => id), kinds };
    this.steps.push(step);
    return step;
  }

  private read(): Step {
    const file_path = `in${this.steps.length + 1}.csv`;
    this.tables[file_path] = tableFrom(this.dice);
    const declared = this.isDeclared ? Object.keys(INPUT) : namesOf(INPUT, 'decimal');
    const columns = Object.fromEntries(declared.map((name) => [name, typeOf(INPUT[name])]));
    return this.add('CSVParser', { file_path, columns }, [], INPUT);
  }

  private grown(step: Step, times: number): Step {
    if (times === 0) return step;
    const { filtered, calculated, aggregated, thinned, reshaped } = this;
    const way = this.dice.pick([filtered, calculated, calculated, aggregated, thinned, thinned, thinned, reshaped]);
    return this.grown(way.call(this, step), times - 1);
  }

  private filtered(step: Step): Step {
    const reach = this.dice.oneIn(3) ? 'aggregate' : 'row';
    const condition = this.formula(step, 'bool', reach);
    const groups = /\b(mean|sum|min|max|first|last|mode|any|all|count\w*)\(/.test(condition.toJSON());
    return this.add('DataFilter', { condition, ...(groups && this.grouping(step)) }, [step]);
  }

  private calculated(step: Step): Step {
    const [order_by, grouping] = [this.dice.oneIn(3) ? [] : this.keys(step), this.grouping(step)];
    const frame = { ...grouping, ...(order_by.length > 0 && { order_by, ascending: this.directions(order_by) }) };
    const [kinds, columns] = [{ ...step.kinds }, {} as Step['params']];
    for (let count = 1 + this.dice.below(3); count > 0; count--) {
      const kind = this.anyKind();
      const taken = [...order_by, ...(grouping.group_by ?? []), ...Object.keys(columns)];
      const name = (this.dice.oneIn(3) && this.dice.some(namesOf(without(kinds, taken), kind), 1)[0]) || this.fresh();
      columns[name] = this.formula({ ...step, kinds }, kind, 'window');
      kinds[name] = kind;
    }
    return this.add('ColumnCalculator', { columns, ...frame }, [step], kinds);
  }

  private aggregated(step: Step): Step {
    const group_by = this.dice.oneIn(5) ? [] : this.keys(step);
    const kinds = only(step.kinds, group_by);
    const columns = this.dice.some(namesOf(without(step.kinds, group_by), ...NUMBERS), 3);
    if (columns.length > 0 && this.dice.oneIn(4)) {
      const params = { group_by, columns, agg_func: this.dice.pick(['sum', 'min', 'max', 'first', 'last']) };
      return this.add('Aggregator', params, [step], only(step.kinds, [...group_by, ...columns]));
    }
    const aggregates: Step['params'] = {};
    for (const kind of [this.dice.pick(EXACT), this.anyKind(), this.anyKind()]) {
      const name = this.fresh();
      [aggregates[name], kinds[name]] = [this.formula(step, kind, 'group'), kind];
    }
    return this.add('Aggregator', { group_by, aggregates }, [step], kinds);
  }

  /** The steps that sort, pick or fill what is there. */
  private thinned(step: Step): Step {
    const { either, pick, oneIn, below } = this.dice;
    const add = (type: string, params: object, kinds?: Kinds) => () => this.add(type, params, [step], kinds);
    const [by, columns, grouping] = [this.keys(step), this.keys(step), this.grouping(step)];
    const order = { by, ascending: this.directions(by) };
    const [[name], renamed] = [columns, this.fresh()];
    const kind = step.kinds[name];
    const cast = NUMBERS.includes(kind) ? pick<Kind>([kind === 'int' ? 'float' : 'int', 'decimal', 'decimal']) : kind;
    const kept = this.keys(step, 6);
    const filled = columns.filter((one) => !grouping.group_by?.includes(one));
    return either(
      add('DataSorter', order),
      add('DataSorter', order),
      add('TopN', { count: below(5), ...grouping, ...(!oneIn(4) && { ...order, ties: oneIn(2) }) }),
      add('DataDeduplicator', { subset: columns, keep: pick(['first', 'last', 'none']) }),
      add('DataDeduplicator', { subset: columns, keep: pick(['first', 'last']), order_by: by }),
      () => this.add('DataDeduplicator', {}, [add('ColumnSelector', { columns: kept }, only(step.kinds, kept))()]),
      add('NullHandler', { strategy: 'drop', columns }),
      add('NullHandler', { strategy: 'fill', value: { [name]: pick(VALUES[kind as 'int']) } }),
      add('NullHandler', {
        strategy: pick(['fill_down', 'fill_up']),
        ...(filled.length > 0 ? { columns: filled, ...grouping } : { columns }),
      }),
      add('TypeCaster', { mapping: { [name]: typeOf(cast) } }, { ...step.kinds, [name]: cast }),
      add(
        'DataTransformer',
        { operations: { rename: { [name]: renamed } } },
        { ...without(step.kinds, [name]), [renamed]: kind },
      ),
    );
  }

  private reshaped(step: Step): Step {
    const { oneIn, pick } = this.dice;
    const [value] = this.keys(step, 1);
    const kind = step.kinds[value];
    const [names_to, values_to] = [this.fresh(), this.fresh()];
    const turned: Kinds = { [names_to]: 'str', [values_to]: kind };
    if (oneIn(2)) {
      const columns = this.dice.some(namesOf(step.kinds, kind), 3);
      const kinds = { ...without(step.kinds, columns), ...turned };
      return this.add('Unpivot', { columns, names_to, values_to }, [step], kinds);
    }
    const [label, ...names] = Array.from({ length: 4 }, this.fresh);
    const columns = { [label]: call('if', this.formula(step, 'bool', 'row'), constant(names[2]), constant(names[0])) };
    const labelled = this.add('ColumnCalculator', { columns }, [step], { ...step.kinds, [label]: 'str' });
    const funcs = ['first', 'last', ...(kind === 'bool' ? [] : ['max']), ...(NUMBERS.includes(kind) ? ['sum'] : [])];
    const group_by = this.keys(step);
    const params = { group_by, names_from: label, values_from: value, ...(!oneIn(8) && { agg_func: pick(funcs) }) };
    const kinds = only(step.kinds, group_by);
    if (oneIn(3)) return this.add('Pivot', params, [labelled], kinds);
    const cells = Object.fromEntries(names.map((name) => [name, kind]));
    return this.add('Pivot', { ...params, names }, [labelled], { ...kinds, ...cells });
  }

  /** A join or a union, with another file or with a branch of the same rows. */
  private combined(left: Step): Step {
    const { either, oneIn, pick, below } = this.dice;
    if (oneIn(4)) {
      const right = oneIn(2) ? this.filtered(left) : this.grown(this.read(), below(2));
      if (Object.entries(right.kinds).some(([name, kind]) => (left.kinds[name] ?? kind) !== kind))
        return this.joined(left, right, 'inner');
      const source = oneIn(2) && this.fresh();
      const kinds: Kinds = { ...left.kinds, ...right.kinds, ...(source && { [source]: 'str' }) };
      return this.add(
        'DataUnion',
        { allow_missing: true, ...(source && { source_column: source }) },
        [left, right],
        kinds,
      );
    }
    const right = either(
      () => this.grown(this.read(), below(2)),
      () => this.aggregated(oneIn(2) ? left : this.read()),
      () => this.grown(left, 1),
    );
    return this.joined(left, right, pick(['inner', 'left', 'right', 'outer', 'full', 'semi', 'anti', 'cross']));
  }

  private joined(left: Step, right: Step, wanted: string): Step {
    const [left_on, right_on] = [[], []] as string[][];
    const keepsLeftKey = !['right', 'outer', 'full'].includes(wanted);
    // An undeclared date is text as a key, and a computed one is not.
    const usable = ORDERED.filter((kind) => this.isDeclared || kind !== 'date');
    for (const name of wanted === 'cross' ? [] : this.dice.some(namesOf(left.kinds, ...usable), 2)) {
      const kind = left.kinds[name];
      const kinds = keepsLeftKey && NUMBERS.includes(kind) ? NUMBERS : [kind];
      for (const other of this.dice.some(namesOf(without(right.kinds, right_on), ...kinds), 1)) {
        left_on.push(name);
        right_on.push(other);
      }
    }
    const [how, suffix] = [left_on.length > 0 ? wanted : 'cross', `_${this.fresh()}`];
    const keys = String(left_on) === String(right_on) ? { on: left_on } : { left_on, right_on };
    const relationship = this.dice.oneIn(5) ? {} : { relationship: 'many_to_many' };
    const added = Object.entries(how === 'semi' || how === 'anti' ? {} : without(right.kinds, right_on));
    const kinds = Object.fromEntries(added.map(([name, kind]) => [name in left.kinds ? name + suffix : name, kind]));
    const params = { how, suffix, ...(how !== 'cross' && { ...keys, ...relationship }) };
    return this.add('DataFrameJoin', params, [left, right], { ...left.kinds, ...kinds });
  }
}

export const trials: fc.Arbitrary<Trial> = fc
  .noShrink(fc.iterator(fc.noBias(fc.nat()), { minLength: Infinity }))
  .map((numbers) => new Generator(new Dice((limit) => numbers.next().value % limit)));

export function planOf({ steps }: Trial) {
  return {
    nodes: steps.map(({ id, type, params }) => ({ id, type, params })),
    edges: steps.flatMap(({ id, inputs }) => inputs.map((input) => [input, id])),
  };
}

export const filesOf = (tables: Trial['tables']) =>
  Object.fromEntries(Object.entries(tables).map(([name, table]) => [name, csvOf(table)]));
