import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { pinsOf } from '../../src/workspace/package-files.js';
import { chain } from '../support/plans.js';
import { printed, runner } from '../support/running.js';

const read = (files: Record<string, Buffer>, parameters: object = {}) =>
  printed(chain({ ParquetParser: { file_path: '*.parquet', ...parameters } }), files);

/** A file with the columns that this Python gives. */
async function parquet(columns: string) {
  const { executable, flags, env } = await runner.environment.command([pinsOf('polars')]);
  const code = `import sys, polars as pl; pl.DataFrame(dict(${columns})).write_parquet(sys.stdout.buffer)`;
  return Buffer.from(
    (await execa(executable, [...flags, '-c', code], { env, encoding: 'buffer', stripFinalNewline: false })).stdout,
  );
}

// Written by PyArrow as Spark would, with INT96 times and no Arrow schema.
const FAR = Buffer.from(
  'UEFSMRUGFUwVTFwVCBUCFQgVABUEFQASHAAAAAMHGPxOkZROAAAs/lEAAAAAAAAAAABSRBoAAJCS/2AiAABDjCUAFQYVRBVEXBUIFQAVCBUA' +
    'FQQVABIcAAAACAEBAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAAEAAAAAAAAABUEGTw1ABgGc2NoZW1hFQQAFQYlAhgFdW50aWwAFQQlAhgBawAW' +
    'CBkcGSwmABwVBhklBgAZGAV1bnRpbBUAFggWfBZ8JghJHBUAFQAVAgA8KQYZJgIGAAAAJgAcFQQZJQYAGRgBaxUAFggWdBZ0JoQBSRwVABUA' +
    'FQIAPCkGGSYACAAAABbwARYIJggW8AEAKCBwYXJxdWV0LWNwcC1hcnJvdyB2ZXJzaW9uIDI3LjAuMBksHAAAHAAAALoAAABQQVIx',
  'base64',
);

test('a time of day keeps its fraction', async () => {
  const file = await parquet('t=pl.Series([3_600_250_000_000, 1, 0]).cast(pl.Time)');
  expect(await read({ 'a.parquet': file })).toBe('t\n01:00:00.250\n00:00:00.000000001\n00:00:00\n');
});

test('INT96 times may be in any year', async () =>
  expect(await read({ 'a.parquet': FAR })).toBe(
    'until,k\n9999-12-31 23:59:59.999999,1\n0001-01-01 00:00:00,2\n2025-03-04 10:30:00,3\n,4\n',
  ));

test.each(['[{"at": 1}], pl.Struct({"at": pl.Datetime("ns")})', '[[1]], pl.List(pl.Datetime("ns"))'])(
  'nanoseconds are refused inside %s',
  async (nested) =>
    expect(await read({ 'a.parquet': await parquet(`t=pl.Series("t", ${nested})`) })).toContain('finer than'),
);

const MAP = 'pl.Series([{"a": 1}, None], dtype=pl.Map(pl.String, pl.Int64))';
const EXTENSION = 'pl.Series([1, None]).ext.to(pl.Extension("google:sqlType:integer", pl.Int64))';

test('a map is a list of keys and values, and an extension is what it is stored as, at any depth', async () => {
  const nested = `pl.DataFrame(dict(e=${EXTENSION}, m=${MAP})).to_struct().implode().extend_constant(None, 1)`;
  const file = await parquet(`m=${MAP}, e=${EXTENSION}, n=${nested}`);
  const entries = '[{""key"":""a"",""value"":1}]';
  expect(await read({ 'a.parquet': file }, { columns: { e: 'int' } })).toBe(
    `m,e,n\n"${entries}",1,"[{""e"":1,""m"":${entries}},{""e"":null,""m"":null}]"\n,,\n`,
  );
});

test('declared text is left alone across files', async () => {
  const files = { 'a.parquet': await parquet('v=[7]'), 'b.parquet': await parquet('v=[0.5]') };
  expect(await read(files, { columns: { v: 'str' } })).toBe('v\n7\n0.5\n');
});
