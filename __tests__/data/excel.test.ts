import { crc32 } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { chain, WRITE } from '../support/plans.js';
import { printed, runPlan } from '../support/running.js';

type Cell = string | number | boolean | null | { type: string; xml: string };
type Sheets = Record<string, Cell[][]>;

/** Uncompressed, and with only the fields that readers need. */
function zip(files: Record<string, string>) {
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const facts = Buffer.concat([Buffer.alloc(10), words(crc32(data), data.length, data.length, name.length)]);
    const entry = [words(0x02014b50), Buffer.alloc(2), facts, Buffer.alloc(10), words(body.length), name];
    directory = Buffer.concat([directory, ...entry]);
    body = Buffer.concat([body, words(0x04034b50), facts, name, data]);
  }
  const end = words(0x06054b50, 0, Object.keys(files).length * 0x10001, directory.length, body.length);
  return Buffer.concat([body, directory, end, Buffer.alloc(2)]);
}

function cellXml(cell: Cell, reference: string): string {
  if (cell === null) return '';
  if (typeof cell === 'object') return `<c r="${reference}" t="${cell.type}">${cell.xml}</c>`;
  if (typeof cell === 'string') return cellXml({ type: 'inlineStr', xml: `<is><t>${cell}</t></is>` }, reference);
  return cellXml({ type: typeof cell === 'number' ? 'n' : 'b', xml: `<v>${Number(cell)}</v>` }, reference);
}

function workbook(sheets: Sheets) {
  const each = (xml: (name: string) => string) => Object.keys(sheets).map(xml).join('');
  const rowXml = (row: Cell[], index: number) =>
    `<row r="${index + 1}">${row.map((cell, column) => cellXml(cell, `${'ABCDEF'[column]}${index + 1}`)).join('')}</row>`;
  const parts = Object.entries(sheets).map(([name, rows]) => [
    `xl/worksheets/${name}.xml`,
    `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`,
  ]);
  const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${TYPES}/${type}" Target="${target}"/>`;
  return zip({
    '_rels/.rels': `<Relationships>${link('book', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook xmlns:r="${TYPES}"><sheets>${each((name) => `<sheet name="${name}" r:id="${name}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((name) => link(name, 'worksheet', `worksheets/${name}.xml`))}</Relationships>`,
    ...Object.fromEntries(parts),
  });
}

const reading = (parameters: object = {}) => chain({ ExcelParser: { file_path: 'in.xlsx', ...parameters } });
const read = (sheets: Sheets, parameters?: object) => printed(reading(parameters), { 'in.xlsx': workbook(sheets) });
const column = (...cells: Cell[]) => ({ A: [['k', 'v'], ...cells.map((cell) => ['x', cell])] });
const [HEADER, ONE, TWO] = [
  ['id', 'v'],
  [1, 'a'],
  [2, 'b'],
];
const TABLE = [HEADER, ONE, TWO];

test.each<[string, Sheets, object?]>([
  ['a title and empty rows', { A: [['Stock'], [], HEADER, ONE, [], TWO] }],
  ['margins', { A: [[], ...TABLE.map((row) => [null, ...row])] }],
  ['an empty sheet', { A: [], B: TABLE }],
  ['other sheets', { A: [['Read me']], B: TABLE }, { sheet: 'B' }],
  ['a split over sheets', { A: [HEADER, ONE], B: [HEADER, TWO] }, { sheet: '*' }],
  ['notes round a range', { A: [['a', 'b', 'c'], ...TABLE, ['end']] }, { range: 'A2:B4' }],
  ['a footer', { A: [...TABLE, ['Total', 3]] }, { skip_footer: 1 }],
  ['no header', { A: [ONE, TWO] }, { header: false, names: HEADER }],
])('reads past %s', async (...[, sheets, parameters]) =>
  expect(await read(sheets, parameters)).toBe('id,v\n1,a\n2,b\n'),
);

test.each<[string, Cell[], string[], object?]>([
  ['codes', ['02134', 90210], ['02134', '90210']],
  ['numbers stored as text', ['1.50', 2], ['1.5', '2.0']],
  ['numbers among decimal commas', ['2,5', 1.234], ['2.5', '1.234'], { decimal: ',' }],
  ['late text', [...Array<number>(200).fill(1), 'many'], [...Array<string>(200).fill('1'), 'many']],
  ['booleans', [true, null, false], ['true', '', 'false']],
  ['errors', [1, { type: 'e', xml: '<f>1/0</f><v>#DIV/0!</v>' }], ['1', '#DIV/0!']],
  ['results of formulas', [{ type: 'n', xml: '<f>1+1</f><v>2</v>' }], ['2']],
  ['a footer longer than the table', [1, 2], [], { skip_footer: 3 }],
])('reads %s', async (...[, cells, values, parameters]) =>
  expect(await read(column(...cells), parameters)).toBe(`k,v\n${values.map((value) => `x,${value}\n`).join('')}`),
);

test.each<[Sheets, string]>([
  [{ A: TABLE, B: TABLE }, "has the sheets 'A', 'B'. Set `sheet`"],
  [{ A: [] }, 'in.xlsx is empty'],
  [{ A: [ONE, TWO] }, 'Set `header`'],
  [
    {
      A: [
        ['Left', null, 'Right'],
        ['a', 'b', 'c'],
        [1, 2, 3],
      ],
    },
    'Set `skip_rows`',
  ],
  [column({ type: 'n', xml: '<f>1+1</f>' }), 'the formula in A!B2 has no result'],
])('refuses %j', async (sheets, message) => expect(await read(sheets)).toContain(message));

test('a written workbook reads back the same, with nothing on stderr', async () => {
  const csv =
    'zip,id,text,day,old,at,fine\n' +
    '02134,1234567890123456789,=1+1,2025-03-04,1850-01-01,2025-03-04 10:30:00,2025-03-04 10:30:00.000001\n';
  const columns = { day: 'date', old: 'date', at: 'datetime', fine: 'datetime' };
  const plan = chain(
    { CSVParser: { file_path: 'in.csv', columns } },
    { ExcelExporter: { output_path: 'out.xlsx' } },
    { ExcelParser: { file_path: 'out.xlsx' } },
    WRITE,
  );
  const { outputs, stderr } = await runPlan(plan, { 'in.csv': csv });
  expect(Buffer.from(outputs.get('out.csv')!.base64!, 'base64').toString()).toBe(csv);
  expect(stderr).toBe('');
});
