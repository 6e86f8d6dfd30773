import type { Span } from '../diagnostics/diagnostic.js';
import type { Comparison } from '../expression/expression.js';
import { type Condition, type Statement, testsOf } from '../plan/flow.js';
import { jsonOf, type Tree } from '../plan/tree.js';
import { movedValue } from './constants.js';
import { code, leftOut, type Mistake, swapped, within } from './mistake.js';
import { COMPARISONS, outwards } from './rivals.js';

const spelt = (value: Tree): string =>
  value.kind === 'scalar' && value.text.startsWith('${') ? value.text.replace(/[{}]/g, '') : jsonOf(value);

function print(condition: Condition): string {
  if (condition.kind === 'test') {
    const words = condition.values.map(spelt);
    return (condition.operator === 'TRUE' ? words : words.toSpliced(1, 0, condition.operator)).join(' ');
  }
  const operands = condition.operands.map((one) => (one.kind === 'test' ? print(one) : `(${print(one)})`));
  return condition.kind === 'not' ? `NOT ${operands[0]}` : operands.join(` ${condition.kind.toUpperCase()} `);
}

const placeOf = (condition: Condition): Span => testsOf(condition)[0]!.values[0]!.at;

function conditionMistakes(condition: Condition): Mistake<Condition>[] {
  const [at, where] = [placeOf(condition), `in ${code(print(condition))}`];
  if (condition.kind === 'test') {
    const { values } = condition;
    const operator = condition.operator as Comparison;
    const rival: Comparison | undefined = COMPARISONS[operator];
    const boundary = /[<>]/.test(operator)
      ? [
          {
            ...swapped('boundary', operator, rival, `at ${values.map(spelt).join(' ')}`),
            at,
            wrong: { ...condition, operator: rival },
          },
        ]
      : [];
    const constants = values.flatMap((value, index) =>
      within(movedValue(value, outwards(index === 0 ? rival : operator), where), (wrong) => ({
        ...condition,
        values: values.with(index, wrong),
      })),
    );
    return [...boundary, ...constants];
  }
  const { kind, operands } = condition;
  const inner = operands.flatMap((operand, index) =>
    within(conditionMistakes(operand), (wrong) => ({ kind, operands: operands.with(index, wrong) })),
  );
  if (kind === 'not') return inner;
  const other = kind === 'and' ? 'or' : 'and';
  return [
    { ...swapped('logic', kind.toUpperCase(), other.toUpperCase(), where), at, wrong: { kind: other, operands } },
    ...operands.map((operand, index) => ({
      ...leftOut('logic', `the test ${code(print(operand))}`),
      at: placeOf(operand),
      wrong: { kind, operands: operands.toSpliced(index, 1) },
    })),
    ...inner,
  ];
}

/** The condition as if it always held, and as if it never did. */
function settled(condition: Condition): Mistake<Condition>[] {
  const at = placeOf(condition);
  return [true, false].map((value) => ({
    kind: 'branch',
    change: `${code(print(condition))} to ${code(String(value))}`,
    sentence: `no case shows what happens when ${code(print(condition))} ${value ? 'does not hold' : 'holds'}`,
    at,
    wrong: { kind: 'test', operator: 'TRUE', values: [{ kind: 'scalar', value, text: String(value), at }] },
  }));
}

/** The slips in the conditions of a plan's control flow, each with the id of its statement. */
export function flowMistakes(block: readonly Statement[]): (Mistake<readonly Statement[]> & { step: string })[] {
  return block.flatMap((statement, index) => {
    if (statement.kind === 'loop')
      return flowMistakes(statement.body).map((one) => ({
        ...one,
        wrong: block.with(index, { ...statement, body: one.wrong }),
      }));
    if (statement.kind !== 'if') return [];
    const put = (change: Partial<typeof statement>): Statement[] => block.with(index, { ...statement, ...change });
    const own = [...settled(statement.condition), ...conditionMistakes(statement.condition)];
    return [
      ...own.map((one) => ({ ...one, step: statement.id, wrong: put({ condition: one.wrong }) })),
      ...flowMistakes(statement.then).map((one) => ({ ...one, wrong: put({ then: one.wrong }) })),
      ...flowMistakes(statement.otherwise).map((one) => ({ ...one, wrong: put({ otherwise: one.wrong }) })),
    ];
  });
}
