import { quote } from '../diagnostics/wording.js';
import { sampleOf } from '../functions/casts.js';
import { type Lower, type Lowering, withColumns } from '../lower/lowering.js';
import { matched } from '../lower/matching.js';
import { commonType, isVague, type NamedColumns, type Typed, UNKNOWN } from '../plan/shape.js';
import { type JoinKind, over, type Relation, type RelationOf } from '../relations/relation.js';

function keysProblem(step: Lowering, how: JoinKind): [problem: string, parameter: string] | undefined {
  const given = ['on', 'left_on', 'right_on'].filter((name) => step.has(name));
  const test = ['condition', 'as_of'].find((name) => step.has(name));
  if (how === 'cross' && test)
    return [
      `is a cross join, which takes no '${test}'. Make it an inner join, with \`relationship: many_to_many\` if rows of both tables have several partners`,
      test,
    ];
  if (how === 'cross') return given[0] ? ['is a cross join, which takes no key', given[0]] : undefined;
  if (test && given.length === 0) return undefined;
  if (!['on', 'left_on,right_on'].includes(given.join()))
    return ["needs either 'on', or both 'left_on' and 'right_on'", 'on'];
  const isUneven = step.names('left_on').length !== step.names('right_on').length;
  return isUneven ? ["needs as many 'right_on' as 'left_on'", 'right_on'] : undefined;
}

/** A key keeps the left's type, unless some of its values come from the right. */
function keyType(step: Lowering, how: JoinKind, [ours, one]: NamedColumns[0], [theirs, other]: NamedColumns[0]): Typed {
  const common = commonType([one, other]);
  if (!common) {
    step.fault(
      'WRONG_TYPE',
      `joins ${quote(ours)} (${one.type}) to ${quote(theirs)} (${other.type})`,
      step.placeOf('on', 'left_on'),
      {
        hint: "Declare both as one type in the readers' `columns`.",
        values: sampleOf(one) ?? sampleOf(other),
      },
    );
    return UNKNOWN;
  }
  if (how !== 'right' && how !== 'outer' && !isVague(one)) return one;
  return isVague(one) || isVague(other) ? UNKNOWN : common;
}

export const dataframeJoin: Lower = (step) => {
  const how = step.text('how')!.replace('full', 'outer') as JoinKind;
  const problem = keysProblem(step, how);
  if (problem) return step.refuse(...problem);
  const [left, given] = step.inputs as [Relation, Relation];
  const ours = step.columns(step.has('on') ? 'on' : 'left_on', left);
  const theirs = step.columns(step.has('on') ? 'on' : 'right_on', given);
  const columns = new Map([
    ...left.columns,
    ...ours.map((one, index) => [one[0], keyType(step, how, one, theirs[index]!)] as const),
  ]);
  const [suffix, relationship] = [step.text('suffix')!, step.text('relationship')];
  const keys = ours.map(([name], index) => [name, theirs[index]![0]] as const);
  const join = { kind: 'join', input: left, right: given, how, keys, relationship, suffix } as const;
  const [condition, asOf] = [step.argument('condition'), step.argument('as_of')];
  const [hasTest, keepsLeftOnly] = [!!(condition ?? asOf), how === 'semi' || how === 'anti'];
  if (keepsLeftOnly && !hasTest) return over(left, join, { ...left, columns });

  // With unknown columns on the left, it is not known which of the right's get the suffix.
  const isKnown = left.openSince === undefined || left.isSampled || hasTest;
  const added = isKnown ? [...given.columns].filter(([name]) => !theirs.some(([key]) => key === name)) : [];
  const named = (name: string): string => (columns.has(name) ? name + suffix : name);
  const renamed = added.map(([name, type]) => [named(name), type] as const);
  const shape = step.keeping(
    [...columns, ...renamed],
    step.step.paramsAt,
    'Set another `suffix`, or rename one first.',
  );
  const names = added.flatMap(([name]) => (named(name) === name ? [] : [[name, named(name)] as const]));
  const right =
    names.length > 0
      ? over(given, { kind: 'rename', input: given, names }, { ...given, columns: new Map([...theirs, ...renamed]) })
      : given;
  if (hasTest) {
    const pairs = over(left, { ...join, how: 'inner', right }, shape) as RelationOf<'join'>;
    const parts = matched(step, pairs, condition, asOf);
    const result = keepsLeftOnly ? { ...left, columns } : shape;
    const gained = (table: Relation, before: Relation): NamedColumns =>
      [...table.columns].filter(([name]) => !before.columns.has(name));
    const held = [...gained(parts.input, left), ...(keepsLeftOnly ? [] : gained(parts.right, right))];
    const input = over(left, { ...join, ...parts }, withColumns(result, held));
    return held.length > 0 ? over(left, { kind: 'drop', input, names: held.map(([name]) => name) }, result) : input;
  }
  const isUnsure = !isKnown && (given.columns.size > theirs.length || given.openSince !== undefined);
  return over(left, { ...join, right }, isUnsure && !shape.rest?.isUnseen ? { ...shape, rest: undefined } : shape);
};
