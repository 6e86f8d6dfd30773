import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { marked } from 'marked';
import { plangate } from './support/cli.js';
import { folder, put, read, ROOT } from './support/folders.js';
import { generate } from './support/gating.js';
import { commit, git } from './support/git.js';

const SHOP = ['plans/stg-orders', 'plans/stg-products', 'plans/sales', 'plans/revenue', 'registry/shared'];

/** What the manual prints, where `…` stands for any lines and a time for any time. */
function outputLike(shown: readonly string[]): RegExp {
  const escaped = (line: string) => line.replace(/[^\w\s]/g, '\\$&').replace(/\d+\\\.\d s\b/, String.raw` *[\d.]+ s`);
  return new RegExp(`^${shown.map((line) => (line === '…' ? '(.*\n)*' : `${escaped(line)}\n`)).join('')}\n?$`);
}

test("the manual's walk through the shop prints what it says", async () => {
  const root = folder();
  for (const path of SHOP) cpSync(join(ROOT, path), join(root, path), { recursive: true });
  await generate(root);
  git(root, 'init', '-q');
  commit(root);

  const walk = /^## A small shop\n([^]*?)^## /m.exec(read(ROOT, 'docs/linked-pipelines.md'))![1]!;
  const blocks = marked.lexer(walk).flatMap((token) => (token.type === 'code' ? [token] : []));
  expect(blocks.length).toBeGreaterThan(4);
  for (const { lang, text } of blocks as { lang: string; text: string }[]) {
    if (lang === 'diff') {
      const [file, before, after] = text.split('\n').map((line) => line.slice(1).trim()) as [string, string, string];
      put(root, { [file]: read(root, file).replace(before, after) });
      continue;
    }
    for (const turn of text.split(/^\$ /m).slice(1)) {
      const [command, ...shown] = turn.trimEnd().split('\n') as [string, ...string[]];
      const { all } = command.startsWith('plangate ')
        ? await plangate(root, command.split(' ').slice(1))
        : await execa(command, { cwd: root, shell: true, all: true });
      expect(`${all}\n`).toMatch(outputLike(shown));
    }
  }
}, 120_000);
