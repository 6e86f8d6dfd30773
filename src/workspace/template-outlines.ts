import { readOutline } from '../compile/link/outline.js';
import { digest } from '../plan/digest.js';
import type { Outline } from '../registry/outline.js';
import { packageText, remembered } from './package-files.js';

export const OUTLINES_FILE = 'outlines.json';

/** Parsing the templates would double the time of a short run, so their outlines are made with the bundle. */
const bundled = remembered((path) => JSON.parse(packageText(path) ?? '{}') as Record<string, Outline>);

/** Outlines go by the digest of their text, so a template that has changed since bundling is parsed again. */
export const outlineOf = remembered(
  (code): Outline => bundled(`dist/cli/${OUTLINES_FILE}`)[digest(code)] ?? readOutline(code),
);
