import { gzipSync, zstdCompressSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import type { Tree } from '../support/folders.js';
import { expectSameOnBoth } from '../support/spark.js';
import { copying, lines, textOf } from './copying.js';

const read = (params: object, files: Tree) => expectSameOnBoth(copying('CSVParser', params), files);

test('undeclared columns get the types that Polars finds', async () => {
  const text = lines(
    'id,price,code,ok,none,grouped,unclear,huge,exact,precise,word,a.b',
    '1,2.50,007,true,,"1,200.5","1,200",99999999999999999999,12345678901234.567,0.1234567890123456,NA,−4',
    ' 2 ,NA,12,False,"","3,000",5,1,1.5,1e-05,é,1’000',
  );
  const run = await read({ file_path: '_in [1].csv' }, { '_in [1].csv': text });
  expect(textOf(run)).toMatch(/"id": ?2, ?"price": ?null, ?"code": ?"12", ?"ok": ?false/);
});

test.each<[string, object, Tree]>([
  ['quotes', {}, { 'in.csv': '\ufeffa,b\r\n"x, ""y""",5" nail\r\n\r\n ,""\r\n"",end,,\r\n' }],
  ['fields of several lines', {}, { 'in.csv': 'a,b\n"one\r\n\n""two"",\nthree",5" nail\n"x\n","\ny"\rlast,"z"' }],
  ['titles and decimal commas', {}, { 'in.csv': lines('Sales', '', 'a;b;c', 'x;1.234,5;1', 'Sales;2;3') }],
  ['padded cells', {}, { 'in.csv': lines('a , b , c', 'x , " y " , 1', 'z  ,  , 2') }],
  ['one column', {}, { 'in.csv': lines('a', 'x', '', '""', 'y') }],
  [
    'a footer and a repeated header in cp1252',
    { encoding: 'cp1252', skip_footer: 1, repeated_header: 'skip', columns: { b: 'decimal(2)' } },
    { 'in.csv': Buffer.from('a,b\n\x80,1.5\na,b\n\xe9,2\nend\n\n', 'latin1') },
  ],
  [
    'UTF-16 with no header or quotes',
    { encoding: 'utf-16', header: false, names: ['a', 'b'], quotes: false, delimiter: '|', skip_rows: 1 },
    { 'in.csv': Buffer.from('\ufeffnote\r\n"x|1\r\nਊ|2\r\n', 'utf16le') },
  ],
  [
    'an untidy header',
    { header_contains: 'Region', header_rows: 2, blanks: ['n.a.', '-'], trim: true },
    { 'in.csv': lines('By region,,,,', 'Region,2024,,2025,', ',Q1,Q2,Q1,Q2', 'North ,10,n.a.,12,-', ' ,1,2,3,4') },
  ],
  [
    'a glob of packed files',
    { file_path: 'in/*', source_column: 'from', allow_missing: true },
    {
      'in/b 100%+é.csv.gz': gzipSync(lines('a,b', 'x,1')),
      'in/a.csv.zst': zstdCompressSync(lines('b;c', '2;y', '3;z')),
      'in/c.csv': lines('a,b', 'w,4'),
      'in/d.csv': lines('a,b'),
    },
  ],
  ['a firm called Total', {}, { 'in.csv': lines('a,b', 'Shell,5', 'Total,9', 'BP,2') }],
])('a file is read alike: %s', async (_, params, files) => {
  expect((await read({ file_path: 'in.csv', ...params }, files)).exitCode).toBe(0);
});

test.each<[string, string | Buffer, object?]>([
  ['line 5 of in.csv has 1 field, but the header has 2', lines('a,b', 'x,1', '"y', '",2', 'z', 'w,3,4', 'v,5')],
  ['line 103 of in.csv has a quote that does not close', `a,b\n${'x,1\n'.repeat(101)}"y,2\nz,3\n`],
  ['line 5002 of in.csv is not utf-8', Buffer.from(`a,b\n${'x,1\n'.repeat(5000)}\xe9,2\n`, 'latin1')],
  ['has its header again', lines('a,b', 'x,1', 'a,b', 'y,2')],
  ["a row of totals, labelled 'Subtotal'", lines('a,b', 'x,5', 'y,9', 'Subtotal,14', 'z,2')],
  ['reads two ways', lines('a;b', 'x;1.200', 'y;3')],
  ["column 'b' has the value '007'", lines('a,b', 'x,1', 'y,007'), { columns: { b: 'int' } }],
])('a fault is named alike: %s', async (said, text, params = {}) => {
  expect((await read({ file_path: 'in.csv', ...params }, { 'in.csv': text })).stderr).toContain(said);
});
