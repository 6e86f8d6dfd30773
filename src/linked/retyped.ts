import { quote } from '../diagnostics/wording.js';
import { usesOf } from '../lineage/uses.js';
import { isNumeric, typeName } from '../plan/shape.js';
import { type Columns, differInType, familyOf } from './found-columns.js';
import { type Breach, declaredBy, type Parties } from './parties.js';
import { tableWritten } from './written-columns.js';

export function typesOf({ link, producer, consumer }: Parties, column: string): NonNullable<Breach['types']> {
  const written = tableWritten(producer, link.writer)?.columns.get(column);
  const wanted = consumer.shapes.get(link.reader.step)?.columns.get(column);
  const [is, was] = [written, wanted].map((type) => (type && familyOf(type) ? typeName(type) : undefined));
  return { written: is, wanted: was === is || link.reader.table !== undefined ? undefined : was };
}

/** The changes of type that a run on the producer's cases need not show. */
export function retyped(parties: Parties, written: Columns, isTable: boolean): Breach[] {
  const { link, producer, consumer, plan, copies, isBorrowed } = parties;
  const declared = declaredBy(parties);
  const misused = isBorrowed ? consumer.diagnostics.filter(({ code }) => code === 'WRONG_TYPE') : [];
  return [...usesOf(plan)(link.reader.step, link.reader.name).columns].flatMap((column): Breach[] => {
    if (!written.has(column)) return [];
    const planned = tableWritten(producer, link.writer)?.columns.get(column);
    const wanted = consumer.shapes.get(link.reader.step)?.columns.get(column);
    const types = typesOf(parties, column);
    const hasFractions = !!planned && isNumeric(planned) && planned.type !== 'int' && planned.places !== 0;
    if (declared.has(column) && wanted?.type === 'int' && hasFractions) return [{ kind: 'type', column, types }];
    // SQLite would compare and add up such values without a word.
    const copied = [...copies.values()].map((copy) => copy.get(column));
    if (isTable && copied.length > 0 && copied.every((type) => differInType(type, written.get(column))))
      return [{ kind: 'type', column, types: { ...types, wanted: familyOf(copied[0]) } }];
    const misuse = misused.find(({ message }) => message.includes(quote(column)));
    return misuse ? [{ kind: 'type', column, types: { written: types.written }, hint: misuse.message }] : [];
  });
}
