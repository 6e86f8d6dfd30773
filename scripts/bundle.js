// Bundles the CLI and the Action into dist/, or into the folder given.
import { rmSync } from 'node:fs';
import { execa } from 'execa';

const folder = process.argv[2] ?? 'dist';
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
