import { expect, test } from '@jest/globals';
import { validated } from '../support/plans.js';

/** The diagnostics of a plan whose second step has these lines as its parameters. */
function about(node: string, ...lines: string[]) {
  const plan = `nodes:
  - { id: a, type: InlineTable, params: { names: [qty, tag], rows: [[1, x]] } }
  - id: b
    type: ${node}
    params:
${lines.map((line) => `      ${line}`).join('\n')}
edges: [a -> b]
`;
  return validated(plan, 'plan.yaml').diagnostics;
}

test.each([
  ['DataFilter', 'condition: `qty` > least(1, 2)', 'condition: "`qty` > least(1, 2)"'],
  ['DataFilter', "condition: 'a, b' == tag # why", `condition: "'a, b' == tag" # why`],
  ['DataFilter', 'condition: "x" == tag', `condition: '"x" == tag'`],
  ['DataFilter', "condition: tag == 'a: b'", `condition: "tag == 'a: b'"`],
  ['ColumnCalculator', 'columns: { a: `qty` + least(1, 2), b: qty }', 'columns: { a: "`qty` + least(1, 2)", b: qty }'],
  ['CSVExporter', 'output_path: %d.csv', 'output_path: "%d.csv"'],
  ['CSVParser', 'file_path: *.csv', 'file_path: "*.csv"'],
  ['Unpivot', '{ keep: tag, names_to: Order # }', '{ keep: tag, names_to: "Order #" }'],
  ['TopN', '{ by: qty, count: 1, ascending: no }', '{ by: qty, count: 1, ascending: false }'],
  ['TopN', '{ by: qty, count: 1, ascending: On }', '{ by: qty, count: 1, ascending: true }'],
  ['Unpivot', '{ keep: tag, names_to: true }', '{ keep: tag, names_to: "true" }'],
  ['ColumnCalculator', "columns: { a: 'not known yet' }", `columns: { a: "'not known yet'" }`],
  ['ColumnCalculator', "columns: { a: 'north' }", `columns: { a: "'north'" }`],
  ['CSVExporter', 'output_path: report #1.csv', 'output_path: "report #1.csv"'],
  ['DataFilter', "condition: tag == 'a # b'", `condition: "tag == 'a # b'"`],
  ['DataFilter', "condition: qty > 1 and tag != ' #1'", `condition: "qty > 1 and tag != ' #1'"`],
  ['DataSorter', 'by: # of items', 'by: "# of items"'],
  ['DataSorter', 'by: tag #', 'by: "tag #"'],
])('%s with %s is shown as it should be', (node, line, mended) => {
  const hints = about(node, line).map(({ hint }) => hint ?? '');
  expect(hints).toContainEqual(expect.stringContaining(`: ${mended}`));
  expect(
    about(node, mended)
      .map(({ code }) => code)
      .join(),
  ).not.toMatch(/SYNTAX|CUT_SHORT|INVALID_PARAM|EXPRESSION/);
});

test.each(["condition: qty > 1 # it's (mostly) enough", `condition: "tag == '#'" #quoted`, "condition: tag == 'a#b'"])(
  '%s is as it was meant',
  (line) => expect(about('DataFilter', line)).toEqual([]),
);

test('a fault of indentation gets no hint of quotes', () =>
  expect(about('DataSorter', 'by: [qty]', ' ascending: true')).toMatchObject([
    { code: 'SYNTAX_ERROR', hint: undefined },
  ]));
