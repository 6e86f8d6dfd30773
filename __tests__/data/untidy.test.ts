import { describe, expect, test } from '@jest/globals';
import { chain } from '../support/plans.js';
import { printed } from '../support/running.js';

const read = (csv: string, parameters: object) =>
  printed(chain({ CSVParser: { file_path: 'in.csv', ...parameters } }), { 'in.csv': csv });

describe('a CSV file', () => {
  test.each<[object, string, string]>([
    [{ blanks: ['-', -999] }, 'k,v\n-,1.50\nb, - \nc,-999\n', 'k,v\n,1.5\nb,\nc,\n'],
    [{ blanks: { v: [-999] }, columns: { v: 'int' } }, 'k,v\n-999,-999\n2,3\n', 'k,v\n-999,\n2,3\n'],
    [{ trim: true }, 'k,v\n" a ",x \nb,  \n', 'k,v\na,x\nb,\n'],
    [{ all_text: true, columns: { w: 'float' } }, 'v,w\n1.50,1.50\nNA,2\n', 'v,w\n1.50,1.5\nNA,2.0\n'],
    [{ header_rows: 2 }, ',2024,,2025\nk,Q1,Q2,Q1\na,1,2,3\n', 'k,2024 Q1,2024 Q2,2025 Q1\na,1,2,3\n'],
    [{ header_contains: 'id' }, 'By,Ann\nOn,Monday\nid;v\n1;2,5\n', 'id,v\n1,2.5\n'],
    [{ distinct_names: true }, 'a,a,a_2,a\n1,2,3,4\n', 'a,a_3,a_2,a_4\n1,2,3,4\n'],
  ])('is read with %j', async (parameters, csv, table) => expect(await read(csv, parameters)).toBe(table));
});
