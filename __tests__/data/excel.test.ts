import { crc32 } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { olderWorkbook, binaryParts } from '../support/workbooks.js';
import { chain, WRITE } from '../support/plans.js';
import { printed, runPlan } from '../support/running.js';

type Cell = string | number | boolean | null | { type: string; xml: string };
type Sheets = Record<string, Cell[][]>;

/** Uncompressed, and with only the fields that readers need. */
function zip(files: Record<string, string | Buffer>, localTime = 0) {
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const facts = Buffer.concat([Buffer.alloc(10), words(crc32(data), data.length, data.length, name.length)]);
    const entry = [words(0x02014b50), Buffer.alloc(2), facts, Buffer.alloc(10), words(body.length), name];
    directory = Buffer.concat([directory, ...entry]);
    body = Buffer.concat([body, words(0x04034b50), Buffer.from(facts).fill(localTime, 6, 10), name, data]);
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

const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const link = (id: string, type: string, target: string) =>
  `<Relationship Id="${id}" Type="${TYPES}/${type}" Target="${target}"/>`;

function workbook(sheets: Sheets, { edit = (xml: string) => xml, settings = '', localTime = 0 } = {}) {
  const each = (xml: (name: string) => string) => Object.keys(sheets).map(xml).join('');
  const rowXml = (row: Cell[], index: number) =>
    `<row r="${index + 1}">${row.map((cell, column) => cellXml(cell, `${'ABCDEF'[column]}${index + 1}`)).join('')}</row>`;
  const parts = Object.entries(sheets).map(([name, rows]) => [
    `xl/worksheets/${name}.xml`,
    edit(`<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`),
  ]);
  return zip(
    {
      '_rels/.rels': `<Relationships>${link('book', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
      'xl/workbook.xml': `<workbook xmlns:r="${TYPES}"><sheets>${each((name) => `<sheet name="${name}" r:id="${name}"/>`)}</sheets>${settings}</workbook>`,
      'xl/_rels/workbook.xml.rels': `<Relationships>${each((name) => link(name, 'worksheet', `worksheets/${name}.xml`))}</Relationships>`,
      ...Object.fromEntries(parts),
    },
    localTime,
  );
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
  ['declared text', [100, 2.5, 'NA'], ['100', '2.5', 'NA'], { columns: { v: 'str' } }],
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

const opened = (book: Buffer, parameters?: object) => printed(reading(parameters), { 'in.xlsx': book });
const formula = (result: string, type = 'n') => ({ type, xml: `<f>B2*2</f>${result}` });
const ASKS_TO_CALCULATE = { settings: '<calcPr fullCalcOnLoad="1"/>' };

test.each<[string, (xml: string) => string]>([
  ['prefixes', (xml) => xml.replace(/<(\/?)/g, '<$1x:').replace('<x:worksheet', '<x:worksheet xmlns:x="urn:x"')],
  ['no cell references', (xml) => xml.replace(/ r="\w+"/g, '')],
  ['indents', (xml) => xml.replace(/<(f|v|\/c)>/g, '\n  <$1>')],
])('finds errors and formulas with no result in XML with %s', async (_, edit) => {
  expect(await opened(workbook(column(4, formula('<v>#REF!</v>', 'e')), { edit }))).toBe('k,v\nx,4\nx,#REF!\n');
  expect(await opened(workbook(column(4, formula('<v/>')), { edit }))).toContain('the formula in A!B3 has no result');
});

test('a 0 is no result in a workbook that asks to be calculated', async () => {
  const sheets = column(4, formula('<v>8</v>'), formula('<v></v>', 'str'), formula('<v>0</v>'));
  expect(await opened(workbook(sheets))).toBe('k,v\nx,4\nx,8\nx,\nx,0\n');
  const book = workbook(sheets, ASKS_TO_CALCULATE);
  expect(await opened(book)).toContain('the formula in A!B5 has no result');
  for (const outside of [{ skip_footer: 1 }, { range: 'A1:B4' }])
    expect(await opened(book, outside)).toBe('k,v\nx,4\nx,8\nx,\n');
});

test('a formula for text needs a result too', async () =>
  expect(await read(column(formula('', 'str')))).toContain('the formula in A!B2 has no result'));

test('reads a zip whose timestamps disagree', async () =>
  expect(await opened(workbook({ A: TABLE }, { localTime: 0x21 }))).toBe('id,v\n1,a\n2,b\n'));

function openDocument(...cells: string[]) {
  const header = '<table:table-cell office:value-type="string"><text:p>v</text:p></table:table-cell>';
  const rows = [header, ...cells].map((cell) => `<table:table-row>${cell}</table:table-row>`).join('');
  return zip({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'META-INF/manifest.xml': '<manifest:manifest/>',
    'content.xml': `<office:document-content><table:table table:name="A">${rows}</table:table></office:document-content>`,
  });
}
const odsFormula = (attributes: string, text: string) =>
  `<table:table-cell table:formula="of:=1/[.C1]" ${attributes}><text:p>${text}</text:p></table:table-cell>`;

test('keeps the errors of .ods, and refuses its formulas with no result', async () => {
  const book = openDocument(
    odsFormula('office:value-type="float" office:value="4"', '4.00'),
    odsFormula('office:value-type="string" office:string-value="" calcext:value-type="error"', 'Err:502'),
    odsFormula('office:value-type="float" office:value="0"', '#DIV/0!'),
    odsFormula('', ''),
  );
  expect(await opened(book)).toBe('v\n4\nErr:502\n#DIV/0!\n');
  const bare = openDocument('<table:table-cell table:formula="of:=1+1"/>');
  expect(await opened(bare)).toContain('the formula in A!A2 has no result');
});

test('keeps the errors of .xls and .xlsb, typed or calculated', async () => {
  const binary = zip({
    ...binaryParts(),
    '_rels/.rels': `<Relationships>${link('book', 'officeDocument', 'xl/workbook.bin')}</Relationships>`,
    'xl/_rels/workbook.bin.rels': `<Relationships>${link('A', 'worksheet', 'worksheets/A.bin')}</Relationships>`,
  });
  for (const book of [olderWorkbook(), binary]) expect(await opened(book)).toBe('v\n4\n#REF!\n#DIV/0!\n');
});

test.each<[object, string]>([
  [{ blanks: ['-', -9], trim: true }, 'k,2024 Q1,2024 Q2\na,,1.5\nb,100,\nc,2,100.0\n'],
  [{ all_text: true }, 'k,2024 Q1,2024 Q2\na,-,1.5\nb,100,-9\nc,2,100\n'],
])('reads an untidy sheet with %j', async (parameters, table) => {
  const rows = [['Note'], ['k', 2024], [null, 'Q1', 'Q2'], ['a', '-', 1.5], ['b', 100, -9], ['c', 2, 100]];
  const plan = chain({ ExcelParser: { file_path: 'in.xlsx', header_contains: 'k', header_rows: 2, ...parameters } });
  expect(await printed(plan, { 'in.xlsx': workbook({ A: rows }) })).toBe(table);
});
