// Generates the LTP parser, and bundles the CLI, the Action and the templates' outlines into dist/, or the folder given.
import { copyFileSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
await execa('node', [`${scratch}/index.js`, `${folder}/cli`], { stdio: 'inherit' });
rmSync(scratch, { recursive: true });

// PostgreSQL's parser looks for its WebAssembly in `__dirname`, which a module lacks, and ncc does not see the file.
const WASM = 'libpg-query.wasm';
for (const shell of shells) copyFileSync(`node_modules/libpg-query/wasm/${WASM}`, `${folder}/${shell}/${WASM}`);
for (const chunk of globSync(`${folder}/*/*.index.js`)) {
  const code = readFileSync(chunk, 'utf8');
  if (code.includes(WASM)) writeFileSync(chunk, `const __dirname = import.meta.dirname;\n${code}`);
}
