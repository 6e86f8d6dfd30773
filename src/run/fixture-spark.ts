import { spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../diagnostics/usage-error.js';
import { type SparkPackage, startupSettings } from '../plan/spark-packages.js';
import { cacheFolder } from '../workspace/cache-folder.js';
import { pinsOf } from '../workspace/package-files.js';
import { PACKAGE_ROOT } from '../workspace/package-root.js';
import type { Environment } from './environment.js';
import { requireJava } from './java.js';

/** What Python and Java need to start. No token or key is among them. */
const INHERITED = ['PATH', 'JAVA_HOME', 'HOME', 'LD_LIBRARY_PATH', 'SYSTEMROOT', 'TEMP', 'TMP', 'TMPDIR'];

type Reached = { gateway: string } | { stopped: string };

/** Without Java's stack trace, which is indented. */
function lastWords(said: string): string {
  const lines = said.split('\n').filter((line) => /^\S/.test(line));
  return (
    lines
      .slice(-2)
      .map((line) => line.slice(0, 400))
      .join(' ') || 'nothing'
  );
}

/** The Spark that cases run on: the one that PLANGATE_FIXTURE_SPARK names, or else one that starts at the first need. */
export class FixtureSpark {
  private readonly started: { jars: readonly string[]; reached: Promise<Reached> }[] = [];
  private readonly stops: (() => Promise<void>)[] = [];
  private isClosed = false;

  constructor(private readonly environment: Environment) {}

  /** Its py4j gateway as `port:secret`, or why there is none. A running Spark takes no new jar, so that starts another. */
  reach(packages: readonly SparkPackage[] = []): Promise<Reached> {
    const gateway = this.environment.env.PLANGATE_FIXTURE_SPARK;
    if (gateway) return Promise.resolve({ gateway });
    const fitting = this.started.find(({ jars }) => packages.every(({ jar }) => jars.includes(jar)));
    if (fitting) return fitting.reached;
    const reached = this.start(packages).then(
      (started) => ({ gateway: started }),
      (error) => ({ stopped: messageOf(error) }),
    );
    this.started.push({ jars: packages.map(({ jar }) => jar), reached });
    return reached;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.stops.map((stop) => stop()));
  }

  /** See harness/spark_host.py. */
  private async start(packages: readonly SparkPackage[]): Promise<string> {
    const outer = this.environment.env;
    await requireJava(outer);
    const { executable, flags, env } = await this.environment.command([pinsOf('pyspark')]);
    if (this.isClosed) throw new Error('The command has ended.');
    const kept = ['spark.jars.ivy', join(cacheFolder(outer), 'jars')];
    const settings = [...startupSettings(packages), kept].map((setting) => setting.join('='));
    const host = spawn(executable, [...flags, join(PACKAGE_ROOT, 'harness', 'spark_host.py'), ...settings], {
      cwd: tmpdir(),
      env: {
        ...Object.fromEntries(INHERITED.map((name) => [name, outer[name]])),
        ...env,
        // Spark's own variable for a mirror of Maven Central.
        DEFAULT_ARTIFACT_REPOSITORY: outer.DEFAULT_ARTIFACT_REPOSITORY,
        PYSPARK_PYTHON: executable,
        SPARK_LOCAL_IP: '127.0.0.1',
        AWS_EC2_METADATA_DISABLED: 'true',
        LC_ALL: 'C.UTF-8',
        TZ: 'UTC',
      },
      // Out of reach of the terminal's Ctrl-C.
      detached: process.platform !== 'win32',
    });
    let said = '';
    host.stderr.on('data', (chunk) => (said = (said + String(chunk)).slice(-20_000)));
    host.on('error', (error) => (said += error.message));
    const ended = new Promise<void>((done) => host.on('close', () => done()));
    this.stops.push(() => (host.stdin.destroy(), ended));
    return new Promise((done, reject) => {
      let printed = '';
      host.stdout.on('data', (chunk) => {
        const [, gateway] = /^(\d+:\S+)\r?\n/m.exec((printed += String(chunk))) ?? [];
        if (gateway) done(gateway);
      });
      void ended.then(() => reject(new Error(`Spark did not start. It said: ${lastWords(said)}`)));
    });
  }
}
