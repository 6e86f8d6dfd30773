import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { afterAll } from '@jest/globals';

export const ROOT = join(import.meta.dirname, '..', '..');
export type Tree = Record<string, string | Buffer | object | null>;

const made: string[] = [];
afterAll(() => made.forEach((path) => rmSync(path, { recursive: true, force: true })));

/** An object is written as JSON, and null removes a file. */
export function put(root: string, files: Tree) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    if (content === null) rmSync(path, { recursive: true });
    else {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(
        path,
        typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
      );
    }
  }
}

export function folder(files: Tree = {}) {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'plangate-test-')));
  made.push(path);
  put(path, files);
  return path;
}

export const read = (root: string, name: string) => readFileSync(join(root, name), 'utf8');

export function listing(root: string) {
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)))
    .sort();
}
