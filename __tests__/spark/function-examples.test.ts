import { expect, test } from '@jest/globals';
import { FUNCTIONS } from '../../src/functions/functions.js';
import { through } from '../support/plans.js';
import { onSpark } from '../support/spark.js';

const groups = Map.groupBy(FUNCTIONS.values(), ({ group }) => group);

test.each([...groups])('the examples of the %s functions give their results', async (group, functions) => {
  const formulas = Object.fromEntries(functions.map(({ name, example }) => [`of_${name}`, example[0]]));
  const step =
    group === 'aggregate'
      ? { Aggregator: { group_by: [], aggregates: formulas } }
      : { ColumnCalculator: { columns: formulas } };
  const { stderr, outputs } = await onSpark(through(step), { 'in.csv': 'id,x\n1,10\n2,30\n3,\n4,30\n' });
  expect(stderr).toBe('');
  const { columns, rows } = outputs.get('out.csv')!.table!;
  const resultOf = (name: string) => {
    const cells = rows.map((row) => row[columns.indexOf(`of_${name}`)]);
    return group === 'window' ? cells.map((cell) => cell || 'blank').join(' ') : [...new Set(cells)].join();
  };
  expect(functions.map(({ name }) => `${name}: ${resultOf(name)}`)).toEqual(
    functions.map(({ name, example }) => `${name}: ${example[1]}`),
  );
});
