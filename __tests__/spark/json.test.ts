import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import type { Tree } from '../support/folders.js';
import { expectSameOnBoth } from '../support/spark.js';
import { copying, lines, textOf } from './copying.js';

const read = (params: object, files: Tree) => expectSameOnBoth(copying('JSONParser', params), files);

test('JSON Lines keep the order of their keys, their text and their digits', async () => {
  const text = lines(
    '{"z": 1, "code": "007", "big": 9007199254740993, "mixed": 1.50, "in": {"b": true, "a": {"x": "}\\"]"}}, "n": "NA"}',
    '',
    '{"\\u007a": 2, "code": "", "big": 1, "mixed": "x\\u00e9\\n", "in": null, "n": 2.5, "huge": 123456789012345678901}',
    '{"mixed": {"k":[1,2.50,"\\u00e9"]}, "tags": [1, null, 2.5], "in": {"late": NaN}, "long": 0.12345678901234567891}',
    '{"parts": [{"id": 1, "at": {"x": "a"}}, null, {"more": []}], "none": {}, "tags": []}',
  );
  const run = await read({ file_path: 'in.jsonl' }, { 'in.jsonl': text });
  expect(textOf(run)).toMatch(/^\{"z": ?1, ?"code": ?"007", ?"big": ?9007199254740993, ?"mixed": ?"1.50"/);
});

test.each<[string, object, Tree]>([
  [
    'an indented document',
    { file_path: 'in.json', record_path: 'data.rows', columns: { a: 'str', b: 'decimal(2)' } },
    { 'in.json': `\ufeff${JSON.stringify({ n: [], data: { rows: [{ a: 100, b: 1.5 }, { a: 2.5 }] } }, null, 2)}` },
  ],
  [
    'a glob of documents and lines, with blanks',
    { file_path: 'in/*', source_column: 'from', blanks: { a: [-999], 'b.c': ['-'] }, trim: true },
    {
      'in/1.json': '[{"a": -999.0, "b": {"c": " - "}}, {"a": 1, "b": {"c": " x "}}]',
      'in/2.jsonl.gz': gzipSync(lines('{"d": [" y "], "a": 2}')),
      'in/3.jsonl': '',
    },
  ],
])('JSON is read alike: %s', async (_, params, files) => {
  expect((await read(params, files)).exitCode).toBe(0);
});

test.each([
  ['line 3 of in.jsonl is not valid JSON', 'in.jsonl', lines('{"a": 1}', '{"a": 2', '{"a": 3}', "{'a': 4}")],
  ['One object has that key twice', 'in.jsonl', lines('{"a": {"b": 1, "b": 2}}')],
  ['record 2 of in.json is', 'in.json', '[{"a": 1}, 2]'],
  ['Set `record_path`', 'in.json', '{"rows": [{"a": 1}]}'],
])('a fault is named alike: %s', async (said, file, text) => {
  expect((await read({ file_path: file }, { [file]: text })).stderr).toContain(said);
});

test.each<[string, object]>([
  [
    'InlineTable',
    {
      names: ['a', 'b', 'c', 'd'],
      rows: [
        [2, "it's", true, null],
        [1.5, 3, null, null],
      ],
    },
  ],
  ['RangeGenerator', { column: 'n', start: 5, end: 1, step: -2 }],
  ['ToTable', { value: '[{"a": {"b": 1}, "c": [{"d": 1.5}]}, {"c": null, "e": "x"}]' }],
])('%s gives the same rows', async (type, params) => {
  expect((await expectSameOnBoth(copying(type, params))).exitCode).toBe(0);
});
