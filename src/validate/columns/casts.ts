import { quote } from '../../diagnostics/wording.js';
import { type Argument, entriesOf } from '../../plan/checked-plan.js';
import { declared, isMoment, isNumeric, isVague, type NamedColumns, type Shape, type Typed } from '../../plan/shape.js';
import { type StepCheck, withColumns } from './step-check.js';

export function sampleOf({ example }: Typed): string | undefined {
  return example === undefined ? undefined : `It holds ${quote(example)}.`;
}

/** As in the templates' `convert`. */
export function canCast(from: Typed, to: Typed): boolean {
  if (from.never?.includes(isNumeric(to) && to.type !== 'int' ? 'float' : isMoment(to) ? 'date' : to.type))
    return false;
  if (isVague(from) || from.type === to.type || to.type === 'str' || from.type === 'str') return true;
  if (isMoment(to)) return isMoment(from) || from.type === 'int';
  return isNumeric(from) || from.type === 'bool';
}

export function statedColumns(check: StepCheck): NamedColumns {
  return entriesOf(check.argument('columns')).map(({ key, value }) => [
    key,
    declared((value as { text: string }).text),
  ]);
}

/** The shape after a map of columns to types is applied to it. */
export function cast(check: StepCheck, types: Argument | undefined, shape: Shape): Shape {
  const entries = entriesOf(types).map(({ key, keyAt, value }) => {
    const to = declared((value as { text: string }).text);
    const from = check.lookUp(key, keyAt, shape);
    // With a format, any text may be a date.
    const never = isMoment(to) && check.argument('format') ? [] : shape.hasAllRows ? from.notAll : from.never;
    if (!canCast({ ...from, never }, to)) {
      check.fault(
        'WRONG_TYPE',
        `takes ${quote(key)} (${from.type}) for ${to.type}, which its values cannot become`,
        value.at,
        { values: sampleOf(from) },
      );
    }
    return [key, to] as const;
  });
  for (const { key, keyAt } of entriesOf(check.argument('format'))) {
    if (!entries.some(([name]) => name === key))
      check.fault('INVALID_PARAM', `has a format for ${quote(key)}, but no type`, keyAt);
  }
  return entries.length > 0 ? withColumns(shape, entries) : shape;
}
