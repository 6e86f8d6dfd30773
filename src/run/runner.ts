import { randomUUID } from 'node:crypto';
import { constants, copyFileSync, mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import type { DatabaseServer } from '../connectors/connector.js';
import type { SparkPackage } from '../plan/spark-packages.js';
import { pinsOf } from '../workspace/package-files.js';
import type { Environment, PackageSets } from './environment.js';
import { FixtureServers } from './fixture-servers.js';
import { FixtureSpark } from './fixture-spark.js';
import { JobFolders } from './job-folders.js';
import { runInSandbox } from './sandbox.js';
import { type Answer, Worker } from './worker.js';

export interface Task {
  readonly kind: string;
  readonly timeout: number;
  readonly packages: PackageSets;
  /** Copied into the job's empty folder, each under its name. */
  readonly inputs: ReadonlyMap<string, string>;
  /** Files to compare with, by name. */
  readonly expected?: readonly (readonly [string, string])[];
  /** It holds code that a model wrote and that is not on the base branch. */
  readonly isUntrusted?: boolean;
  /** It runs only built-in nodes on files, so nothing of it is left running when it has answered. */
  readonly isPlain?: boolean;
  /** The job gets their URLs as `servers`. */
  readonly needsServers?: readonly DatabaseServer[];
  /** The job gets the warm Spark's gateway, as `spark`. That Spark has these packages. */
  readonly needsSpark?: readonly SparkPackage[];
  readonly [detail: string]: unknown;
}

/** Runs Python jobs in parallel, each in an empty folder. Python starts only when the first one needs it. */
export class Runner {
  readonly servers: FixtureServers;
  readonly spark: FixtureSpark;
  private worker?: Promise<Worker>;
  private readonly folders = new JobFolders();
  private readonly limit = pLimit(availableParallelism() + 1);

  constructor(readonly environment: Environment) {
    this.servers = new FixtureServers(environment.env);
    this.spark = new FixtureSpark(environment);
  }

  /** Called early, it lets Python import Polars while the plans are being validated. */
  warmUp(): Promise<Worker> {
    const { environment } = this;
    this.worker ??= environment.command([pinsOf('polars')]).then((command) => new Worker(command, environment.env));
    this.worker.catch(() => undefined); // reported to the job that waits for it
    return this.worker;
  }

  /** For when it is not yet known that there will be a job: it installs nothing, and does not fail. */
  async warmUpIfInstalled(): Promise<void> {
    if (await this.environment.has(pinsOf('polars')).catch(() => false)) await this.warmUp();
  }

  async run<Result>({ needsSpark, ...task }: Task): Promise<Answer<Result>> {
    if (!needsSpark) return this.submit(task);
    const reached = await this.spark.reach(needsSpark);
    if ('stopped' in reached) return reached;
    const spark = { ...reached, group: randomUUID() };
    const answer = await this.submit<Result>({ ...task, spark });
    if (answer.stopped)
      await this.submit({ kind: 'cancel', timeout: 30, packages: [pinsOf('pyspark')], inputs: new Map(), spark });
    return answer;
  }

  private async submit<Result>({
    packages,
    inputs,
    isUntrusted,
    needsServers = [],
    ...job
  }: Task): Promise<Answer<Result>> {
    const [worker, libraries, servers] = await Promise.all([
      isUntrusted ? undefined : this.warmUp(),
      this.environment.libraries(packages),
      this.servers.urls(needsServers, { needsPort: !!job.spark }),
    ]);
    if (typeof servers === 'string') return { stopped: servers };
    return this.limit(() =>
      // Spark remembers what it has seen at a path, so its folders are not lent again.
      this.folders.lend(!!job.isPlain && !isUntrusted && !job.spark, async (folder) => {
        for (const [name, place] of inputs) {
          if (name.includes('/')) mkdirSync(dirname(join(folder, name)), { recursive: true });
          // Otherwise the copy begins by truncating, and ext4 then writes it to disk before it can be removed.
          copyFileSync(place, join(folder, name), constants.COPYFILE_EXCL);
        }
        if (worker) return worker.submit<Result>({ ...job, servers, folder, libraries });
        // The sandbox does not see the repository.
        const scratch = dirname(folder);
        const expected = job.expected?.map(
          ([name, place], index) => (
            copyFileSync(place, join(scratch, `expected-${index}`)),
            [name, join(scratch, `expected-${index}`)]
          ),
        );
        const confined = { ...job, expected, servers: {}, folder, libraries };
        return runInSandbox<Result>(await this.environment.command([pinsOf('polars')]), confined);
      }),
    );
  }

  /** Keeps a file that later jobs take as an input, and gives its place. */
  shelve(base64: string): string {
    return this.folders.shelve(Buffer.from(base64, 'base64'));
  }

  async close(): Promise<void> {
    (await this.worker?.catch(() => undefined))?.close();
    this.folders.close();
    await Promise.all([this.servers.close(), this.spark.close()]);
  }
}
