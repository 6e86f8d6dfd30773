import { childrenOf, type Expression, isConstant, partsOf, withChildren } from '../expression/expression.js';
import { printExpression as print } from '../expression/print-expression.js';
import { callMistakes } from './call-mistakes.js';
import { movedConstant } from './constants.js';
import { code, leftOut, type Mistake, swapped, within, type Wording } from './mistake.js';
import { ARITHMETIC, COMPARISONS, outwards } from './rivals.js';

type Of<Kind extends Expression['kind']> = Expression & { kind: Kind };

const inside = (part: Expression): string => `in ${code(print(part))}`;

function comparisonMistakes(part: Of<'compare'>): Mistake<Expression>[] {
  const { operator, left, right, at } = part;
  const rival = COMPARISONS[operator];
  const [subject, bound] = isConstant(left) ? [right, left] : [left, right];
  const place = isConstant(bound)
    ? `at ${subject.kind === 'column' ? subject.name : code(print(subject))} ${print(bound)}`
    : `where ${code(print(left))} equals ${code(print(right))}`;
  const wording = /[<>]/.test(operator)
    ? swapped('boundary', operator, rival, place)
    : swapped('operator', operator, rival, inside(part));
  const direction = bound === right ? outwards(operator) : outwards(rival);
  return [
    { ...wording, at, wrong: { ...part, operator: rival } },
    ...within(movedConstant(bound, direction, part), (wrong) => ({
      ...part,
      [bound === right ? 'right' : 'left']: wrong,
    })),
  ];
}

/** The mistakes in the part itself, and in the constants that it takes. */
function ownMistakes(part: Expression): Mistake<Expression>[] {
  const as = (wording: Wording, wrong: Expression, at = part.at): Mistake<Expression> => ({ ...wording, at, wrong });
  switch (part.kind) {
    case 'compare':
      return comparisonMistakes(part);
    case 'and':
    case 'or': {
      const kind = part.kind === 'and' ? 'or' : 'and';
      const without = part.operands.map((operand, index) => {
        const operands = part.operands.toSpliced(index, 1);
        const wording = leftOut('logic', `the test ${code(print(operand))}`);
        return as(wording, operands.length > 1 ? { ...part, operands } : operands[0]!, operand.at);
      });
      return [as(swapped('logic', part.kind, kind, inside(part)), { ...part, kind }), ...without];
    }
    case 'not':
      return [as(leftOut('logic', 'the `not`', inside(part)), part.operand)];
    case 'negate':
      return [as(leftOut('operator', 'the minus sign', inside(part)), part.operand)];
    case 'in':
      return part.choices.flatMap((choice, index) =>
        part.choices.length > 1
          ? as(
              leftOut('constant', code(print(choice)), `among the values of ${code(print(part.operand))}`),
              { ...part, choices: part.choices.toSpliced(index, 1) },
              choice.at,
            )
          : within(movedConstant(choice, 1, part), (wrong): Expression => ({ ...part, choices: [wrong] })),
      );
    case 'arithmetic': {
      const operator = ARITHMETIC[part.operator];
      return [
        as(swapped('operator', part.operator, operator, inside(part)), { ...part, operator }),
        ...within(movedConstant(part.left, 1, part), (left) => ({ ...part, left })),
        ...within(movedConstant(part.right, 1, part), (right) => ({ ...part, right })),
      ];
    }
    case 'call':
      return callMistakes(part);
    default:
      return [];
  }
}

/** Gives the column that is most easily taken for this one, other than those named. */
export type SiblingOf = (name: string, others: readonly string[]) => string | undefined;

/** The slips in a formula. Their places are offsets into its text. */
export function formulaMistakes(formula: Expression, siblingOf: SiblingOf): Mistake<Expression>[] {
  const columns = partsOf(formula).filter((part) => part.kind === 'column');
  const names = columns.map(({ name }) => name);
  // One mix-up for each column, however often the formula names it.
  const mixedUp = new Set<Expression>(columns.filter(({ name }, index) => names.indexOf(name) === index));

  function visit(part: Expression, parent: Expression): Mistake<Expression>[] {
    if (part.kind === 'column') {
      const name = mixedUp.has(part) ? siblingOf(part.name, names) : undefined;
      if (name === undefined) return [];
      const where = parent === part ? '' : inside(parent);
      return [{ ...swapped('column', part.name, name, where), at: part.at, wrong: { ...part, name } }];
    }
    const children = childrenOf(part);
    return [
      ...ownMistakes(part),
      ...children.flatMap((child, index) =>
        within(visit(child, part), (wrong) => withChildren(part, children.with(index, wrong))),
      ),
    ];
  }
  return [...movedConstant(formula, 1), ...visit(formula, formula)];
}
