import type { LoweredPlan } from '../relations/lowered-plan.js';
import { inputsOf, type Origin, type Relation, type RelationOf } from '../relations/relation.js';
import { columnsIn, type Scalar, scalarsIn } from '../relations/scalar.js';

/** A column of an input. `step` reads it, and `*` stands for what a query does not tell. */
export interface SourceColumn {
  readonly step: string;
  /** Of a database. */
  readonly table?: string;
  readonly column: string;
}

/** Where a column's values come from. What only picks or orders its rows is no source. */
export interface Lineage {
  readonly sources: readonly SourceColumn[];
  /** Each value is one of a source's, though perhaps read as another type. */
  readonly isCopy: boolean;
  /** Own code or a model lies in between, so there may be other sources. */
  readonly isHidden: boolean;
  /** The last formulas that made it, if any did. There are several only after a union or the like. */
  readonly formulas?: readonly Formula[];
  /** The steps that did more than carry it along, earlier ones first. */
  readonly makers?: readonly Maker[];
}

export interface Maker {
  readonly step: string;
  readonly how: 'computed' | 'renamed' | 'queried' | 'hidden';
  /** The column that it gives, and what went into that. */
  readonly column: string;
  readonly sources: readonly SourceColumn[];
}

export interface Formula {
  readonly scalar: Scalar;
  /** The table whose columns it names. */
  readonly input: Relation;
  /** The columns that its aggregate or window is grouped by. */
  readonly keys?: readonly string[];
}

export interface Origins {
  (step: string, column: string): Lineage;
  /** The same for any relation within a step. */
  within(relation: Relation, column: string): Lineage;
  /** The same for a column of a table that a query reads. */
  stored(query: string, origin: Origin): Lineage;
}

const NOTHING: Lineage = { sources: [], isCopy: true, isHidden: false };

function merged(all: readonly Lineage[]): Lineage {
  const sources = all.flatMap((one) => one.sources);
  return {
    sources: [...new Map(sources.map((one) => [JSON.stringify([one.step, one.table, one.column]), one])).values()],
    isCopy: all.every(({ isCopy }) => isCopy),
    isHidden: all.some(({ isHidden }) => isHidden),
    formulas: [...new Set(all.flatMap(({ formulas = [] }) => formulas))],
    makers: [...new Set(all.flatMap(({ makers = [] }) => makers))],
  };
}

function made(how: Maker['how'], { step }: Relation, column: string, lineage: Lineage): Lineage {
  return { ...lineage, makers: [...(lineage.makers ?? []), { step, how, column, sources: lineage.sources }] };
}

const computed = (all: readonly Lineage[]): Lineage => ({ ...merged(all), isCopy: false });
const mayHave = ({ columns, openSince, isSampled }: Relation, name: string): boolean =>
  columns.has(name) || (openSince !== undefined && !isSampled);

class Tracer {
  private readonly steps;
  private readonly known = new Map<Relation, Map<string, Lineage>>();

  constructor({ lowered }: Pick<LoweredPlan, 'lowered'>) {
    this.steps = new Map(lowered.map((one) => [one.step.id, one]));
  }

  ofStep(id: string, name: string): Lineage {
    const relation = this.steps.get(id)?.relation;
    return relation ? this.of(relation, name) : NOTHING;
  }

  of(relation: Relation, name: string): Lineage {
    const known = this.known.get(relation) ?? new Map<string, Lineage>();
    this.known.set(relation, known);
    if (!known.has(name)) {
      // A loop may lead back here.
      known.set(name, NOTHING);
      known.set(name, this.traced(relation, name));
    }
    return known.get(name)!;
  }

  private ofFormula(relation: Relation, column: string, formula: Formula): Lineage {
    const { input, scalar } = formula;
    const parts = columnsIn([scalar]).map((name) => this.of(input, name));
    const isCopy = [...scalarsIn([scalar])].every(({ kind }) => ['column', 'parse', 'conform'].includes(kind));
    if (!isCopy) return made('computed', relation, column, { ...computed(parts), formulas: [formula] });
    return columnsIn([scalar]).includes(column) ? merged(parts) : made('renamed', relation, column, merged(parts));
  }

  private ofAll(relation: Relation): Lineage[] {
    return [...relation.columns.keys()].map((name) => this.of(relation, name));
  }

  /** A table that the plan wrote leads on to what was written. Its database may spell a name in another case. */
  ofStored(query: string, { table, column, step, isComputed }: Origin): Lineage {
    const writer = step === undefined ? undefined : this.steps.get(step)?.relation;
    const [written] = writer ? inputsOf(writer) : [];
    if (!written)
      return { ...NOTHING, sources: [{ step: query, table, column }], isCopy: !isComputed && column !== '*' };
    if (column === '*') return computed(this.ofAll(written));
    const alike = [...written.columns.keys()].find((one) => one.toLowerCase() === column.toLowerCase());
    const found = this.of(written, written.columns.has(column) ? column : (alike ?? column));
    return isComputed ? computed([found]) : found;
  }

  private ofScan(scan: RelationOf<'scan'>, column: string): Lineage {
    const { origins, step } = scan;
    if (!origins) return { ...NOTHING, sources: [{ step, column }] };
    const parts = (origins.get(column) ?? [{ table: '*', column }]).map((one) => this.ofStored(step, one));
    return made('queried', scan, column, parts.length > 0 ? merged(parts) : computed([]));
  }

  private ofOpaque(opaque: RelationOf<'opaque'>, column: string): Lineage {
    const { inputs, passes, makes, isForeign, step } = opaque;
    const hidden = (lineage: Lineage): Lineage => made('hidden', opaque, column, { ...lineage, isHidden: true });
    const [first] = inputs;
    const read = { ...NOTHING, sources: [{ step, column }] };
    if (!first) return isForeign ? hidden(read) : read;
    if (!passes || makes?.includes(column) || !mayHave(first, column))
      return hidden(computed(inputs.flatMap((input) => this.ofAll(input))));
    const passed = this.of(first, column);
    return isForeign ? hidden({ ...passed, isCopy: false }) : passed;
  }

  private ofJoin({ input, right, how, keys }: RelationOf<'join'>, name: string): Lineage {
    const [, theirs] = keys.find(([ours]) => ours === name) ?? [];
    if (theirs !== undefined) {
      const isOfBoth = how === 'right' || how === 'outer';
      return merged([this.of(input, name), ...(isOfBoth ? [this.of(right, theirs)] : [])]);
    }
    if (how === 'semi' || how === 'anti' || input.columns.has(name)) return this.of(input, name);
    if (right.columns.has(name)) return this.of(right, name);
    return merged([input, right].filter((side) => mayHave(side, name)).map((side) => this.of(side, name)));
  }

  private traced(relation: Relation, name: string): Lineage {
    const computedOf = (...parts: Lineage[]): Lineage => made('computed', relation, name, computed(parts));
    switch (relation.kind) {
      case 'input':
        return merged(
          (this.steps.get(relation.step)?.sources[relation.index] ?? []).map((id) => this.ofStep(id, name)),
        );
      case 'scan':
        return this.ofScan(relation, name);
      case 'opaque':
        return this.ofOpaque(relation, name);
      case 'write':
        return relation.inputs[0] ? this.of(relation.inputs[0], name) : NOTHING;
      case 'project':
      case 'window':
      case 'aggregate': {
        const [, scalar] = relation.values.find(([one]) => one === name) ?? [];
        const [input, keys] = [relation.input, 'keys' in relation ? relation.keys : undefined];
        return scalar ? this.ofFormula(relation, name, { scalar, input, keys }) : this.of(input, name);
      }
      case 'rename': {
        const [before = name] = relation.names.find(([, after]) => after === name) ?? [];
        const found = this.of(relation.input, before);
        return before === name ? found : made('renamed', relation, name, found);
      }
      case 'blanks': {
        const isFilled = relation.strategy === 'fill' && (relation.names?.includes(name) ?? true);
        return isFilled ? computedOf(this.of(relation.input, name)) : this.of(relation.input, name);
      }
      case 'join':
        return this.ofJoin(relation, name);
      case 'union':
        return name === relation.labelColumn
          ? computedOf()
          : merged(relation.inputs.filter((one) => mayHave(one, name)).map((one) => this.of(one, name)));
      case 'explode': {
        const list = relation.names.find((one) => name === one || name.startsWith(`${one}.`));
        return list === undefined ? this.of(relation.input, name) : computedOf(this.of(relation.input, list));
      }
      case 'unpivot': {
        const { input, names, keeps, namesTo, valuesTo } = relation;
        if (name !== valuesTo) return name === namesTo ? computedOf() : this.of(input, name);
        const turned = keeps ? [...input.columns.keys()].filter((one) => !names.includes(one)) : names;
        return made('renamed', relation, name, merged(turned.map((one) => this.of(input, one))));
      }
      case 'pivot':
        return relation.keys.includes(name)
          ? this.of(relation.input, name)
          : made('renamed', relation, name, this.of(relation.input, relation.valuesFrom));
      case 'across':
        return relation.known.columns.has(name)
          ? this.of(relation.known, name)
          : computedOf(this.of(relation.input, name));
      case 'conform':
      case 'drop':
      case 'filter':
      case 'distinct':
      case 'sort':
      case 'limit':
      case 'assert':
      case 'verify':
      case 'settle':
        return this.of(relation.input, name);
    }
  }
}

/** Traces any column of any step back to the inputs' columns, through queries too. */
export function originsOf(plan: Pick<LoweredPlan, 'lowered'>): Origins {
  const tracer = new Tracer(plan);
  return Object.assign((step: string, column: string) => tracer.ofStep(step, column), {
    within: (relation: Relation, column: string) => tracer.of(relation, column),
    stored: (query: string, origin: Origin) => tracer.ofStored(query, origin),
  });
}
