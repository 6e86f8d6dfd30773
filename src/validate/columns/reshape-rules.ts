import { quote } from '../../diagnostics/wording.js';
import { childrenOf, type Expression } from '../../expression/expression.js';
import { type Argument, entriesOf, textsOf } from '../../plan/checked-plan.js';
import {
  commonType,
  isNumeric,
  isVague,
  type NamedColumns,
  type Shape,
  type Typed,
  UNKNOWN,
} from '../../plan/shape.js';
import { spanWithin } from '../context.js';
import { sampleOf } from './casts.js';
import { formulaType } from './expression-types.js';
import type { StepCheck } from './step-check.js';

const pick = (check: StepCheck, parameter: string): NamedColumns =>
  check.names(parameter).map((name) => [name, check.typeOf(name)]);

/** What `agg_func` makes of a column. */
function aggregated(check: StepCheck, func: string, name: string, parameter: string): Typed {
  const column = check.typeOf(name);
  if (func === 'count' || func === 'nunique') return { type: 'int' };
  if (['min', 'max', 'first', 'last'].includes(func)) return isVague(column) ? UNKNOWN : { type: column.type };
  const isSummable = column.type === 'bool' && ['sum', 'mean', 'avg'].includes(func);
  if (!isNumeric(column) && !isVague(column) && !isSummable) {
    check.fault('WRONG_TYPE', `takes the ${func} of ${quote(name)} (${column.type})`, check.placeOf(parameter), {
      values: sampleOf(column),
    });
  }
  return func !== 'sum'
    ? { type: 'float' }
    : isSummable
      ? { type: 'int' }
      : isNumeric(column)
        ? { type: column.type }
        : UNKNOWN;
}

/** The columns to aggregate, or undefined where that depends on types that are not known. */
function measures(check: StepCheck): string[] | undefined {
  if (check.argument('columns')) return check.names('columns');
  const keys = new Set(check.names('group_by'));
  const others = [...check.input.columns].filter(([name]) => !keys.has(name));
  if (check.input.openSince !== undefined || others.some(([, { type }]) => type === 'any')) return undefined;
  const numeric = others.filter(([, one]) => isNumeric(one) || one.type === 'blank').map(([name]) => name);
  if (numeric.length > 0) return numeric;
  const values = others
    .filter(([, { mixed }]) => mixed)
    .map(([name, one]) => `${quote(name)} is text. ${sampleOf(one)}`)[0];
  check.fault('WRONG_TYPE', 'has no numeric column to aggregate', check.placeOf('agg_func'), {
    hint: 'Cast one, or name the `columns`.',
    values,
  });
  return undefined;
}

function checkGrouped(check: StepCheck, formula: Argument): void {
  if (formula.kind !== 'expression') return;
  const visit = (part: Expression): void => {
    if (part.kind === 'column' && !check.names('group_by').includes(part.name)) {
      const at = spanWithin(check.context.source, formula, part.at);
      check.fault('UNGROUPED_COLUMN', `uses ${quote(part.name)} outside an aggregate`, at, {
        hint: 'Add it to `group_by`, or put first() or sum() round it.',
      });
    }
    if (part.kind !== 'call' || check.context.registry.functions().get(part.name)!.scope !== 'aggregate')
      childrenOf(part).forEach(visit);
  };
  visit(formula.expression);
}

function aggregate(check: StepCheck): Shape {
  const [keys, func] = [pick(check, 'group_by'), check.text('agg_func')];
  const result = (totals: NamedColumns): Shape =>
    check.only(
      [...keys, ...totals],
      check.placeOf('aggregates', 'agg_func'),
      'Give the aggregate another name under `aggregates`.',
    );
  if (func === 'count') return result([['count', { type: 'int' }]]);
  if (!func)
    return result(
      entriesOf(check.argument('aggregates')).map(
        ({ key, value }) => (checkGrouped(check, value), [key, formulaType(check, value)]),
      ),
    );
  const names = measures(check);
  return names ? result(names.map((name) => [name, aggregated(check, func, name, 'columns')])) : check.open(keys);
}

function statistics(check: StepCheck): Shape {
  const names = measures(check);
  const label = ['statistic', { type: 'str' }] as const;
  return names
    ? check.only([label, ...names.map((name) => [name, aggregated(check, 'median', name, 'columns')] as const)])
    : check.open([label]);
}

function pivot(check: StepCheck): Shape {
  const type = aggregated(check, check.text('agg_func') ?? 'first', check.text('values_from')!, 'values_from');
  const keys = pick(check, 'group_by');
  return check.argument('names')
    ? check.only([...keys, ...check.names('names').map((name) => [name, type] as const)], check.placeOf('names'))
    : check.open(keys);
}

function unpivot(check: StepCheck): Shape {
  const keeps = !!check.argument('keep');
  const named = pick(check, keeps ? 'keep' : 'columns');
  const chosen = new Set(named.map(([name]) => name));
  const others = [...check.input.columns].filter(([name]) => !chosen.has(name));
  const [kept, turned] = keeps ? [named, others] : [others, named];
  const type =
    keeps && check.input.openSince !== undefined
      ? UNKNOWN
      : (commonType(turned.map(([, one]) => one)) ?? { type: 'str' });
  const columns: NamedColumns = [...kept, [check.text('names_to')!, { type: 'str' }], [check.text('values_to')!, type]];
  return check[keeps ? 'only' : 'keeping'](columns, check.step.paramsAt, 'Set `names_to` or `values_to`.');
}

function explode(check: StepCheck): Shape {
  const [name, position] = [check.text('column')!, check.text('position_column')];
  const column = check.typeOf(name);
  const splits = check.text('separator') !== undefined;
  if (!isVague(column) && !(splits ? ['str', 'int'] : ['list']).includes(column.type)) {
    check.fault('WRONG_TYPE', `cannot explode ${quote(name)} (${column.type})`, check.placeOf('column'), {
      hint: 'It takes a list, or text with a `separator`.',
    });
  }
  const items: NamedColumns = column.fields?.map(([key, type]) => [`${name}.${key}`, type]) ?? [
    [name, splits ? { type: 'str' } : (column.item ?? UNKNOWN)],
  ];
  const columns = [...check.input.columns].flatMap((entry) => (entry[0] === name ? items : [entry]));
  const shape = check.keeping([...columns, ...(position ? [[position, { type: 'int' }] as const] : [])]);
  // The items may be objects, whose keys would become columns.
  return splits || column.item || column.fields ? shape : { ...shape, openSince: shape.openSince ?? check.step.id };
}

function join(check: StepCheck): Shape {
  const [left = check.open(), right = check.open()] = check.inputs;
  const [ours, theirs] = ['left_on', 'right_on'].map((side) =>
    textsOf(check.argument('on') ?? check.argument(side)),
  ) as [ReturnType<typeof textsOf>, ReturnType<typeof textsOf>];
  const keepsLeftType = !['right', 'outer', 'full'].includes(check.text('how')!);
  const keys = ours.map((one, index) => {
    const other = theirs[index]!;
    const types = [check.lookUp(one.text, one.at, left), check.lookUp(other.text, other.at, right)] as const;
    const common = commonType(types);
    if (!common) {
      const problem = `joins ${quote(one.text)} (${types[0].type}) to ${quote(other.text)} (${types[1].type})`;
      check.fault('WRONG_TYPE', problem, one.at, {
        hint: "Declare both as one type in the readers' `columns`.",
        values: sampleOf(types[0]) ?? sampleOf(types[1]),
      });
    }
    if (common && keepsLeftType && !isVague(types[0])) return [one.text, types[0]] as const;
    return [one.text, common && !isVague(common) ? common : UNKNOWN] as const;
  });
  const columns = new Map([...left.columns, ...keys]);
  if (['semi', 'anti'].includes(check.text('how')!)) return { ...left, columns };
  const added = [...right.columns].filter(([name]) => !theirs.some(({ text }) => text === name));
  // With unknown columns on the left, it is not known which of the right's get the suffix.
  const named =
    left.openSince === undefined
      ? added.map(([name, type]) => [columns.has(name) ? name + check.text('suffix') : name, type] as const)
      : [];
  return check.keeping([...columns, ...named], check.step.paramsAt, 'Set another `suffix`, or rename one first.');
}

function union(check: StepCheck): Shape {
  const names = [...new Set(check.inputs.flatMap(({ columns }) => [...columns.keys()]))];
  const columns = names.map((name) => {
    const lacking = check.inputs.findIndex((input) => !input.columns.has(name) && input.openSince === undefined);
    if (lacking !== -1 && check.text('allow_missing') !== 'true') {
      const { name: source, at } = check.step.inputs[lacking]!;
      check.fault('UNKNOWN_COLUMN', `stacks ${quote(name)}, which ${quote(source)} does not have`, at, {
        hint: 'Rename it, or set `allow_missing` to leave it blank.',
      });
    }
    const types = check.inputs.flatMap(
      (input) => input.columns.get(name) ?? (input.openSince === undefined ? [] : [UNKNOWN]),
    );
    const common = commonType(types);
    if (!common)
      check.fault(
        'WRONG_TYPE',
        `stacks ${quote(name)} of the types ${[...new Set(types.map(({ type }) => type))].join(' and ')}`,
        check.step.at,
        { hint: 'Cast it first.' },
      );
    return [name, common ?? UNKNOWN] as const;
  });
  return check.keeping([...columns, ...check.names('source_column').map((name) => [name, { type: 'str' }] as const)]);
}

/** The rules of nodes that group, turn or combine tables. */
export const RESHAPE_RULES = { aggregate, statistics, pivot, unpivot, explode, join, union };
