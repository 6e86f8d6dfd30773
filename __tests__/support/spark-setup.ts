import { sparkPackagesFor } from '../../src/plan/spark-packages.js';
import { Environment } from '../../src/run/environment.js';
import { FixtureSpark } from '../../src/run/fixture-spark.js';

/** One Spark for all files of tests, whose runners attach to it. Gives the way to stop it. */
export async function startSpark() {
  const spark = new FixtureSpark(new Environment(process.env, console.error));
  const reached = await spark.reach(sparkPackagesFor(['deltalake', 'obstore', 'psycopg']));
  if ('stopped' in reached) throw new Error(reached.stopped);
  process.env.PLANGATE_FIXTURE_SPARK = reached.gateway;
  return () => spark.close();
}
