import { quote } from '../diagnostics/wording.js';
import { asExact } from '../functions/casts.js';
import { constantOf } from '../functions/value.js';
import { scopeAt, valueOf } from '../lower/formulas.js';
import { withFormulaKeys } from '../lower/keys.js';
import { type Lower, type Lowering, withColumns } from '../lower/lowering.js';
import type { Argument } from '../plan/checked-plan.js';
import { commonType, isClock, isMoment, isNumeric, isVague, type Typed, UNKNOWN } from '../plan/shape.js';
import { over } from '../relations/relation.js';

const STRATEGIES = { drop: 'drop', fill: 'fill', fill_down: 'down', fill_up: 'up' } as const;

/** The filler takes the column's type, since one blank must not turn a column of numbers into text. */
function filledType(step: Lowering, type: Typed, given: Argument): Typed {
  const filler = valueOf(step, given);
  if (isVague(type)) return type.type === 'any' ? type : UNKNOWN;
  if (!isNumeric(type) || !isNumeric(filler.type)) return { ...type, never: undefined, notAll: undefined };
  return commonType([type, type.type === 'decimal' ? asExact(filler, scopeAt(step, given.at)).type : filler.type])!;
}

const handled: Lower = (step) => {
  const { input } = step;
  const strategy = STRATEGIES[step.text('strategy') as keyof typeof STRATEGIES];
  const value = step.argument('value');
  if ((strategy === 'fill') !== !!value)
    return step.refuse("takes a 'value' with the strategy fill, and only with that", 'value');
  const chosen = step.has('columns') ? step.columns('columns') : undefined;
  const names = value?.kind === 'map' ? value.entries.map(({ key }) => key) : chosen?.map(([name]) => name);
  const blanks = { kind: 'blanks', input, strategy, names, keys: step.columnNames('group_by'), value } as const;
  if (!value) return over(input, blanks);

  const fillers =
    value.kind === 'map'
      ? value.entries.map((entry) => [entry.key, step.lookUp(entry.key, entry.keyAt), entry.value] as const)
      : (chosen ?? [...input.columns]).map(([name, type]) => [name, type, value] as const);
  const filled = fillers.map(([name, type, filler]) => {
    const written = valueOf(step, filler);
    const isWord = written.type.type === 'str' && !/\d/.test(constantOf(written) ?? '0');
    if (names && isWord && (isNumeric(type) || isMoment(type) || isClock(type)))
      step.fault('WRONG_TYPE', `fills ${quote(name)} (${type.type}) with text`, filler.at);
    return [name, filledType(step, type, filler)] as const;
  });
  const rest = input.rest && !names ? filledType(step, input.rest, value) : input.rest;
  return over(input, blanks, { ...withColumns(input, filled), rest });
};

/** Only filling from neighbours goes by groups. The other strategies would take a computed key for one of the columns. */
export const nullHandler: Lower = (step) =>
  (step.text('strategy')!.startsWith('fill_') ? withFormulaKeys(handled) : handled)(step);
