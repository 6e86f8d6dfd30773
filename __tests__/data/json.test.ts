import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { folder, listing } from '../support/folders.js';
import { chain, type Link, WRITE } from '../support/plans.js';
import { printed, runApp } from '../support/running.js';

const read = (json: string, parameters: object = {}) =>
  printed(chain({ JSONParser: { file_path: 'in.json', ...parameters } }), { 'in.json': json });
const LONG = '1234.123456789012345678';

test.each<[string, string, string, object?]>([
  ['JSON Lines', '\ufeff{"a":1}\r\n\r\n{"a":2}\r\n', 'a\n1\n2\n'],
  ['one flat object', '{"a":1,"b":"x"}', 'a,b\n1,x\n'],
  ['keys in any order', '[{"a":1,"b":2},{"c":5,"b":4}]', 'a,b,c\n1,2,\n,4,5\n'],
  ['nested objects', '[{"k":1,"a":{"b":{"c":1}}},{"k":2,"a":null}]', 'k,a.b.c\n1,1\n2,\n'],
  ['records under a path', '{"data":{"items":[{"a":1}]}}', 'a\n1\n', { record_path: 'data.items' }],
  ['no records', '[]', 'a\n', { columns: { a: 'int' } }],
  ['integers among fractions', '[{"a":1},{"a":2.5}]', 'a\n1.0\n2.5\n'],
  ['mixed types as text', '[{"a":1},{"a":"007"},{"a":true},{"a":[2]}]', 'a\n1\n007\ntrue\n[2]\n'],
  ['NaN and n/a among numbers', '[{"k":1,"a":NaN},{"k":2,"a":"n/a"},{"k":3,"a":0.5}]', 'k,a\n1,\n2,\n3,0.5\n'],
  ['numbers in strings', '[{"a":"7"},{"a":8}]', 'a\n7\n8\n', { columns: { a: 'int' } }],
  ['a long integer among fractions', '[{"a":9007199254740993},{"a":0.5}]', 'a\n9007199254740993\n0.5\n'],
  ['numbers past 64 bits', '[{"a":99999999999999999999,"b":1e400}]', 'a,b\n99999999999999999999,1e400\n'],
  ['NaN among text', '[{"k":1,"a":"x"},{"k":2,"a":NaN}]', 'k,a\n1,x\n2,\n'],
  [
    'declared text as it is spelt',
    '[{"a":{"b":7},"c":1.50},{"a":{"b":1.50},"c":2},{"a":{"b":1e3}},{"a":{"b":"null"}}]',
    'a.b,c\n7,1.5\n1.50,2.0\n1e3,\nnull,\n',
    { columns: { 'a.b': 'str' } },
  ],
  ['a long fraction', `[{"a":${LONG}}]`, `a\n${LONG}\n`, { columns: { a: 'decimal(18)' } }],
])('reads %s', async (...[, json, table, parameters]) => expect(await read(json, parameters)).toBe(table));

test.each([
  ['', 'in.json is empty'],
  ['{"a":1}\n{"a":\n', 'line 3 of in.json is not valid JSON'],
  ['[{"a":1},2]', "record 2 of in.json is '2'"],
  ['[{"a":1,"a":2}]', 'that key twice'],
  ['[{"a.b":1,"a":{"b":2}}]', "two columns would be called 'a.b'"],
  ['[{},{}]', 'no keys'],
  ['{"page":1,"data":{"items":[{"a":1}]}}', "`record_path` to 'data.items'"],
  ['{"page":1,"data":[]}', "`record_path` to 'data'"],
  ['{"a":{"0":1,"1":2},"b":{"0":3,"1":4}}', 'by column or by key'],
])('refuses %j', async (json, message) => expect(await read(json)).toContain(message));

// A long file is read by Polars, unless it has another encoding.
const BY_PYTHON = { encoding: 'utf-8-sig' };

test.each([
  String.raw`{"n": -7, "x": 0.30000000000000004, "s": "\u00e9\ud83d\ude00\n\"é", "b": false, "z": null}`,
  '{"x":1e-7}\r\n{"x":3}\n{}',
  '{"n":1,"late":2}',
  '{"n":1,"n":2}',
  '{"x":2,"n":1}',
  '{"n":1.5}',
  '{"n":"007"}',
  '{"n":99999999999999999999}',
  '{"n":01}',
  '{"n":1,}',
  `{"x":${LONG}}`,
  '{"x":9007199254740993}',
  '{"x":1e400}',
  '{"s":5}',
  '{"s":{"a":1}}',
  String.raw`{"s":"\ud83d"}`,
  '{"b":1}',
  '{"z":1}',
])('long JSON Lines that end in %s read as short ones do', async (last) => {
  const lines = '{"n":1,"x":0.5,"s":"a","b":true,"z":null}\n'.repeat(1200) + last;
  expect(await read(lines)).toBe(await read(lines, BY_PYTHON));
});

// Records that all have the same keys are cut up as CSV is.
test.each([
  '{"n":-7,"x":0.30000000000000004,"s":" é} :null ","b":false,"z":null}\r\n',
  '{"n":null,"x":null,"s":null,"b":null,"z":null}',
  '{"n":-0,"x":1E+2,"s":"null","b":true,"z":null}',
  '{"n":1,"x":3,"s":"","b":true,"z":null}',
  '{"n":1,"x":3,"s":"a,b","b":true,"z":null}',
  String.raw`{"n":1,"x":3,"s":"\"\n","b":true,"z":null}`,
  '{"n":01,"x":3,"s":"a","b":true,"z":null}',
  '{"n":1.5,"x":3,"s":"a","b":true,"z":null}',
])('uniform JSON Lines that end in %j read as short ones do', async (last) => {
  const lines = '{"n":1,"x":0.5,"s":"a","b":true,"z":null}\n'.repeat(1200) + last;
  const expected = await read(lines, BY_PYTHON);
  expect(await read(lines)).toBe(expected);
  expect(await read(lines.replace(/":|,(?=")/g, '$& '))).toBe(expected);
});

const PARCEL = '{"n":1,"to":{"town":"Malmö","at":{"x":0.5}},"tags":[1],"items":[{"n":2}],"z":null}';

test.each([
  String.raw`{"to": {"town": "\u00e9\"},{\"n\":", "at": null}, "tags": [], "items": [{}, {"n": 3}]}`,
  '{"n":1,"late":{"a":[true]},"to":null,"z":"filled"}',
  '{"n":1.5,"to":{"at":{"x":2}}}',
  '{"to":{},"n":1}',
  '{"to":{"town":"a","town":"b"}}',
  '{"to.town":"a"}',
  '{"to":5}',
  '{"tags":[12345678901234567890123]}',
  '{"tags":[1,],"z":null}',
  '{"items":[null,{"n":{"a":1}}]}',
  '{"n":1 "z":null}',
  '7',
])('long nested JSON that ends in %s reads as short JSON does', async (last) => {
  const records = [...Array(1100).fill(PARCEL), last];
  const forms = {
    '.': records.join('\n'),
    'page.data': `{"page": {"size": 1, "data": [\n${records.join(',\n')}\n]}, "next": null}`,
  };
  for (const [record_path, json] of Object.entries(forms))
    expect(await read(json, { record_path })).toBe(await read(json, { record_path, ...BY_PYTHON }));
});

test('a long array is read across blocks, and only where `record_path` leads', async () => {
  const numbers = Array.from({ length: 12_000 }, (_, index) => index);
  const records = JSON.stringify(numbers.map((n) => ({ n, to: { town: 'é'.repeat(40 + (n % 3)) } })));
  const rows = numbers.map((n) => `${n},${'é'.repeat(40 + (n % 3))}\n`).join('');
  expect(await read(records)).toBe(`n,to.town\n${rows}`);
  expect(await read(`{"old":{"data":${records}},"data":[{"a":1}]}`, { record_path: 'data' })).toBe('a\n1\n');
  expect(await read(`{"data":${records},"data":[]}`, { record_path: 'data' })).toContain('that key twice');
  expect(await read(records.slice(0, -1))).toContain('not valid JSON');
});

test('declared text is left alone in long JSON Lines, and across files', async () => {
  const columns = { a: 'str' };
  expect(await read('{"a":7}\n{"a":0.50}\n'.repeat(600), { columns })).toBe('a\n' + '7\n0.50\n'.repeat(600));
  const plan = chain({ JSONParser: { file_path: '*.json', columns } });
  expect(await printed(plan, { '1.json': [{ a: 7 }], '2.json': [{ a: 0.5 }] })).toBe('a\n7\n0.5\n');
});

test('each file with records must have a declared column', async () => {
  const files = { 'jan.json': [{ k: 1, net: 3 }], 'jul.json': [], 'jun.json': [{ k: 2, Net: 4 }] };
  const reading = (allow_missing: boolean) =>
    printed(chain({ JSONParser: { file_path: 'j*.json', columns: { net: 'int' }, allow_missing } }), files);
  expect(await reading(false)).toContain("jun.json has no column 'net'. Set `allow_missing`");
  expect(await reading(true)).toBe('k,net,Net\n1,3,\n2,,4\n');
});

test.each([
  ['[{"a":1.5},{"a":-Infinity}]', 'out.json'],
  ['[{"a":[{"b":[1.5,Infinity]}]}]', 'out.jsonl'],
])('the infinity in %s is not written to %s as null', async (json, output_path) => {
  const plan = chain({ JSONParser: { file_path: 'in.json' } }, { JSONExporter: { output_path } });
  expect(await printed(plan, { 'in.json': json })).toMatch(/column 'a' .*inf.*JSON cannot hold infinity/);
});

const JSON_IN = { JSONParser: { file_path: 'in.json' } };

test.each<[string, Link[]]>([
  ['printed', []],
  ['written to CSV', [{ CSVExporter: { output_path: 'out.csv' } }]],
  ['written to a sheet', [{ ExcelExporter: { output_path: 'out.xlsx' } }]],
  ['stored', [{ SQLiteConnector: { db_path: 'out.db', table_name: 't' } }]],
  ['cast to text', [{ TypeCaster: { mapping: { a: 'str' } } }]],
])('infinity in a list is not %s as null', async (_, links) => {
  const said = await printed(chain(JSON_IN, ...links), { 'in.json': '[{"a":[1.5,Infinity]}]' });
  expect(said).toMatch(/column 'a' .*inf.*JSON cannot hold infinity/);
});

test('infinity in a cell of its own is printed, beside a list', async () => {
  expect(await read('[{"a":Infinity,"b":[1.5]}]')).toBe('a,b\ninf,[1.5]\n');
});

test('WriteFile refuses infinity, and writes nothing', async () => {
  const root = folder({ 'in.json': '[{"a":Infinity}]' });
  const plan =
    'PLAN_START\nS1: @JSON_PARSER ("in.json") > $t\nS2: @WRITE_FILE (file_path="out.json", content=$t)\nPLAN_END';
  const { exitCode, stderr } = await runApp(root, plan);
  expect([exitCode, stderr, listing(root)]).toEqual([1, expect.stringContaining('JSON cannot hold'), ['in.json']]);
});

describe.each<[string, (columns: object) => Link[]]>([
  ['JSON', (columns) => [{ JSONParser: { file_path: 'in.json', columns } }]],
  [
    'Parquet',
    (columns) => [
      JSON_IN,
      { ParquetExporter: { output_path: 'a.parquet' } },
      { ParquetParser: { file_path: 'a.parquet', columns } },
    ],
  ],
  [
    'a query',
    (columns) => [
      JSON_IN,
      { SQLiteConnector: { db_path: 'a.db', table_name: 't' } },
      { QueryEngine: { query: 'SELECT a FROM t', columns } },
    ],
  ],
])('declared text in %s', (_, reader) => {
  async function said(type: string, cells: string[], ...links: Link[]) {
    const root = folder({ 'in.json': JSON.stringify(cells.map((a) => ({ a }))) });
    const { exitCode, stderr } = await runApp(root, chain(...reader({ a: type }), ...links, WRITE));
    return exitCode ? stderr : readFileSync(`${root}/out.csv`, 'utf8');
  }

  test.each(['float', 'decimal(3)'])('is refused as %s where the comma reads two ways', async (type) => {
    expect(await said(type, ['1,859', '2'])).toContain("'1,859', which reads two ways");
  });

  test('is read where the column or a cast shows the mark', async () => {
    expect(await said('float', ['1,859', '2.5'])).toBe('a\n1859.0\n2.5\n');
    const cast = { TypeCaster: { mapping: { a: 'float' }, decimal: ',' } };
    expect(await said('str', ['1,859'], cast)).toBe('a\n1.859\n');
  });
});
