import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { chain, where } from '../support/plans.js';
import { onCsv, printed, runPlan } from '../support/running.js';

const reading = (parameters: object = {}) => chain({ CSVParser: { file_path: 'in.csv', ...parameters } });
const read = (csv: string | Buffer, parameters?: object) => printed(reading(parameters), { 'in.csv': csv });
// Any encoding but UTF-8 is read record by record.
const SLOW = { encoding: 'latin1' };
const CLEAN = 'id,v\n1,a\n2,b\n';

describe('layout', () => {
  test.each<[string, string | Buffer, object?]>([
    ['a byte-order mark and CRLF', '\ufeffid,v\r\n1,a\r\n2,b'],
    ['lone carriage returns', 'id,v\r1,a\r2,b\r'],
    ['tabs', 'id\tv\n1\ta\n2\tb\n'],
    ['a sep= line', 'sep=:\nid:v\n1:a\n2:b\n'],
    ['spaces after commas', 'id, v\n1, a\n2, "b"\n'],
    ['trailing commas', 'id,v,\n1,a,\n2,b,,\n'],
    ['empty rows', '\nid,v\n\n1,a\n , \n2,b\n,\n'],
    ['a title', 'Stock\nid,v\n1,a\n2,b\n'],
    ['a padded title', 'Stock,\n,\nid,v\n1,a\n2,b\n'],
    ['a title as wide as the header', 'Stock, March\n\nid,v\n1,a\n2,b\n'],
    ['a title wider than the header', 'Stock, March, 2025\n\nid,v\n1,a\n2,b\n'],
    ['a preamble, by skip_rows', 'By,Ann\n\nid,v\n1,a\n2,b\n', { skip_rows: 2 }],
    ['a preamble, by the declared columns', 'By,Ann\n\nid,v\n1,a\n2,b\n', { columns: { id: 'int' } }],
    ['a footer', `${CLEAN}2 rows\n`, { skip_footer: 1 }],
    ['no header', '1,a\n2,b\n', { header: false, names: ['id', 'v'] }],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le'), { encoding: 'utf-16' }],
  ])('reads past %s', async (...[, csv, parameters]) => expect(await read(csv, parameters)).toBe(CLEAN));

  test.each<[string, string, object?]>([
    ['years as names', 'k,2024,2025\na,1,2\n'],
    ['months as names', 'k,1,2,3\na,7,8,9\n'],
    ['numbers as names', 'k,10,20\na,1,2\n', { header: true }],
    ['a sparse first row', 'k,note,n\na,,\nb,x,1\nc,y,2\n'],
    ['a word among numbers', 'k,n\na,pending\nb,1\nc,2\n'],
    ['the blank cells of an only column', 'v\n1\n""\n2\n""\n'],
    ['CRLF inside quotes', 'id,v\n1,"a\r\nb"\n'],
    ['CRLF inside quotes, read slowly', 'id,v\n1,"a\r\nb"\n', SLOW],
  ])('keeps %s', async (...[, csv, parameters]) => expect(await read(csv, parameters)).toBe(csv));

  test.each([
    [',a\nx,1\n', 'column_1,a\nx,1\n'],
    ['v\r\na\r\n\r\n""\r\nb\r\n', 'v\na\n""\nb\n'],
    ['Stock,,\n,a,b\nx,1,2\n', 'column_1,a,b\nx,1,2\n'],
    ['Staff list,,\nname,city,dept\nAnn,Oslo,ops\n', 'name,city,dept\nAnn,Oslo,ops\n'],
    ['id,v\n1,24" wide\n2,27" wide\n', 'id,v\n1,"24"" wide"\n2,"27"" wide"\n'],
  ])('reads %j', async (csv, table) => expect(await read(csv)).toBe(table));

  test.each<[string | Buffer, RegExp]>([
    ['Staff,\nname,city\nAnn,Oslo\n', /could be 'Staff' or 'name, city'.*skip_rows/],
    ['tags\na|b|c\nd|e|f\n', /could be 'tags'/],
    ['Left,,Right,\na,b,c,d\n1,2,3,4\n', /skip_rows/],
    ['By,Ann\nOn,2025-01-01\n\nid,n\n1,2\n', /skip_rows/],
    ['full name\nAnn\nBo\nLee,Al,Jr\n', /line 4 of in.csv has 3 fields/],
    ['Ann,2025-01-02,3.5\nBo,2025-01-03,4.5\n', /looks like data.*`header`/],
    ['a,a\n1,2\n', /two columns.*`names`/],
    ['a;b\n1;1.234\n', /'1.234'.*`decimal`/],
    [Buffer.from('id,v\n1,Köln\n', 'latin1'), /`encoding`/],
    ['\n\n', /in.csv is empty/],
  ])('refuses %j', async (csv, message) => expect(await read(csv)).toMatch(message));

  test('says what it skipped, and asks about a total', async () => {
    const files = { 'in.csv': 'Stock\n\nk,n\na,1\n\nTotal,1\n' };
    expect((await runPlan(reading(), files)).stderr).toMatch(/'Total'.*`skip_footer`/);
    const settled = await runPlan(reading({ skip_footer: 0 }), files);
    expect(settled.stderr).toBe('in.csv: skipped 1 title row and 2 empty rows.\n');
  });
});

describe.each([
  ['quickly', {}],
  ['with declared columns', { columns: { id: 'int' } }],
  ['slowly', SLOW],
])('a late fault, read %s', (_, parameters) => {
  test.each([
    ['2\n', 'line 20002 of in.csv has 1 field'],
    ['2,b,c\n', 'line 20002 of in.csv has 3 fields'],
    ['2,"b\n3,c\n', 'line 20002 of in.csv has a quote'],
    ['2,b\rc\n', 'line 20003 of in.csv has 1 field'],
  ])('%j is refused', async (row, message) =>
    expect(await read(`id,v\n${'1,a\n'.repeat(20_000)}${row}`, parameters)).toContain(message),
  );
});

describe.each([0, 150])('types, after %i blanks', (blanks) => {
  /** Each column's two cells, and the JSON that they become. */
  const COLUMNS: [string, string, unknown, unknown][] = [
    ['02134', '7', '02134', '7'],
    ['+1415', '+44', '+1415', '+44'],
    ['12E3', '7', '12E3', '7'],
    ['NA', 'null', 'NA', 'null'],
    ['NA', ' 7 ', null, 7],
    ['−2', '1.5e-05', -2, 0.000015],
    ['"1,234.5"', '2', 1234.5, 2],
    ['1\u00a0200', '2', 1200, 2],
    ['555 123 456', '2', '555 123 456', '2'],
    ['TRUE', 'false', true, false],
    ['"\n"', '', '\n', null],
    ['99999999999999999999', '1', '99999999999999999999', '1'],
    ['04/03/2025', '2025-01-01', '04/03/2025', '2025-01-01'],
  ];
  const table = (header: string, ...rows: string[]) =>
    [
      `k,${header}`,
      ...Array<string>(blanks).fill(`x,${header.replace(/[^,]/g, '')}`),
      ...rows.map((row) => `y,${row}`),
      '',
    ].join('\n');

  test('come from the whole column', async () => {
    const names = COLUMNS.map((_, index) => `c${index}`);
    const csv = table(names.join(), ...[0, 1].map((row) => COLUMNS.map((column) => column[row]).join()));
    const json = { JSONExporter: { output_path: 'out.json' } };
    const { outputs } = await runPlan(chain({ CSVParser: { file_path: 'in.csv' } }, json), { 'in.csv': csv });
    const { rows } = outputs.get('out.json')!.table!;
    const values = rows.slice(-2).map((row) => row.slice(1).map((cell) => JSON.parse(cell || 'null')));
    expect(values).toEqual([2, 3].map((row) => COLUMNS.map((column) => column[row])));
  });

  test('keep every digit', async () => {
    const row = '1234567890123456789,1234567890123.4567,0.12345678901234567891';
    expect(await onCsv(table('a,b,c', row), where('a > 0 and b > 0 and c > 0'))).toBe(`k,a,b,c\ny,${row}\n`);
  });

  test('follow the decimal mark that is given', async () => {
    const csv = `k;a;b\n${'x;;\n'.repeat(blanks)}y;0,5;1.200\n`;
    const plan = chain({ CSVParser: { file_path: 'in.csv', decimal: ',' } }, where('a > 0'));
    expect(await printed(plan, { 'in.csv': csv })).toBe('k,a,b\ny,0.5,1200\n');
    expect(await read(csv)).toMatch(/'1.200'.*`decimal`/);
  });

  test('let a blank column be anything', async () =>
    expect(await onCsv(table('a', ''), where("a > 1 or a == 'x'"))).toBe('k,a\n'));
});

test('any table reads back as written, and a malformed row is refused with its line', async () => {
  const piece = fc.constantFrom('a', 'é', '7', ' ', ',', ';', '\t', '|', '"', '\n', '\r\n', '\\', '#', "'");
  // With a letter in it, no cell is a number and no row is empty.
  const text = fc.tuple(fc.string({ unit: piece, maxLength: 3 }), fc.string({ unit: piece, maxLength: 3 }));
  const word = text.map((parts) => parts.join('x'));
  const files = fc.integer({ min: 1, max: 4 }).chain((width) =>
    fc.record({
      rows: fc.array(fc.tuple(word, ...Array.from({ length: width }, () => fc.oneof(word, fc.constant('')))), {
        minLength: 1,
        maxLength: 6,
      }),
      delimiter: fc.constantFrom(',', ';', '\t', '|'),
      end: fc.constantFrom('\n', '\r\n'),
      quoteAll: fc.boolean(),
      isSlow: fc.boolean(),
      fault: fc.constantFrom('short', 'long', 'quote'),
    }),
  );
  const property = fc.asyncProperty(files, async ({ rows, delimiter, end, quoteAll, isSlow, fault }) => {
    const header = rows[0].map((_, index) => `c${index}`);
    const field = (cell: string) =>
      quoteAll || /["\n]/.test(cell) || cell.includes(delimiter) ? `"${cell.replaceAll('"', '""')}"` : cell;
    const csv = [header, ...rows].map((row) => row.map(field).join(delimiter) + end).join('');
    const parameters = isSlow ? { encoding: 'utf-8-sig' } : {};
    expect(parse(await read(csv, parameters))).toEqual([header, ...rows]);

    const cells = header.slice(1).map(() => 'z');
    const row = { short: cells, long: [...cells, 'z', 'z'], quote: [...cells, '"z'] }[fault].join(delimiter);
    expect(await read(csv + row + end, parameters)).toContain(`line ${csv.split('\n').length} of in.csv has`);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

// The bare numbers of a large file are read as numbers at once, and never where a footer has several lines.
test.each([
  '-7,0.30000000000000004,"1,234"',
  ',,',
  '007,0.5,1',
  '1.5,0.5,1',
  '+1,0.5,1',
  '99999999999999999999,0.5,1',
  '9007199254740993,12345678901.2345678,1',
  '1,n/a,1',
  '1,nan,1',
  '1,00.5,1',
  '1,0.5',
])('a large file that ends in %s reads as a small one does', async (last) => {
  const csv = `n,x,v\n${'1234567890123,1.50,1\n'.repeat(60_000)}${last}\n`;
  const ends = (text: string, parameters?: object) =>
    printed(chain({ CSVParser: { file_path: 'in.csv', ...parameters } }, { DataDeduplicator: {} }), { 'in.csv': text });
  expect(await ends(csv)).toBe(await ends(`${csv}"the\nend"\n`, { skip_footer: 1 }));
});

test.each([
  ['2,"b\nc"\r\n\r\nBy the depot\r\n,\r\n"2 rows, é"', '2,"b\nc"\n'],
  ['2,b\n"By the\ndepot"\n2 rows\n', '2,b\n'],
  ['007,b\nBy the depot\n2 rows\n', '007,b\n'],
  ['2\nBy the depot\n2 rows\n', 'line 5002 of in.csv has 1 field'],
  ['By the depot\n"2 rows\n', 'line 5003 of in.csv has a quote'],
])('a large file in cp1252 that ends in %j loses its footer, and no more', async (end, expected) => {
  const row = `1,${'é'.repeat(220)}\n`;
  const files = { 'in.csv': Buffer.from(`n,s\n${row.repeat(5000)}${end}`, 'latin1') };
  const parser = { CSVParser: { file_path: 'in.csv', encoding: 'cp1252', skip_footer: 2 } };
  const said = await printed(chain(parser, { DataDeduplicator: {} }), files);
  expect(said).toEqual(expected.startsWith('line') ? expect.stringContaining(expected) : `n,s\n${row}${expected}`);
});

test('a large file is checked across blocks, though its fields have quotes and several lines', async () => {
  const csv = `n,text\n${'1,"a ""b""\n2,c"\n'.repeat(80_000)}`;
  const distinct = (text: string) =>
    printed(chain({ CSVParser: { file_path: 'in.csv' } }, { DataDeduplicator: {} }), { 'in.csv': text });
  expect(await distinct(csv)).toBe('n,text\n1,"a ""b""\n2,c"\n');
  expect(await distinct(`${csv}3\n`)).toContain('line 160002 of in.csv has 1 field');
});
