import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readOutline } from '../compile/link/outline.js';
import { digest } from '../plan/digest.js';
import type { Outline } from '../registry/outline.js';
import { remembered } from './package-files.js';

export const OUTLINES_FILE = 'outlines.json';

/** Parsing the templates would double the time of a short run, so the bundle has their outlines beside it. */
const bundled = remembered((folder): Record<string, Outline> => {
  const file = join(folder, OUTLINES_FILE);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Record<string, Outline>) : {};
});

/** Outlines go by the digest of their text, so a template that has changed since bundling is parsed again. */
export const outlineOf = remembered((code): Outline => bundled(import.meta.dirname)[digest(code)] ?? readOutline(code));
