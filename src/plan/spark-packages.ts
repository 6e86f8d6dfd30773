/** What Spark must be started with, beyond itself, for a program to run on it. */
export interface SparkPackage {
  /** Its Maven coordinates. */
  readonly jar: string;
  readonly settings?: Readonly<Record<string, string>>;
}

/** By the Python module whose import shows that a program needs it. The versions go with the pinned PySpark's. */
const PACKAGES: Readonly<Record<string, SparkPackage>> = {
  deltalake: {
    jar: 'io.delta:delta-spark_4.3_2.13:4.5.0',
    settings: {
      // Spark has its own versions of these.
      'spark.jars.excludes':
        'com.fasterxml.jackson.*:*,org.apache.hadoop:hadoop-client-*,org.apache.parquet:*,org.slf4j:*',
      'spark.sql.extensions': 'io.delta.sql.DeltaSparkSessionExtension',
      'spark.sql.catalog.spark_catalog': 'org.apache.spark.sql.delta.catalog.DeltaCatalog',
      // It commits with a conditional PUT, so two drivers cannot both take one version.
      'spark.delta.logStore.s3a.impl': 'io.delta.storage.S3LogStore',
    },
  },
  obstore: { jar: 'org.apache.hadoop:hadoop-aws:3.5.0' },
  psycopg: { jar: 'org.postgresql:postgresql:42.7.15' },
};

export const sparkPackagesFor = (modules: readonly string[]): SparkPackage[] =>
  Object.entries(PACKAGES).flatMap(([name, one]) => (modules.includes(name) ? [one] : []));

/** In a case a bucket is a folder, so the gate is spared the AWS SDK, which is larger than Spark. */
export const isForCases = ({ jar }: SparkPackage): boolean => jar !== PACKAGES.obstore?.jar;

export function startupSettings(packages: readonly SparkPackage[]): [name: string, value: string][] {
  if (packages.length === 0) return [];
  const jars = packages.map(({ jar }) => jar).join(',');
  return [['spark.jars.packages', jars], ...packages.flatMap(({ settings = {} }) => Object.entries(settings))];
}
