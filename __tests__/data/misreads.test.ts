import { describe, expect, test } from '@jest/globals';
import { chain, where } from '../support/plans.js';
import { onCsv, printed } from '../support/running.js';

const read = (csv: string | Buffer, parameters: object = {}) =>
  printed(chain({ CSVParser: { file_path: 'in.csv', ...parameters } }), { 'in.csv': csv });
const readBoth = (first: string, second: string, parameters: object = {}) =>
  printed(chain({ CSVParser: { file_path: '?.csv', ...parameters } }), { 'a.csv': first, 'b.csv': second });
/** The same rows as a sheet, in which every cell is text. */
const readSheet = (csv: string, parameters: object = {}) =>
  printed(
    chain(
      { CSVParser: { file_path: 'in.csv', header: false, skip_footer: 0 } },
      { ExcelExporter: { output_path: 'out.xlsx' } },
      { ExcelParser: { file_path: 'out.xlsx', range: 'A2:E20', ...parameters } },
      { CSVExporter: { output_path: 'out.csv' } },
    ),
    { 'in.csv': csv },
  );
const FLOAT = { columns: { kg: 'float' } };
const LARGE = `item,kg\n${'a long name for a bolt,2\n'.repeat(50_000)}`;

describe('the decimal mark', () => {
  test.each<[string, object?]>([
    ['kg;eur\n3.125;0,5\n'],
    ['kg;eur\n3.125;0,5\n', FLOAT],
    ['kg;eur\n3,125;0.5\n'],
    ['kg;eur\n+3.125;0,5\n', FLOAT],
    ['kg\teur\n3,125\t0.5\n', FLOAT],
    ['kg,eur\n"3,125",0.5\n+2,1\n', { columns: { kg: 'decimal(3)' } }],
  ])('is not guessed in %j with %j', async (...[csv, parameters]) =>
    expect(await read(csv, parameters)).toMatch(/'kg' of in.csv has the value '\+?3.125'.*`decimal`/),
  );

  test.each<[string, string, object?]>([
    ['n,kg\n1,3.125\n', 'n;kg\n2;0,5\n'],
    ['n,kg\n1,3.125\n', 'n;kg\n2;0,5\n', FLOAT],
    ['n;kg\n1;3.125\n', 'n;kg\n2;0,5\n'],
    ['n\tkg\n1\t3,125\n', 'n\tkg\n2\t0.5\n', FLOAT],
  ])('is not lent to %j by %j', async (...[first, second, parameters]) =>
    expect(await readBoth(first, second, parameters)).toMatch(/'kg' of a.csv.*`decimal`/),
  );

  test.each<[string, string, object?]>([
    ['kg;eur\n3.125;0,5\n0.5;1.200\n', 'kg,eur\n3.125,0.5\n0.5,1200.0\n', { columns: { kg: 'float', eur: 'float' } }],
    ['kg;n\n+0,5;1\n', 'kg,n\n0.5,1\n', FLOAT],
    ['kg,eur\n"3,125",0.5\n', 'kg,eur\n"3,125",0.5\n'],
    ['kg,n\n"3,125",1\n', 'kg,n\n3125,1\n', { columns: { kg: 'int' } }],
    ['kg\tn\n3,125\t1\n', 'kg,n\n3.125,1\n', { ...FLOAT, decimal: ',' }],
  ])("is the column's own in %j", async (...[csv, table, parameters]) =>
    expect(await read(csv, parameters)).toBe(table),
  );

  test('is not guessed in a sheet', async () =>
    expect(await readSheet('item,kg\nnut,"3,125"\n', FLOAT)).toMatch(/'3,125'.*`decimal`/));
});

describe('a format', () => {
  const moments = (format: string, ...cells: string[]) =>
    read(`at\n${cells.join('\n')}\n`, { columns: { at: 'datetime' }, format, header: true });

  test.each(['Asia/Tokyo', 'CST', 'GMT+2'])('does not skip the zone %s', async (zone) =>
    expect(await moments('%F %R %Z', `2024-06-01 08:00 ${zone}`)).toMatch(/zone.*offset/),
  );

  test('reads UTC by name, and any name beside an offset', async () => {
    const table = 'at\n2024-06-01T08:00:00Z\n';
    expect(await moments('%F %R %Z', '2024-06-01 08:00 GMT')).toBe(table);
    expect(await moments('%F %R %z %Z', '2024-06-01 17:00 +0900 JST')).toBe(table);
  });

  test('reads a year of two digits as 1969 to 2068', async () =>
    expect(await moments('%d.%m.%y', '20.07.69', '20.07.68')).toBe('at\n1969-07-20 00:00:00\n2068-07-20 00:00:00\n'));
});

test.each([
  ['utf-8', 3, 0xfc],
  ['utf-8', 9000, 0xfc],
  ['cp1252', 9000, 0x81],
])('a byte that is not %s is named by its line, after %i good ones', async (encoding, rows, byte) => {
  const good = `n,town\n${`1,${encoding === 'utf-8' ? 'Malmö\ufffd' : 'Lund'}\n`.repeat(rows)}2,Z`;
  const csv = Buffer.concat([Buffer.from(good), Buffer.from([byte]), Buffer.from('rich\n3,Bern\n')]);
  expect(await read(csv, { encoding })).toContain(`line ${rows + 2} of in.csv is not ${encoding} text`);
});

describe('the header', () => {
  const WORDS = 'ship,port,flag\nAda,Cork,Malta\nBea,Vigo,Panama\n';
  const NUMBERS = 'depth,salt\n10,35.1\n20,35.4\n';

  test.each([
    ['Fleet,,\n', WORDS],
    ['Fleet\n', WORDS],
    ['Cast 4, taken Monday, at noon\n', NUMBERS],
    ['Cast 4, taken Monday\n', NUMBERS],
    ['Cast,Monday,noon\n', NUMBERS],
    ['Survey\nCast 4, taken Monday, at noon\n', NUMBERS],
  ])('is found under %j', async (title, table) => expect(await read(title + table)).toBe(table));

  test.each<[string, RegExp]>([
    ['2.5E-04,7e+02\n1.5E-04,8e+02\n', /looks like data/],
    ['.5,(20)\n.25,(30)\n', /looks like data/],
    ['-$5,3 €\n-$6,4 €\n', /looks like data/],
    ['Fleet list,,\n,,\nShip,,\nAda,Cork,Malta\nBea,Vigo,\n', /could be.*`skip_rows`/],
    ['ship, crew\nAda,unknown\nBea,12\nCy,9\n', /could be.*`skip_rows`/],
    ['ship,depth,salt\n,m,%\nAda,10,3.5\nBea,20,3.6\n', /looks like units: 'm, %'/],
    ['Berth name,,\nQuay 1,Cork,Malta\nQuay 2,Vigo,\n', /could be.*`skip_rows`/],
    ['Ports of call\nCork|Vigo|Bari\nOslo|Riga|Kiel\n', /could be.*`delimiter`/],
    ['Ports of call\nCork;Vigo;Bari\nOslo;Riga;Kiel\n', /could be.*`delimiter`/],
  ])('is not guessed in %j', async (csv, message) => expect(await read(csv)).toMatch(message));

  test.each<[string, string, object?]>([
    ['words', `${WORDS}${WORDS}`],
    ['a byte-order mark', `${WORDS}\ufeff${WORDS}`],
    ['other names', `${WORDS}${WORDS}`, { names: ['a', 'b', 'c'] }],
    ['years', 'ship,2023,2024\nAda,1,2\nship,2023,2024\nBea,3,4\n'],
    ['a large file', `${LARGE}item,kg\nnut,1\n`],
  ])('is refused further down, with %s', async (...[, csv, parameters]) =>
    expect(await read(csv, parameters)).toContain('in.csv has its header again'),
  );

  test('is refused further down a sheet', async () =>
    expect(await readSheet(WORDS + WORDS)).toContain('has its header again'));

  test('is skipped or kept further down, as the plan says', async () => {
    expect(await read(NUMBERS + NUMBERS, { repeated_header: 'keep' })).toBe(NUMBERS + NUMBERS);
    const skipped = await read(`${NUMBERS}depth,salt\n,35.50\n`, { repeated_header: 'skip' });
    expect(skipped).toBe(`${NUMBERS},35.5\n`);
  });
});

describe('totals', () => {
  test.each([
    'item,kg\nnut,4\nbolt,9\nTOTAL:,14\n',
    'item;kg\nnut;4,5\nbolt;9,0\nИтого;13,5\n',
    'item,kg\nnut,4\nbolt,9\n合計,13\n',
    'n,item,kg\n1,nut,4\n2,bolt,9\n,Total for May,13\n',
    'item,kg\nTotal,13\nnut,4\nbolt,9\n',
    'item,kg\nnut,4\nbolt,9\nSteel total,13\npeg,1\npin,2\nWood total,3\nPrinted in May,\n',
    'item,kg\nnut,4\nbolt,9\npeg,2\n,15\n',
  ])('are refused in %j', async (csv) => expect(await read(csv)).toMatch(/row of totals.*`skip_footer`/));

  test('are refused in a large file and in a sheet', async () => {
    expect(await read(`${LARGE}All in total,100000\n`)).toContain("labelled 'All in total'");
    expect(await readSheet('item,kg\nnut,4\nbolt,9\nSumme,13\n')).toContain("labelled 'Summe'");
  });

  test.each<[string, object?]>([
    ['firm,wells\nEni,4\nTotal,7\nBP,9\n'],
    ['firm,wells\nEni,4\nBP,9\nTotal Gas,7\n'],
    ['n,firm\n1,Eni\n2,BP\n3,Total\n'],
    ['firm,wells\nEni,4\nBP,9\nOMV,2\n,7\n'],
    ['firm,wells\nEni,4\nTotal,4\n', { skip_footer: 0 }],
  ])('are not seen in %j', async (...[csv, parameters]) => expect(await read(csv, parameters)).toBe(csv));
});

test.each([
  'n, bay, note\n1, C4  , "a "\n2, C10 , b\n',
  'n ,bay ,note\n1 ,C4  ,"a "\n2 ,C10 ,b\n',
  'n | bay | note\n1 | C4  | "a "\n2 | C10 | b\n',
])('padding is no part of a cell in %j', async (csv) =>
  expect(await onCsv(csv, where("bay == 'C4'"))).toBe('n,bay,note\n1,C4,a \n'),
);

test.each([
  [['It sank.', 'We swam; they rowed.', 'All lived.']],
  [['It sank', 'We swam, and they rowed', 'All lived', 'Cold, wet, glad']],
  [['It sank, slowly.', 'We swam, and they rowed.']],
  [['Cork', 'Vigo|Bari', 'Oslo']],
])('the only column may hold %j', async (lines) =>
  expect(await read(`log\n${lines.join('\n')}\n`)).toBe(
    `log\n${lines.map((line) => (line.includes(',') ? `"${line}"\n` : `${line}\n`)).join('')}`,
  ),
);

test.each(['7$50', '1%5', '3 € 200'])('parse_number refuses %s', async (cell) =>
  expect(await onCsv(`k,v\na,${cell}\n`, { ColumnCalculator: { columns: { v: 'parse_number(v)' } } })).toContain(
    `'${cell}', which has a sign among its digits`,
  ),
);
