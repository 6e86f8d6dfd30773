import { expect, test } from '@jest/globals';
import { decoded, repository } from '../support/action.js';
import { pipeline, through, where } from '../support/plans.js';

test('a pull request that moves a pipeline to Spark passes, says so, and fails where there is no Java', async () => {
  const { github, push, run } = await repository(pipeline('sales'));
  await push({ 'plans/sales/plan.json': { engine: 'spark', ...through(where('amount > 50')) } }, { build: true });
  expect(await run()).toMatchObject({ exitCode: 0, annotations: [] });
  expect(decoded(github.comments[0].body)).toContain('Moves the pipeline from Polars to Spark.');

  const failed = await run({ env: { JAVA_HOME: '/no/java', PLANGATE_FIXTURE_SPARK: '' } });
  expect(failed).toMatchObject({ exitCode: 1, annotations: [expect.stringContaining('actions/setup-java')] });
});
