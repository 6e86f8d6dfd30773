import type { Argument } from '../plan/checked-plan.js';
import { type Code, prefixed } from '../plan/layout.js';
import type { Increment, Watermark } from '../relations/increment.js';
import { pyCall, pyString, type Use } from './python.js';

/** What a load's bound is called before it has a Python name. No step can have this name. */
export const sinceName = (target: string): string => `${target}\0since`;

interface Printer {
  readonly use: Use;
  readonly local: (name: string) => string;
  argument(argument: Argument): Code;
}

/** The statement that reads a target's watermark, and keeps the load's bound. */
export function printWatermark(watermark: Watermark, printer: Printer): Code {
  const { use, local } = printer;
  const { source, target, module, function: name, args, column, lookBack, start, variable } = watermark;
  const place = [...args].map(([key, argument]) => prefixed(`${key}=`, printer.argument(argument)));
  return pyCall(`${local(sinceName(target))} = ${use('support.watermark', 'lower_bound')}`, [
    pyString(source),
    prefixed('lambda: ', pyCall(use(module, name), [pyString(column), ...place])),
    ...(lookBack ? [`look_back=${lookBack.amount}`] : []),
    ...(lookBack?.unit ? [`unit=${pyString(lookBack.unit)}`] : []),
    ...(start ? [prefixed('start=', printer.argument(start))] : []),
    `backfill=variables[${pyString(variable)}]`,
  ]);
}

/** A function that takes what `reader` does, and gives only the new rows. */
export function printIncrement(
  { target, column, period, groups, request }: Increment,
  reader: string,
  isQuery: boolean,
  { use, local }: Printer,
): string {
  const rows = [
    pyString(column),
    local(sinceName(target)),
    ...(period ? [`period=${pyString(period)}`] : []),
    ...(groups ? [`groups=[${groups.map(pyString).join(', ')}]`] : []),
  ];
  const asking = request ? [request.parameter, request.format].map(pyString) : [];
  const items = [reader, `${use('support.new_rows', 'NewRows')}(${rows.join(', ')})`, ...asking];
  return `${use('support.new_rows', request ? 'request_new' : isQuery ? 'query_new' : 'read_new')}(${items.join(', ')})`;
}
