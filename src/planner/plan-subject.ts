import { count, list } from '../diagnostics/wording.js';
import { record } from './dialogue.js';
import { describeCase, type Seen } from './grounding.js';
import { type Exercise, type Form, PLAIN_VALUE } from './lpw.js';

export const tableValue = (rows: number, columns: readonly string[]): string =>
  `${count(rows, 'row')}: ${columns.join(', ')}`;

/** An endpoint that takes no schema may also answer in the words of `tableValue`. */
function tableIn(value: unknown): { rows: number; columns: string[] } | undefined {
  if (typeof value === 'string') {
    const [, rows, names = ''] = /([\d,]+) rows?\W*(.*)/.exec(value) ?? [];
    const columns = names.split(',').map((name) => name.trim());
    return rows ? { rows: Number(rows.replaceAll(',', '')), columns } : undefined;
  }
  const { rows, columns } = Object(value) as Record<string, unknown>;
  return typeof rows === 'number' && Array.isArray(columns) ? { rows, columns: columns.map(String) } : undefined;
}

/** Asked for in words, a table comes back as CSV, as its file's name, or as the pattern itself. */
export const TABLE: Form = {
  schema: record({ rows: { type: 'integer' }, columns: { type: 'array', items: { type: 'string' } } }),
  sample: '{"rows":how many,"columns":[their names]}',
  spell(value) {
    const table = tableIn(value);
    return table ? tableValue(table.rows, table.columns) : PLAIN_VALUE.spell(value);
  },
};

/** Code, not the model, holds a predicted output to what the case expects of its size and columns. */
export function exerciseOf(seen: Seen): Exercise {
  const [file] = seen.expected.values();
  const criteria = seen.fixture.settings.success_criteria;
  const height = file?.height ?? criteria.find((one) => one.type === 'file_row_count')?.expected;
  const columns =
    file?.columns?.map(([name]) => name) ?? criteria.flatMap((one) => ('column' in one ? [one.column] : []));
  return {
    name: `the case ${seen.fixture.name}`,
    text: describeCase(seen),
    objection(result) {
      const table = tableIn(result);
      const outcome = `The steps give ${TABLE.spell(result)}`;
      if (height !== undefined && table?.rows !== height)
        return `${outcome}, and ${count(height, 'row')} are expected.`;
      const lacking = columns.filter((name) => !table?.columns.includes(name));
      return lacking.length > 0 ? `${outcome}, without the columns ${list(lacking)}.` : undefined;
    },
  };
}
