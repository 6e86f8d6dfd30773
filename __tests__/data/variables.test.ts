import { symlinkSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { folder, listing, read } from '../support/folders.js';
import { chain, READ, SALES, through, where, WRITE } from '../support/plans.js';
import { runApp, runPlan } from '../support/running.js';

const PLAN = {
  variables: { source: { default: 'in.csv' }, least: { type: 'int' }, label: { default: 'all', env: 'LABEL' } },
  ...chain({ CSVParser: { file_path: '${source}' } }, where('amount >= $least'), {
    CSVExporter: { output_path: 'out/${label}.csv' },
  }),
};

test('come from flags, then the environment, then their defaults', async () => {
  const [root, elsewhere] = [folder(), folder({ 'real.csv': SALES })];
  await runApp(root, PLAN, {
    args: ['--least', '100', '--source', `${elsewhere}/real.csv`],
    env: { LABEL: 'big', PLANGATE_VAR_LEAST: '1' },
  });
  expect(read(root, 'out/big.csv')).toBe('id,region,amount\n1,north,120\n');
});

test.each([
  [[], 'Set PLANGATE_VAR_LEAST or pass --least'],
  [['--least', '1 or 1'], "must be of type int, not '1 or 1'"],
  [['--least', '1', '--label', '../../x'], 'leads out of the working folder'],
  [['--least', '1', '--label', '../in'], 'never overwrites an input'],
])('%j is refused', async (args, words) => {
  const root = folder({ 'in.csv': SALES });
  expect(await runApp(root, PLAN, { args })).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(words) });
  expect(listing(root)).toEqual(['in.csv']);
});

test.each([
  ['float', 'nan', 'must be a finite number'],
  ['float', 'inf', 'must be a finite number'],
  ['int', '9223372036854775808', 'overflows a whole number'],
])('the %s %s is refused', async (type, least, words) => {
  const plan = { variables: { least: { type } }, ...chain(READ, where('amount >= $least')) };
  expect((await runPlan(plan, { 'in.csv': SALES }, { variables: { least } })).stderr).toContain(words);
});

test('a negative count of rows is refused', async () => {
  const plan = { variables: { top: { type: 'int' } }, ...chain(READ, { TopN: { count: '${top}' } }) };
  expect((await runPlan(plan, { 'in.csv': SALES }, { variables: { top: -1 } })).stderr).toContain('at least 0, not -1');
});

test('a fixture case cannot name a place outside its folder', async () => {
  const source = `${folder({ 'real.csv': SALES })}/real.csv`;
  expect((await runPlan(PLAN, {}, { variables: { source, least: 1 } })).stderr).toContain(
    'leads out of the working folder',
  );
});

test('a link is no way out of the working folder', async () => {
  const root = folder();
  symlinkSync(`${folder({ 'real.csv': SALES })}/real.csv`, `${root}/in.csv`);
  expect((await runApp(root, through())).stderr).toContain('leads out of the working folder');
});

test('a secret stays out of error messages', async () => {
  const plan = { variables: { token: { secret: true } }, ...chain(READ, where('amount > to_int($token)')) };
  const { stderr } = await runApp(folder({ 'in.csv': SALES }), plan, { env: { PLANGATE_VAR_TOKEN: 'hunter2' } });
  expect(stderr).toContain("the value '***'");
});

const SECRETS = { variables: { user: { secret: true, env: 'A' }, token: { secret: true, env: 'B' } } };

test.each([
  ['is too long to be shown whole', 'x7'.repeat(60), "'***…'"],
  ['is escaped', 'x7\\y\tz', "'***'"],
  ['starts with another', 'robot-x7', "'***'"],
])('so does a secret that %s', async (_, token, shown) => {
  const plan = { ...SECRETS, ...chain(READ, where('amount > to_int($token)')) };
  const { stderr } = await runApp(folder({ 'in.csv': SALES }), plan, { env: { A: 'robot', B: token } });
  expect(stderr).toContain(`the value ${shown}`);
});

test('a secret stays out of the note on skipped rows', async () => {
  const plan = { ...SECRETS, ...chain({ CSVParser: { file_path: '${user}-${token}.csv' } }, WRITE) };
  const { stderr } = await runApp(folder({ 'robot-x7.csv': 'a,b\n1,2\n\n3,4\n' }), plan, {
    env: { A: 'robot', B: 'x7' },
  });
  expect(stderr).toContain('***-***.csv: skipped 1 empty row.');
});

test('two steps that turn out to name one sheet stop the run', async () => {
  const sheetOf = (output_path: string) => ({ ExcelExporter: { output_path, sheet: 'Sales' } });
  const plan = {
    variables: { book: { default: 'a.xlsx' }, other: { default: 'b.xlsx' } },
    ...chain(READ, sheetOf('${book}'), sheetOf('${other}')),
  };
  plan.edges[1] = ['n1', 'n3'];
  const root = folder({ 'in.csv': SALES });
  const { stderr } = await runApp(root, plan, { args: ['--other', 'a.xlsx'] });
  expect([stderr, listing(root)]).toEqual([
    expect.stringContaining("the sheet 'Sales' of 'a.xlsx' has already"),
    ['in.csv'],
  ]);
});
