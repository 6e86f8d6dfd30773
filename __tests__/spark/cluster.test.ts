import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { loopbackAccess } from '../../src/run/throwaway-server.js';
import { DATABASES, PGPASSWORD } from '../support/databases.js';
import { folder, put, read } from '../support/folders.js';
import { chain, READ, WRITE } from '../support/plans.js';
import { runApp, runner, writtenApp } from '../support/running.js';

// Each test here starts a Spark of its own.
const MINUTES = 60_000;
const CONNECT_CLIENT = [
  'grpcio==1.86.1',
  'grpcio-status==1.86.1',
  'pandas==3.1.2',
  'pyarrow==27.0.0',
  'zstandard==0.26.0',
];
const LOOPBACK = {
  SPARK_LOCAL_IP: '127.0.0.1',
  AWS_EC2_METADATA_DISABLED: 'true',
  JAVA_TOOL_OPTIONS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC',
};
const flags = (settings: Record<string, unknown>) =>
  Object.entries({ 'spark.ui.enabled': false, 'spark.sql.shuffle.partitions': 8, ...settings }).flatMap((one) => [
    '--conf',
    one.join('='),
  ]);

const PLAN = chain(
  [
    [{ CSVParser: { file_path: 'orders/*.csv', columns: { id: 'int', customer: 'int', amount: 'decimal(2)' } } }],
    [{ CSVParser: { file_path: 'customers.csv', columns: { customer: 'int', region: 'str' } } }],
  ],
  { DataFrameJoin: { how: 'left', on: 'customer' } },
  { ColumnCalculator: { columns: { so_far: 'running_sum(amount)' }, group_by: 'customer' } },
  // Nearly all rows tie, so the order of the input must survive.
  { DataSorter: { by: 'region' } },
  WRITE,
);
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');
const orders = (file: number) =>
  `id,customer,amount\n${lines(10_000, (row) => `${file * 10_000 + row},${(row * 7919 + file) % 1000},${(row * 31) % 500}.25`)}`;

const root = folder({
  ...Object.fromEntries([0, 1, 2, 3, 4, 5].map((file) => [`orders/${file}.csv`, orders(file)])),
  'customers.csv': `customer,region\n${lines(900, (customer) => `${customer},r${customer % 7}`)}`,
});
let onPolars: string;

beforeAll(async () => {
  expect(await runApp(root, PLAN)).toMatchObject({ exitCode: 0 });
  onPolars = read(root, 'out.csv');
  put(root, { 'out.csv': null });
});

function expectOutputOfPolars() {
  const written = read(root, 'out.csv').split('\n');
  put(root, { 'out.csv': null });
  expect(written).toHaveLength(60_002);
  expect(onPolars.split('\n').findIndex((line, index) => line !== written[index])).toBe(-1);
}

async function installed(cwd: string, plan: object, more: string[][] = []) {
  const { app, program } = await writtenApp(cwd, { ...plan, engine: 'spark' }, 'test');
  const python = await runner.environment.command([...program.packages, ...more]);
  const home = python.env
    .PYTHONPATH!.split(delimiter)
    .map((one) => join(one, 'pyspark'))
    .find(existsSync)!;
  const env = {
    ...python.env,
    ...LOOPBACK,
    SPARK_HOME: home,
    SPARK_SCALA_VERSION: '2.13',
    PYSPARK_PYTHON: python.executable,
  };
  const options = { cwd, env, reject: false } as const;
  return {
    program,
    options,
    app,
    submit: join(home, 'bin', 'spark-submit'),
    python: [python.executable, [...python.flags, app]] as const,
  };
}

/** Found by its parents, since the machine may run other Sparks. */
async function executorUnder(ancestor: number, id: string) {
  const { stdout } = await execa('ps', ['-ww', '-eo', 'pid=,ppid=,args='], { lines: true });
  const all = new Map(
    stdout
      .map((line) => line.trim().split(/\s+/))
      .map(([pid, parent, ...args]) => [Number(pid), { parent: Number(parent), args: args.join(' ') }]),
  );
  const isUnder = (pid: number): boolean => pid === ancestor || (all.has(pid) && isUnder(all.get(pid)!.parent));
  return [...all].find(([pid, { args }]) => args.includes(`--executor-id ${id} `) && isUnder(pid))![0];
}

test(
  'under spark-submit on a cluster, the output is exact though an executor is killed',
  async () => {
    const { submit, app, options } = await installed(root, PLAN);
    const settings = flags({
      'spark.sql.autoBroadcastJoinThreshold': -1,
      'spark.sql.adaptive.coalescePartitions.enabled': false,
      'spark.log.level': 'INFO',
      'spark.shuffle.io.maxRetries': 0,
    });
    const run = execa(submit, ['--master', 'local-cluster[2,1,1024]', ...settings, app], { ...options, all: true });
    let [isWriting, isKilled] = [false, false];
    for await (const line of run.iterable({ from: 'all' })) {
      // The stages that lead to the output are those that no `collect` asks for. In the one with eight tasks is the window.
      isWriting ||= /Submitting 8 missing tasks from ShuffleMapStage .*withThreadLocalCaptured/.test(line);
      const [, executor] = /Finished task .*\(executor (\d+)\)/.exec(line) ?? [];
      if (!isWriting || isKilled || !executor) continue;
      process.kill(await executorUnder(run.pid!, executor), 'SIGKILL');
      isKilled = true;
    }
    const { exitCode, all } = await run;
    expect(all.match(/^Error.*/m)).toBeNull();
    expect(exitCode).toBe(0);
    expect(all.match(/(Lost executor|Resubmitt).*/g)?.join('\n')).toMatch(/Lost executor[^]*Resubmitt/);
    expectOutputOfPolars();
  },
  6 * MINUTES,
);

/** From a Delta table to PostgreSQL and back, which takes both jars. */
function storing() {
  const { root: cwd, sql, store } = DATABASES.PostgreSQL();
  put(cwd, { 'in.csv': 'id,v\n2,b\n1,a\n' });
  const plan = chain(
    READ,
    { DeltaExporter: { output_path: 'd' } },
    { DeltaParser: { file_path: 'd' } },
    store({}),
    { QueryEngine: { query: 'SELECT id, v FROM t ORDER BY id DESC' } },
    WRITE,
  );
  const expectStored = async () => {
    expect([sql('SELECT * FROM t'), read(cwd, 'out.csv')]).toEqual(['1|a\n2|b', 'id,v\n2,b\n1,a\n']);
    expect(await runApp(cwd, chain({ DeltaParser: { file_path: 'd' } }))).toMatchObject({
      stderr: '',
      stdout: 'id,v\n1,a\n2,b\n',
    });
  };
  return { cwd, plan, expectStored };
}

test(
  'through Spark Connect, which was started as the header of app.py says',
  async () => {
    const { cwd, plan, expectStored } = storing();
    const [plain, stores] = [
      await installed(root, PLAN, [CONNECT_CLIENT]),
      await installed(cwd, plan, [CONNECT_CLIENT]),
    ];
    const [port] = await loopbackAccess();
    const asked = [...stores.program.app.matchAll(/^# +(--conf) '(\S+)'/gm)].flatMap((found) => found.slice(1));
    const settings = flags({
      'spark.connect.grpc.binding.address': '127.0.0.1',
      'spark.connect.grpc.binding.port': port,
    });
    const service = ['--master', 'local[2]', '--class', 'org.apache.spark.sql.connect.service.SparkConnectServer'];
    const server = execa(plain.submit, [...service, ...asked, ...settings, 'spark-internal'], {
      ...plain.options,
      cwd: folder(),
      all: true,
    });
    try {
      await new Promise((started, failed) => {
        server.all.on('data', (text) => String(text).includes('Spark Connect server started') && started(true));
        void server.then(({ all }) => failed(new Error(all)));
      });
      for (const { python, options } of [plain, stores]) {
        const env = { ...options.env, PGPASSWORD, SPARK_REMOTE: `sc://127.0.0.1:${port}` };
        expect((await execa(...python, { ...options, env })).stderr).toMatch(/finished in/);
      }
    } finally {
      server.kill('SIGKILL');
    }
    expectOutputOfPolars();
    await expectStored();
    expect((await server).all).not.toContain(PGPASSWORD);
  },
  6 * MINUTES,
);

test(
  'with plain python, app.py starts a Spark with the jars that it needs',
  async () => {
    const { cwd, plan, expectStored } = storing();
    const { python, options } = await installed(cwd, plan);
    const { stderr } = await execa(...python, { ...options, env: { ...options.env, PGPASSWORD } });
    expect(stderr).toMatch(/finished in/);
    expect(stderr).not.toContain(PGPASSWORD);
    await expectStored();
  },
  6 * MINUTES,
);
