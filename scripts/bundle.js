// Generates the LTP parser, and bundles the CLI, the Action and the templates' outlines into dist/, or the folder given.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { execa } from 'execa';
import peggy from 'peggy';

const folder = process.argv[2] ?? 'dist';
const parser = peggy.generate(readFileSync('src/parse/ltp/grammar.peggy', 'utf8'), { output: 'source', format: 'es' });
writeFileSync('src/parse/ltp/grammar.js', parser);

rmSync(folder, { recursive: true, force: true }); // ncc leaves old chunks behind
const ncc = (entry, output, ...flags) =>
  execa('ncc', ['build', entry, '-o', output, '-q', '--no-cache', ...flags], { preferLocal: true, stdio: 'inherit' });
const shells = ['cli', 'action'];
const scratch = `${folder}/outlines`;
await Promise.all([
  ...shells.map((shell) => ncc(`src/${shell}/main.ts`, `${folder}/${shell}`, '--license', 'licenses.txt')),
  ncc('scripts/outlines.ts', scratch, '--transpile-only'),
]);
await execa('node', [`${scratch}/index.js`, ...shells.map((shell) => `${folder}/${shell}`)], { stdio: 'inherit' });
rmSync(scratch, { recursive: true });
