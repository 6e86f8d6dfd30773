import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { UsageError } from '../diagnostics/usage-error.js';
import { PACKAGE_ROOT } from '../workspace/package-root.js';
import type { Command } from './environment.js';

/** What Python needs to start. No token or key is among them. */
const INHERITED = [
  'PATH',
  'LD_LIBRARY_PATH',
  'DYLD_LIBRARY_PATH',
  'SYSTEMROOT',
  'TEMP',
  'TMP',
  'TMPDIR',
  'POLARS_MAX_THREADS',
];

export interface Job {
  readonly kind: string;
  readonly folder: string;
  readonly timeout: number;
  readonly libraries: readonly string[];
  readonly statements?: readonly string[];
  /** The URLs of the servers for fixtures, by their connectors. */
  readonly servers?: Readonly<Record<string, string | undefined>>;
}

export type Answer<Result> =
  { readonly result: Result; readonly stopped?: never } | { readonly result?: never; readonly stopped: string };

/** A Python process that has imported Polars and hands each job to a child process. See harness/worker.py. */
export class Worker {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly waiting = new Map<number, { resolve(answer: Answer<never>): void; reject(error: Error): void }>();
  /** The statements that Python has been sent, and the number of each. Most are in every program. */
  private readonly sent = new Map<string, number>();
  private jobs = 0;
  private failure?: UsageError;

  constructor({ executable, flags, env }: Command, outer: NodeJS.ProcessEnv) {
    const inherited = Object.fromEntries(INHERITED.map((name) => [name, outer[name]]));
    const mode = process.platform === 'linux' && !outer.PLANGATE_NO_FORK ? 'fork' : 'spawn';
    this.child = spawn(executable, [...flags, join(PACKAGE_ROOT, 'harness', 'worker.py'), mode], {
      cwd: tmpdir(),
      env: { ...inherited, ...env, TZ: 'UTC', PYTHONHASHSEED: '0' },
    });
    let stderr = '';
    const fail = (cause: string): void => {
      this.failure ??= new UsageError(`Python (${executable}) could not run the cases: ${cause}`);
      for (const { reject } of this.waiting.values()) reject(this.failure);
    };
    this.child.stderr.on('data', (chunk) => (stderr += chunk));
    this.child.stdin.on('error', () => undefined); // 'close' says why
    this.child.on('error', (error) => fail(error.message));
    this.child.on('close', () => fail(stderr.trim().split('\n').at(-1) || 'it stopped'));
    createInterface({ input: this.child.stdout }).on('line', (line) => {
      if (!line.startsWith('{"id": ')) return; // a wrapper round Python may have something to say
      const { id, ...answer } = JSON.parse(line) as Answer<never> & { id: number };
      this.waiting.get(id)?.resolve(answer);
      this.waiting.delete(id);
    });
  }

  submit<Result>({ statements = [], ...job }: Job): Promise<Answer<Result>> {
    if (this.failure) return Promise.reject(this.failure);
    const id = ++this.jobs;
    const newStatements: string[] = [];
    const numbers = statements.map((statement) => {
      if (!this.sent.has(statement)) {
        this.sent.set(statement, this.sent.size);
        newStatements.push(statement);
      }
      return this.sent.get(statement);
    });
    this.child.stdin.write(`${JSON.stringify({ id, ...job, numbers, newStatements })}\n`);
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  close(): void {
    this.child.stdin.end();
    if (this.jobs === 0) this.child.kill();
  }
}
