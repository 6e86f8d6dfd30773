import type { Formula } from '../lineage/origins.js';
import type { Relation } from '../relations/relation.js';
import { argumentsOf, columnsIn, type Scalar, scalarsIn, scopeOf } from '../relations/scalar.js';
import { cellOf, type Dataset, type Field, type Row } from './dataset.js';
import { type Aim, startOf, withCell, withNumber } from './edits.js';
import { constantOf, edgesOf, Estimate } from './estimate.js';
import { groupAims, type Grouping, halfwayAims, sizeAims } from './group-aims.js';
import type { Part } from './parts.js';
import { quantityOf } from './spelling.js';
import { aimAt, awkwardAim, blankAim, constantAim, fragmentAim, lengthAim, wordAim } from './value-aims.js';

const COMPARES = /^\$0 [=!<>]=? #1$|\.is_in\(|lesser|greater|\.clip\(/;
const ROUNDS = /round|\.floor\(|\.ceil\(/;
const MEASURES_TEXT = /len_chars|\.str\.(head|tail|slice|pad_|zfill)/;
/** Of a long list or a wide formula, so many constants and fields are tried. */
const MOST = 12;
const MIXES = 8;

const spellingOf = (scalar: Scalar): string => (scalar.kind === 'call' ? scalar.operation.polars : '');
const isConstant = (scalar: Scalar): boolean =>
  columnsIn([scalar]).length === 0 && ![...scalarsIn([scalar])].some(scopeOf);
const constantIn = (scalar: Scalar): string | undefined =>
  constantOf(scalar) ?? (isConstant(scalar) ? constantOf(argumentsOf(scalar)[0]) : undefined);

/** Finds the rows that a formula's comparisons, constants, roundings and aggregates call for. */
export class FormulaAims {
  private readonly input: Relation;

  constructor(
    private readonly data: Dataset,
    private readonly part: Part,
  ) {
    this.input = 'input' in part.relation ? part.relation.input : part.relation;
  }

  private fieldsOfColumns(names: readonly string[], input = this.input): Field[] {
    return this.data.fieldsOf(names.flatMap((name) => this.part.origins.within(input, name).sources));
  }

  private fieldsOf(...scalars: Scalar[]): Field[] {
    return this.fieldsOfColumns(columnsIn(scalars)).slice(0, MOST);
  }

  /** The scalar, and the formulas of the columns that it rests on. */
  private formulasUnder(scalar: Scalar): Formula[] {
    const all = new Set<Formula>([{ scalar, input: this.input }]);
    for (const one of all)
      for (const name of columnsIn([one.scalar]))
        for (const formula of this.part.origins.within(one.input, name).formulas ?? []) all.add(formula);
    return [...all];
  }

  /** Rows in which `field` is moved until `scalar` meets a target, and passes it. */
  private solving(
    field: Field,
    scalar: Scalar,
    targets: (now: number) => readonly (Scalar | number)[],
    what: string,
  ): Aim {
    const { data, input, part } = this;
    return aimAt(field, ({ seed }) => {
      // With its other numbers at 1, a product or a ratio can meet any target exactly.
      const others = this.fieldsOf(scalar).filter((one) => one !== field && one.table === field.table);
      const plain = others
        .filter(({ spelling }) => spelling?.kind === 'number')
        .reduce((row, one) => withNumber(row, one, 1), seed);
      return [...new Set([seed, plain])].flatMap((row) => {
        const family = data.familyOf(row);
        const memberOf = ({ table }: Field): Row =>
          family.find((one) => one.table === table) ?? data.rows.find((one) => one.table === table) ?? row;
        const at = (x: number): Estimate =>
          new Estimate(data, part.origins, field, (one) => (one === field ? x : startOf(memberOf(one), one)));
        const start = startOf(row, field);
        const first = at(start);
        return targets(first.of(input, scalar)).flatMap((target) => {
          const gap = (x: number): number =>
            at(x).of(input, scalar) - (typeof target === 'number' ? target : at(x).of(input, target));
          const { unit, kind } = field.spelling!;
          const isExact = (x: number): boolean => Math.abs(gap(x)) < 1e-9;
          const edges = edgesOf(gap, start, unit);
          const finer =
            kind === 'number' && !edges.some(isExact)
              ? edgesOf(gap, start, unit / 1000)
                  .filter(isExact)
                  .slice(0, 1)
              : [];
          const goal =
            typeof target === 'number'
              ? String(Number(target.toPrecision(12)))
              : (constantIn(target) ?? columnsIn([target]).find((name) => !name.startsWith('_')) ?? 'its limit');
          return [...finer, ...edges].map((x) => {
            const side = isExact(x) ? 'exactly at' : gap(x) > 0 ? 'just above' : 'just below';
            const moved = [field, ...first.peers].reduce((made, one) => withNumber(made, one, x), row);
            return [{ ...moved, purpose: `to put ${what} ${side} ${goal}` }];
          });
        });
      });
    });
  }

  private nameOf(scalar: Scalar): string {
    return scalar.kind === 'column' && !scalar.name.startsWith('_') ? scalar.name : 'the computed value';
  }

  /** Puts the values of `other` into the fields: whole or, with `isPart`, within their text. */
  private borrowing(fields: readonly Field[], other: Scalar, isPart: boolean): Aim[] {
    const pairs = fields.flatMap((one) =>
      this.fieldsOf(other).flatMap((two) => (one === two ? [] : [[one, two] as const])),
    );
    return pairs.slice(0, MOST).map(([one, two]) =>
      aimAt(one, (material) => {
        const { seed, pick } = material;
        const partner = this.data.familyOf(seed).find(({ table }) => table === two.table);
        const cell = partner ? cellOf(partner, two) : two.values[pick(two.values.length)];
        if (!cell || one.spelling?.kind !== two.spelling?.kind) return [];
        const words = cell.split(/\s*[,;|]\s*/);
        const within = isPart ? fragmentAim(one, words[pick(words.length)]!).make(material) : [];
        return [[withCell(seed, one, cell, `${one.name} equals ${two.name}`)], ...within];
      }),
    );
  }

  private ofComparison(value: Scalar, other: Scalar): Aim[] {
    const fields = this.fieldsOf(value);
    const constant = constantIn(other);
    const formulas = this.formulasUnder(value);
    const inner = [...scalarsIn(formulas.map(({ scalar }) => scalar))];
    const lineages = columnsIn([value]).map((name) => this.part.origins.within(this.input, name));
    const isOfQuery = lineages.some((one) => !one.isCopy && !one.formulas?.length);
    const isCopy =
      !isOfQuery &&
      inner.every(
        (one) =>
          one.kind !== 'call' ||
          /^\$0\.cast\(pl\.(Float64|Decimal|Datetime|String)|date_text|rescaled|time_zone/.test(spellingOf(one)),
      );
    const solved = fields
      .filter(({ spelling }) => spelling && (constant === undefined || !isCopy))
      .map((field) => this.solving(field, value, () => [other], this.nameOf(value)));
    if (constant === undefined) return [...solved, ...this.borrowing(fields, other, !isCopy)];
    const size = quantityOf(constant) ?? NaN;
    const counted = formulas.filter(({ scalar }) => scopeOf(scalar) && scalar.type.type === 'int');
    return [
      ...counted.flatMap((formula) => sizeAims(this.data, this.groupingOf(formula), size)),
      ...(isOfQuery && fields.length === 0 ? sizeAims(this.data, { keys: [], measures: [] }, size) : []),
      ...solved,
      ...fields.map((field) => constantAim(field, constant)),
      ...(isCopy ? [] : fields.map((field) => wordAim(field, constant))),
      ...(isCopy || !Number.isNaN(size) ? [] : fields.map((field) => fragmentAim(field, constant))),
      ...(size < 1000 && inner.some((one) => spellingOf(one).includes('len_chars'))
        ? fields.map((field) => lengthAim(field, size))
        : []),
    ];
  }

  private groupingOf({ scalar, input, keys = [] }: Formula): Grouping {
    return { keys: this.fieldsOfColumns(keys, input), measures: this.fieldsOfColumns(columnsIn([scalar]), input) };
  }

  /** Half-way values with an even and an odd digit before them, since the ways of rounding differ on those. */
  private ofRounding(value: Scalar, places: number): Aim[] {
    const unit = 10 ** -places;
    const halves = (now: number): number[] => {
      const even = Math.floor(Math.abs(now || 0) / unit / 2) * 2;
      return [even + 0.5, even + 1.5, -even - 0.5, even + 0.26, even + 0.74].map((units) => units * unit);
    };
    const groups = this.formulasUnder(value).filter(({ scalar }) => scopeOf(scalar));
    const solved = this.fieldsOf(value)
      .filter(({ spelling }) => spelling?.kind === 'number')
      .map((field): Aim => {
        const aim = this.solving(field, value, halves, `${this.nameOf(value)}, before rounding,`);
        return {
          ...aim,
          make: (material) =>
            aim.make(material).filter(([row], index) => index < 2 || row?.purpose?.includes('exactly')),
        };
      });
    return [...solved, ...groups.flatMap((formula) => halfwayAims(this.data, this.groupingOf(formula), places))];
  }

  private ofCall(scalar: Scalar): Aim[] {
    const [first, ...rest] = argumentsOf(scalar);
    const spelling = spellingOf(scalar);
    if (!first) return [];
    if (COMPARES.test(spelling))
      return rest
        .slice(0, MOST)
        .flatMap((other) => [
          ...(isConstant(first) ? [] : this.ofComparison(first, other)),
          ...(isConstant(other) ? [] : this.ofComparison(other, first)),
        ]);
    if (ROUNDS.test(spelling)) return this.ofRounding(first, Number(constantOf(rest[0]) ?? 0));
    const constants = rest.slice(0, MOST).flatMap((one) => constantOf(one) ?? []);
    if (scopeOf(scalar)) {
      const keys = 'keys' in this.part.relation ? (this.part.relation.keys as readonly string[]) : [];
      const grouping = this.groupingOf({ scalar, input: this.input, keys });
      return [
        ...groupAims(this.data, grouping),
        ...constants.flatMap((size) => sizeAims(this.data, grouping, Number(size))),
      ];
    }
    if (first.type.type !== 'str') return [];
    const borrowed = rest.slice(0, 2).flatMap((other) => this.borrowing(this.fieldsOf(first), other, true));
    const spelt = this.fieldsOf(first).flatMap((field) =>
      constants.flatMap((constant) => {
        if (MEASURES_TEXT.test(spelling))
          return Math.abs(Number(constant)) < 1000 ? [lengthAim(field, Math.abs(Number(constant)))] : [];
        // Of a pattern, the words that it spells out.
        const words = /[\\^$|[(*+]/.test(constant)
          ? (constant.replace(/\\.|\[.*?]|\{.*?}/g, '|').match(/[\p{L}\d ]+/gu) ?? [])
          : [];
        return [
          constantAim(field, constant),
          ...[constant, ...words.slice(0, 4)].map((one) => fragmentAim(field, one)),
        ];
      }),
    );
    return [...spelt, ...borrowed];
  }

  /** Rows that meet several of a formula's comparisons at once, each on some side. */
  private mixes(comparisons: readonly (readonly Aim[])[]): Aim[] {
    const tables = new Set(comparisons.flat().map(({ table }) => table));
    return [...tables].flatMap((table): Aim[] => {
      const groups = comparisons
        .map((aims) => aims.filter((aim) => aim.table === table && aim.fields.length === 1))
        .filter((aims) => aims.length > 0);
      const make: Aim['make'] = (material) =>
        Array.from({ length: MIXES }, () => {
          const row = groups.slice(0, MOST).reduce((seed, aims) => {
            const aim = aims[material.pick(aims.length)]!;
            const made = aim.make({ ...material, seed }).filter((rows) => rows.length === 1 && !rows[0]!.isForced);
            const [next = seed] = made[material.pick(made.length)] ?? [];

            return next;
          }, material.seed);
          return [row];
        });
      return groups.length > 1 ? [{ table, fields: groups.flat().flatMap(({ fields }) => fields), make }] : [];
    });
  }

  /** The likeliest come first. */
  of(root: Scalar): Aim[] {
    if (root.kind === 'column') return [];
    const calls = [...scalarsIn([root])].map((scalar) => this.ofCall(scalar)).filter((aims) => aims.length > 0);
    const fields = this.fieldsOf(root);
    return [...calls.flat(), ...fields.map(blankAim), ...this.mixes(calls), ...fields.map(awkwardAim)];
  }
}
