import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from '@jest/globals';
import ts from 'typescript';
import { builtinRegistry } from '../src/workspace/builtin-registry.js';

const SOURCE = join(import.meta.dirname, '../src');

/** A folder imports only from the lines above its own. So nothing leads back to it, and its neighbours are unknown to it. */
const LAYERS = [
  ['diagnostics', 'personal'],
  ['expression', 'registry'],
  ['plan'],
  ['parse', 'relations', 'results'],
  ['functions', 'compare', 'edit'],
  ['lower', 'passes'],
  ['sql'],
  ['connectors'],
  ['nodes', 'lineage'],
  ['incremental'],
  ['validate', 'compile'],
  ['workspace'],
  ['graph'],
  ['run'],
  ['prepare'],
  ['linked', 'strength', 'witness', 'sample'],
  ['strengthen'],
  ['planner', 'report'],
  ['gate', 'bench'],
  ['cli', 'action'],
];
/** Running a program takes no knowledge of how it was made. */
const APART = [['run', 'compile']];

type Imports = ReadonlyMap<string, readonly string[]>;

/** Imports of types and dynamic imports count too. */
function importsOf(file: string): string[] {
  const { importedFiles } = ts.preProcessFile(readFileSync(join(SOURCE, file), 'utf8'));
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName).replace(/\.js$/, '.ts'));
}

const folderOf = (file: string): string => file.split('/')[0]!;
const layerOf = (file: string): number => LAYERS.findIndex((layer) => layer.includes(folderOf(file)));

function mayImport(file: string, imported: string): boolean {
  if (APART.some(([from, to]) => from === folderOf(file) && to === folderOf(imported))) return false;
  return folderOf(file) === folderOf(imported) || layerOf(imported) < layerOf(file);
}

function cyclesIn(imports: Imports): string[] {
  const cycles: string[] = [];
  const seen = new Set<string>();
  const visit = (file: string, path: readonly string[]): void => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of imports.get(file) ?? []) visit(next, [...path, file]);
  };
  for (const file of imports.keys()) visit(file, []);
  return cycles;
}

const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
const imports: Imports = new Map(files.map((file) => [file, importsOf(file)]));

test('every folder has its place among the layers', () => {
  expect([...new Set(files.map(folderOf))].sort()).toEqual(LAYERS.flat().sort());
});

test('imports point down the layers', () => {
  const upward = [...imports].flatMap(([file, all]) =>
    all.filter((one) => !mayImport(file, one)).map((one) => `${file} > ${one}`),
  );
  expect(upward).toEqual([]);
});

test('no file imports itself by way of others', () => {
  expect(cyclesIn(imports)).toEqual([]);
  const closed = new Map([...imports, ['diagnostics/limits.ts', ['expression/parse-expression.ts']]]);
  expect(cyclesIn(closed)).toEqual([expect.stringContaining('diagnostics/limits.ts > expression/parse-expression.ts')]);
});

test("only the index of lowerings and a connector's own files go by a node's name", () => {
  const { names } = builtinRegistry();
  const mayName = /^(nodes\/nodes\.ts|connectors\/|planner\/examples\.ts)/;
  const naming = files.flatMap((file) => {
    const text = readFileSync(join(SOURCE, file), 'utf8');
    return mayName.test(file)
      ? []
      : names.filter((name) => text.includes(`'${name}'`)).map((name) => `${file}: ${name}`);
  });
  expect(naming).toEqual([]);
});
