// Generates the LTP parser, and bundles the CLI and the Action into dist/, or into the folder given.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { execa } from 'execa';
import peggy from 'peggy';

const folder = process.argv[2] ?? 'dist';
const parser = peggy.generate(readFileSync('src/parse/ltp/grammar.peggy', 'utf8'), { output: 'source', format: 'es' });
writeFileSync('src/parse/ltp/grammar.js', parser);

rmSync(folder, { recursive: true, force: true }); // ncc leaves old chunks behind
await Promise.all(
  ['cli', 'action'].map((shell) =>
    execa(
      'ncc',
      ['build', `src/${shell}/main.ts`, '-o', `${folder}/${shell}`, '-q', '--no-cache', '--license', 'licenses.txt'],
      {
        preferLocal: true,
        stdio: 'inherit',
      },
    ),
  ),
);
