import { count, list } from '../diagnostics/wording.js';
import { record } from './dialogue.js';
import { describeCase, type Seen } from './grounding.js';
import { type Exercise, type Form, PLAIN_VALUE } from './lpw.js';

export const tableValue = (rows: number, columns: readonly string[]): string =>
  `${count(rows, 'row')}: ${columns.join(', ')}`;

/** Asked for in words, a table comes back as CSV, as its file's name, or as the pattern itself. */
export const TABLE: Form = {
  schema: record({ rows: { type: 'integer' }, columns: { type: 'array', items: { type: 'string' } } }),
  sample: '{"rows":how many,"columns":[their names]}',
  spell(value) {
    const { rows, columns } = Object(value) as Record<string, unknown>;
    return typeof rows === 'number' && Array.isArray(columns)
      ? tableValue(rows, columns.map(String))
      : PLAIN_VALUE.spell(value);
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
      const [, rows = '', names = ''] = /([\d,]+) rows?\W*(.*)/.exec(result) ?? [];
      const lacking = columns.filter((name) => !names.split(',').some((one) => one.trim() === name));
      if (height !== undefined && Number(rows.replaceAll(',', '')) !== height)
        return `The steps give ${result}, and ${count(height, 'row')} are expected.`;
      return lacking.length > 0 ? `The steps give ${result}, without the columns ${list(lacking)}.` : undefined;
    },
  };
}
