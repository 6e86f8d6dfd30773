import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { diffTables } from '../src/compare/table-diff.js';

function table(text: string) {
  const [columns, ...rows] = text.split(' ').map((line) => line.split(','));
  return { columns, rows, typed: false };
}

test.each<[string, string, object | undefined]>([
  ['k,v a,1 b,2', 'k,v a,1 b,2', undefined],
  ['k,v a,1 b,2', 'k,v b,2 a,1', { rows: { added: 0, changed: 0, moved: true } }],
  ['k,v a,1 b,2', 'v,k 1,a 2,b', { columnsMoved: true, rows: { changed: 0, moved: false } }],
  ['k,v a,1 b,2', 'k,w a,1 b,2', { columnsAdded: ['w'], columnsRemoved: ['v'], rows: { added: 0, changed: 0 } }],
  [
    'm,r,v 1,a,5 1,b,6 2,a,7',
    'm,r,v 1,a,6 1,b,7 2,b,8',
    { key: ['m', 'r'], rows: { added: 1, removed: 1, changed: 2 }, cellsChanged: [['v', 2]] },
  ],
  ['v,id x,1 x,2', 'v,id y,1 x,2', { key: ['id'], rows: { changed: 1 } }],
  ['k a a b', 'k a b', { rows: { removed: 1, changed: 0, moved: false } }],
  ['total 5', 'total 5.0', { rows: { changed: 1 } }],
])('%s against %s', (before, after, expected) => {
  const diff = diffTables('f', table(before), table(after));
  expect({ diff }).toMatchObject({ diff: expected });
});

test('the counts always add up, and no difference is missed', () => {
  const tables = fc
    .array(fc.tuple(fc.nat(3), fc.nat(2)), { maxLength: 5 })
    .map((rows) => table(['k,v', ...rows].join(' ')));
  return fc.assert(
    fc.property(tables, tables, (before, after) => {
      const diff = diffTables('f', before, after);
      expect(!diff).toBe(JSON.stringify(before) === JSON.stringify(after));
      expect(before.rows.length + (diff ? diff.rows.added - diff.rows.removed : 0)).toBe(after.rows.length);
    }),
    { seed: 5, numRuns: 500 },
  );
});
