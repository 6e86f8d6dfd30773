import { count, list } from '../diagnostics/wording.js';
import type { Seen } from './grounding.js';
import { describeCase } from './grounding.js';
import type { Exercise } from './lpw.js';

export const TABLE_NOTATION =
  'Write a table as its number of rows and its columns, in the form "N rows: column, column".';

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
