import { join } from 'node:path';

/** Where registry/, templates/ and harness/ are: two folders up, from src/workspace and from dist/cli alike. */
export const PACKAGE_ROOT = join(import.meta.dirname, '..', '..');
