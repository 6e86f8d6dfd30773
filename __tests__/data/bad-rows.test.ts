import { describe, expect, test } from '@jest/globals';
import { CASE, findings, project } from '../support/gating.js';
import { chain, codesOf, READ, through, WRITE } from '../support/plans.js';
import { runPlan } from '../support/running.js';

const ORDERS = 'id,customer,amount,note\n1,a,5,one\n1,z,-1,two\n,b,4,three\n4,,3,four\n5,b,7,five\n';
const QUARANTINE = { on_failure: 'quarantine', quarantine_path: 'bad.csv' };
const text = (run: any, path: string) => Buffer.from(run.outputs.get(path).base64, 'base64').toString();
const asserting = (rules: object, csv = ORDERS) => runPlan(through({ DataAssertion: rules }), { 'in.csv': csv });
const referring = (rules: object, keys: string) =>
  runPlan(chain([[READ], [{ CSVParser: { file_path: 'keys.csv' } }]], { DataAssertion: rules }, WRITE), {
    'in.csv': ORDERS,
    'keys.csv': keys,
  });

describe('DataAssertion', () => {
  test('quarantines whole rows with all their reasons, whatever later steps drop', async () => {
    const rules = { unique: 'id', not_blank: 'id', range: { amount: { min: 0 } }, ...QUARANTINE };
    const run = await runPlan(through({ DataAssertion: rules }, { ColumnSelector: { columns: ['id'] } }), {
      'in.csv': ORDERS,
    });
    expect(text(run, 'out.csv')).toBe('id\n1\n4\n5\n');
    expect(text(run, 'bad.csv')).toBe(
      'id,customer,amount,note,quarantine_reason\n' +
        '1,z,-1,two,id is not unique; amount is below the min of 0\n,b,4,three,id is blank\n',
    );
    expect(run.stderr).toContain('quarantined 2 of 5 rows');
  });

  test('writes the file when no row fails, in the format of its ending', async () => {
    const run = await asserting({ not_blank: 'note', ...QUARANTINE, quarantine_path: 'bad.json' });
    expect([text(run, 'bad.json'), text(run, 'out.csv')]).toEqual(['[]\n', ORDERS]);
  });

  test('stops above the share, and not at it', async () => {
    const limited = (max_failed_share: number) => asserting({ not_blank: 'id', ...QUARANTINE, max_failed_share });
    expect((await limited(0.2)).exitCode).toBe(0);
    const run = await limited(0.19);
    expect(run.stderr).toContain('1 of 5 rows failed, which is more than the `max_failed_share` of 0.19');
    expect([...run.outputs.keys()]).toEqual([]);
  });

  test('stops where no row is left, unless that is meant or none came', async () => {
    const rules = { not_blank: 'id', ...QUARANTINE };
    const run = await asserting(rules, 'id,note\n,one\n');
    expect(run.stderr).toContain('1 of 1 row failed, which leaves none: id is blank (1 row). To go on with no rows');
    expect([...run.outputs.keys()]).toEqual([]);
    const meant = await asserting({ ...rules, max_failed_share: 1 }, 'id,note\n,one\n');
    expect([text(meant, 'out.csv'), text(await asserting(rules, 'id,note\n'), 'out.csv')]).toEqual([
      'id,note\n',
      'id,note\n',
    ]);
    expect((await asserting({ not_blank: 'id', on_failure: 'warn' }, 'id,note\n,one\n')).exitCode).toBe(0);
  });

  test('quarantines a row that a rule cannot test, and blames none for a total', async () => {
    const csv = 'id,qty\n1,2\n2,many\n3,0\n';
    const run = await asserting({ condition: 'to_int(qty) > 0 and count() > 2', ...QUARANTINE }, csv);
    expect(text(run, 'out.csv')).toBe('id,qty\n1,2\n');
    expect(text(run, 'bad.csv')).toContain('2,many,qty cannot be tested');
    const short = await asserting({ condition: 'id > 0 and count() > 3', ...QUARANTINE }, csv);
    expect(short.stderr).toContain('does not hold for the table as a whole');
  });

  test('says how many rows fail when it stops', async () => {
    expect((await asserting({ not_blank: ['id', 'customer'] })).stderr).toContain('2 of 5 rows failed.');
  });

  test('finds keys in a second input, which may repeat them, and passes blanks', async () => {
    const run = await referring({ references: { customer: 'code' }, ...QUARANTINE }, 'code,n\nb,1\na,2\nb,3\n');
    expect(text(run, 'out.csv')).toBe(ORDERS.replace('1,z,-1,two\n', ''));
    expect(text(run, 'bad.csv')).toContain('1,z,-1,two,customer is not in n2\n');
    const stopped = await referring({ references: ['id', 'customer'] }, 'id,customer\n1,a\n5,z\n1,b\n');
    expect(stopped.stderr).toContain("has the value '1, z', which is not in 'n2'. 2 of 5 rows failed.");
  });

  test('never overwrites a column with the reasons', async () => {
    const run = await asserting({ not_blank: 'id', ...QUARANTINE, reason_column: 'note' });
    expect(run.stderr).toContain("two columns called 'note'");
  });

  test.each([
    [{ not_blank: 'id', on_failure: 'quarantine' }, 'MISSING_PARAM'],
    [{ not_blank: 'id', quarantine_path: 'bad.csv' }, 'INVALID_PARAM'],
    [{ min_rows: 1, ...QUARANTINE }, 'INVALID_PARAM'],
    [{ references: 'id' }, 'INVALID_PARAM'],
    [{ not_blank: 'id', ...QUARANTINE, quarantine_path: 'bad.avro' }, 'INVALID_PARAM'],
    [{ not_blank: 'id', ...QUARANTINE, quarantine_path: 'out.csv' }, 'PATH_CLASH'],
  ])('refuses %j', (rules, code) => expect(codesOf(through({ DataAssertion: rules }))).toEqual([code]));

  test('the gate shows warnings, and wants the quarantine file held', async () => {
    const plan = through(
      { DataAssertion: { not_blank: 'customer', min_rows: 6, on_failure: 'warn' } },
      { DataAssertion: { not_blank: 'id', ...QUARANTINE } },
    );
    const files = { [`${CASE}/in.csv`]: ORDERS, [`${CASE}/expected/out.csv`]: ORDERS.replace(',b,4,three\n', '') };
    const said = findings(await project(plan, files).check()).join('\n');
    expect(said).toContain("'n2' warns that 1 of 5 rows failed: customer is blank (1 row).");
    expect(said).toContain("'n2' warns that the table failed: it has fewer than 6 rows.");
    expect(said).toMatch(/OUTPUT_NOT_HELD .*bad\.csv/);
  });
});
