import { type Argument, entriesOf } from '../../plan/checked-plan.js';
import type { Relation, RelationOf } from '../../relations/relation.js';
import type { Named } from '../../relations/scalar.js';
import { joined } from './joins.js';
import { opaqueRows, REST, type Rows } from './rows.js';
import type { Term, Terms } from './terms.js';
import { compared, factsOf, filled, type Place, spelling, termOf } from './values.js';

/** A part of a plan as text, without its places. */
export const written = (part: unknown): string =>
  JSON.stringify(part, (key, value: unknown) => (key === 'at' || key === 'keyAt' ? undefined : value));

const valuesOf = (rows: Rows, values: Named, place: Place): [string, Term][] =>
  values.map(([name, value]) => [name, termOf(rows.terms, value, place)]);

const columnsOf = (rows: Rows, names: readonly string[]): Term[] => names.map((name) => rows.column(name));
const picked = (rows: Rows, names: readonly string[]): [string, Term][] =>
  names.map((name) => [name, rows.column(name)]);

function windowed(rows: Rows, { values, keys, order }: RelationOf<'window'>): Rows {
  const groups = columnsOf(rows, keys);
  const sorted = rows.sorted(order);
  const results = valuesOf(rows, values, sorted.place(groups));
  const number = sorted.number(groups);
  const numbered = results.some(([, term]) => term === number) ? [[...groups, number]] : [];
  return rows.setting(results).with({ keys: [...numbered, ...rows.parts.keys] });
}

function withoutBlanks(rows: Rows, { strategy, names, keys, value }: RelationOf<'blanks'>): Rows {
  const { terms } = rows;
  const columns = names ? picked(rows, names) : [...rows.parts.columns];
  // Of the unknown columns, some may be blank and others not.
  const isBlank = (name: string, term: Term): Term =>
    name === REST ? terms.named('some blank', [term], { needs: [term] }) : terms.isBlank(term);
  if (strategy === 'drop') return rows.filtered(...columns.map(([name, term]) => terms.fails(isBlank(name, term))));
  const groups = columnsOf(rows, keys);
  const fillerOf = (name: string, term: Term): Term => {
    if (strategy !== 'fill')
      return terms.named(strategy, [rows.groups(groups), rows.sequence(groups), rows.kept(term)]);
    const given: Argument | undefined = entriesOf(value).find(({ key }) => key === name)?.value ?? value;
    const needs = name === REST ? [term] : [];
    return terms.named(`filler ${written(given)}`, needs, { isNeverBlank: true, needs });
  };
  return rows.setting(
    columns.map(([name, term]) => [
      name,
      name === REST ? fillerOf(name, term) : rows.isFilled(term) ? term : filled(terms, term, fillerOf(name, term)),
    ]),
  );
}

function distinct(rows: Rows, { keys: names, keep }: RelationOf<'distinct'>): Rows {
  const { columns, order } = rows.parts;
  const keys = names ? columnsOf(rows, names) : [...columns.values()];
  if (rows.isUnique(keys)) return rows;
  const groups = rows.groups(keys);
  if (keep === 'none')
    return rows.where(rows.terms.named('alone', [groups])).with({ keys: [keys, ...rows.parts.keys] });
  const chosen = (term: Term): Term =>
    rows.settles(keys, [term])
      ? term
      : rows.terms.named(keep, [groups, rows.sequence(keys, [term]), rows.kept(term)], {
          isWhole: term.isWhole,
          isNeverBlank: rows.isFilled(term),
          needs: keys,
        });
  return rows.grouped(keys).with({
    columns: new Map([...columns].map(([name, term]) => [name, chosen(term)])),
    order: order.map((one) => ({ ...one, term: chosen(one.term) })),
  });
}

/** Each row becomes several. The columns that are not in `stays` are made of `sources`. */
function multiplied(
  rows: Rows,
  relation: Relation,
  label: unknown,
  sources: readonly Term[],
  stays: (name: string) => boolean,
): Rows {
  const base = rows.terms.named(written(label), [rows.identity, ...sources.map((one) => rows.kept(one))]);
  const made = opaqueRows(rows.terms, base, relation.columns, relation.openSince !== undefined).parts;
  const own = (name: string): Term | undefined =>
    name !== REST && stays(name) ? rows.parts.columns.get(name) : undefined;
  const rest = rows.parts.columns.get(REST) ?? rows.terms.blank;
  return rows.with({
    base,
    columns: new Map(
      [...made.columns].map(([name, term]) => [
        name,
        name === REST ? rows.terms.named('rest', [term, rest]) : (own(name) ?? term),
      ]),
    ),
    order: [...rows.parts.order, ...made.order],
    keys: rows.parts.keys.map((key) => [...key, ...made.keys[0]!]),
  });
}

function unpivoted(rows: Rows, unpivot: RelationOf<'unpivot'>): Rows {
  const { names, keeps, namesTo, valuesTo } = unpivot;
  const turned = keeps ? [...rows.parts.columns.keys()].filter((name) => !names.includes(name)) : names;
  const result = multiplied(
    rows,
    unpivot,
    ['unpivot', turned],
    columnsOf(rows, turned),
    (name) => name !== namesTo && name !== valuesTo,
  );
  const name = rows.terms.named('name', [result.parts.base], { isNeverBlank: true });
  return result.setting([[namesTo, name]]).with({ keys: rows.parts.keys.map((key) => [...key, name]) });
}

function pivoted(rows: Rows, pivot: RelationOf<'pivot'>): Rows {
  const keys = columnsOf(rows, pivot.keys);
  const cells = [
    rows.groups(keys),
    ...columnsOf(rows, [pivot.namesFrom, pivot.valuesFrom]).map((one) => rows.kept(one)),
  ];
  const made = (pivot.names ?? [REST]).map(
    (name) => [name, rows.terms.named(`cell ${name}`, cells, { needs: keys })] as const,
  );
  const order = rows.parts.order.filter(({ term }) => keys.includes(term));
  return rows.grouped(keys).with({ order, columns: new Map([...picked(rows, pivot.keys), ...made]) });
}

function stacked(terms: Terms, union: RelationOf<'union'>, inputs: readonly Rows[]): Rows {
  const base = terms.named(
    'union',
    inputs.map(({ identity }) => identity),
  );
  const position = terms.named('position', [base, ...inputs.map((rows) => rows.sequence([]))]);
  const names = new Set([...union.columns.keys(), ...inputs.flatMap(({ parts }) => [...parts.columns.keys()])]);
  const columns = [...names].map((name): [string, Term] => {
    const type = union.columns.get(name);
    const isNeverBlank = name === union.labelColumn || inputs.every((rows) => rows.isFilled(rows.column(name)));
    const parts = inputs.map((rows, index) =>
      name === union.labelColumn ? terms.constant(union.labels[index] ?? null) : rows.kept(rows.column(name)),
    );
    return [
      name,
      terms.named(`stacked ${type && spelling(type)}`, [base, ...parts], { ...(type && factsOf(type)), isNeverBlank }),
    ];
  });
  const order = [{ term: position, descending: false }];
  return inputs[0]!.with({ base, test: terms.yes, columns: new Map(columns), order, keys: [[position]] });
}

/** What a relation makes of its inputs. Undefined for one whose work is not understood. */
export function rowsOf(terms: Terms, relation: Relation, inputs: readonly Rows[]): Rows | undefined {
  const [rows, right] = inputs as [Rows, Rows];
  switch (relation.kind) {
    case 'project': {
      const values = valuesOf(rows, relation.values, rows.place());
      return relation.isOnly ? rows.with({ columns: new Map(values) }) : rows.setting(values);
    }
    case 'window':
      return windowed(rows, relation);
    case 'aggregate': {
      const keys = columnsOf(rows, relation.keys);
      return rows
        .grouped(keys)
        .setting([...picked(rows, relation.keys), ...valuesOf(rows, relation.values, rows.place(keys))]);
    }
    case 'conform':
      return rows.setting(
        relation.conversions.map(([name, { type, format, order, mark }]) => {
          const needs = [rows.column(name)];
          return [
            name,
            terms.named(written([spelling(type), format, order, mark]), needs, { ...factsOf(type), needs }),
          ];
        }),
      );
    case 'drop':
    case 'rename': {
      const names = new Map<string, string | undefined>(
        relation.kind === 'drop' ? relation.names.map((name) => [name, undefined]) : relation.names,
      );
      const all = rows.setting(picked(rows, [...names.keys()])).parts.columns;
      const left = [...all].filter(([name]) => relation.kind === 'rename' || !names.has(name));
      return rows.with({ columns: new Map(left.map(([name, term]) => [names.get(name) ?? name, term])) });
    }
    case 'filter':
      return rows.filtered(termOf(terms, relation.condition, rows.place()));
    case 'blanks':
      return withoutBlanks(rows, relation);
    case 'distinct':
      return distinct(rows, relation);
    case 'sort':
      return rows.sorted(relation.order);
    case 'limit': {
      const number = rows.number([]);
      const first = rows.where(compared(terms, number, '<=', termOf(terms, relation.count, rows.place())));
      return first.with({ keys: [[number], ...rows.parts.keys] });
    }
    case 'join':
      return joined(relation, rows, right);
    case 'union':
      return stacked(terms, relation, inputs);
    case 'explode': {
      const { names, keepsEmpty } = relation;
      return multiplied(
        rows,
        relation,
        ['explode', keepsEmpty],
        columnsOf(rows, names),
        (name) => !names.includes(name),
      );
    }
    case 'unpivot':
      return unpivoted(rows, relation);
    case 'pivot':
      return pivoted(rows, relation);
    case 'assert':
    case 'verify':
    case 'settle':
      return rows;
    case 'input':
    case 'scan':
    case 'write':
    case 'opaque':
    case 'across':
      return undefined;
  }
}
