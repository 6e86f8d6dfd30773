// Writes the outlines of the built-in templates into each folder given.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readOutline } from '../src/compile/link/outline.js';
import { digest, plainText } from '../src/plan/digest.js';
import { OUTLINES_FILE } from '../src/workspace/template-outlines.js';

const lines = readdirSync('templates', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.py'))
  .map((file) => plainText(readFileSync(join('templates', file), 'utf8')))
  .map((code) => `"${digest(code)}":${JSON.stringify(readOutline(code))}`);
for (const folder of process.argv.slice(2))
  writeFileSync(join(folder, OUTLINES_FILE), `{\n${lines.sort().join(',\n')}\n}\n`);
