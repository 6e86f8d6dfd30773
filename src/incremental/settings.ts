import type { Span } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import type { Lowering } from '../lower/lowering.js';
import { type Argument, argumentsWithRole, entriesOf, type TextArgument } from '../plan/checked-plan.js';
import { ISO_MOMENT } from '../plan/plan.js';
import { isMoment, isNumeric, isVague, type Shape, typeName } from '../plan/shape.js';
import type { Increment, Watermark } from '../relations/increment.js';

/** What a source's `incremental` says. */
export interface Settings extends Pick<Watermark, 'lookBack' | 'start'>, Pick<Increment, 'request'> {
  readonly column: string;
  readonly target: TextArgument;
  readonly targetColumn?: TextArgument;
  readonly at: Span;
}

const LOOK_BACK = /^(\d{1,9})(?: ?(second|minute|hour|day|week)s?)?$/;

function requestOf(step: Lowering, given: ReadonlyMap<string, TextArgument>): Increment['request'] {
  const [parameter, format] = [given.get('parameter'), given.get('format')];
  if (parameter && argumentsWithRole(step.step, 'url').length === 0)
    step.fault('INVALID_PARAM', "has a 'parameter', which only an API needs", parameter.at, {
      hint: 'Leave it out. A query or a file is narrowed to the new rows by itself.',
    });
  if (format && !parameter) step.fault('INVALID_PARAM', "has a 'format', and no 'parameter' to spell in it", format.at);
  // Only a declared type counts, so that the request does not depend on the replies to it.
  const stated = entriesOf(step.argument('columns')).find(({ key }) => key === given.get('column')!.text)?.value;
  const isDate = stated?.kind === 'scalar' && stated.text === 'date';
  return (
    parameter && { parameter: parameter.text, format: format?.text ?? (isDate ? '%Y-%m-%d' : '%Y-%m-%dT%H:%M:%SZ') }
  );
}

/** Reads the settings, and holds them to the type of the column in the source's `shape`. */
export function settingsOf(step: Lowering, argument: Argument, shape: Shape): Settings {
  const given = new Map(entriesOf(argument).flatMap(({ key, value }) => ('text' in value ? [[key, value]] : [])));
  const [column, back, start] = [given.get('column')!, given.get('look_back'), given.get('start')];
  const type = step.lookUp(column.text, column.at, shape);
  // A run on the cases shows its type, and which side of a join each column is from.
  if (type.type === 'any') step.context.doubts.usesUnknown = true;
  const isTime = isMoment(type) || type.type === 'str';
  if (!isTime && !isNumeric(type) && !isVague(type))
    step.fault('WRONG_TYPE', `loads by ${quote(column.text)} (${typeName(type)})`, column.at, {
      hint: 'It takes a number, a date or a datetime that grows as rows are added or changed.',
    });

  const [isSpelt, amount, unit] = LOOK_BACK.exec(back?.text ?? '') ?? [];
  if (back && (!isSpelt || (unit ? isNumeric(type) : isTime)))
    step.fault('INVALID_PARAM', `cannot look back by ${quote(back.text)} in ${quote(column.text)}`, back.at, {
      hint: 'For a time, give seconds, minutes, hours, days or weeks, as in `2 days`. For a number, give a number.',
    });
  if (
    start?.kind === 'scalar' &&
    (/^-?\d+$/.test(start.text) ? isTime : isNumeric(type) || !ISO_MOMENT.test(start.text))
  )
    step.fault('INVALID_PARAM', `cannot start at ${quote(start.text)} in ${quote(column.text)}`, start.at, {
      hint: 'For a time, give one such as 2025-03-04 or 2025-03-04T06:00:00Z. For a number, give a whole number.',
    });
  return {
    column: column.text,
    target: given.get('target')!,
    targetColumn: given.get('target_column'),
    lookBack: isSpelt ? { amount: Number(amount), unit } : undefined,
    start,
    request: requestOf(step, given),
    at: argument.at,
  };
}
