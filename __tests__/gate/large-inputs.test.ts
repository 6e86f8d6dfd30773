import { expect, test } from '@jest/globals';
import { execute, type Execution } from '../../src/run/execute.js';
import { chain, READ } from '../support/plans.js';
import { fixture, runnable, runner } from '../support/running.js';

test('a printed table is kept when its rows have waited on disk', async () => {
  const { plan, program } = runnable(chain(READ));
  const statements = program.statements.map((one) => one.replace(/^MEMORY_BYTES = .*/m, 'MEMORY_BYTES = 0'));
  expect(statements).not.toEqual(program.statements);
  const run = await execute(runner, { plan, program: { ...program, statements } }, fixture({ 'in.csv': 'a\n7\n' }), {});
  expect(run).toMatchObject({ exitCode: 0 });
  expect(new Map((run as Execution).outputs).get('stdout.csv')).toMatchObject({ table: { rows: [['7']] } });
});
