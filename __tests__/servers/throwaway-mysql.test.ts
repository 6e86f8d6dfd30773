import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { plangateJson } from '../support/cli.js';
import { folder, read } from '../support/folders.js';
import { MYSQL_PATH } from '../support/mysql.js';
import { chain, READ } from '../support/plans.js';

test('with no server named, cases run on one that has no port, reaches no file, and is gone afterwards', async () => {
  const store = { connection_string: 'mysql://app@127.0.0.1:9/shop', table_name: 't', mode: 'upsert', key: 'id' };
  const outside = folder();
  const pipeline = (name: string, script: string) => ({
    [`plans/${name}/plan.json`]: chain(READ, { MySQLConnector: { ...store, table_name: name } }),
    [`plans/${name}/fixtures/one/in.csv`]: 'id,v\n9,b\n',
    [`plans/${name}/fixtures/one/mysql.sql`]: script,
  });
  const root = folder({
    ...pipeline(
      'good',
      `CREATE TABLE good (id int PRIMARY KEY, v text);
      INSERT INTO good VALUES (1, current_user()), (2, @@skip_networking), (3, @@socket);
      CREATE TRIGGER loud BEFORE INSERT ON good FOR EACH ROW SET NEW.v = upper(NEW.v);`,
    ),
    ...pipeline('leak', `SELECT 1 INTO OUTFILE '${outside}/out';`),
  });
  const env = { PLANGATE_FIXTURE_MYSQL_URL: undefined, PATH: MYSQL_PATH };
  const built = await plangateJson(root, ['build', '--accept'], env);
  expect(JSON.stringify(built)).toMatch(/mysql.sql failed: Access denied/);
  expect(existsSync(`${outside}/out`)).toBe(false);
  const rows = read(root, 'plans/good/fixtures/one/expected/mysql/good.csv');
  const [, home] = /^id,v\n1,plangate@localhost\n2,1\n3,(.+)\/socket\n9,B\n$/.exec(rows) ?? [];
  expect(home).toContain('plangate-server-');
  expect(existsSync(home!)).toBe(false);
});
