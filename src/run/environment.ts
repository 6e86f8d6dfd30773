import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { UsageError } from '../diagnostics/usage-error.js';
import { digest } from '../plan/digest.js';
import { cacheFolder } from '../workspace/cache-folder.js';
import { lockOf, pinsOf } from '../workspace/package-files.js';
import { findInterpreter, type Interpreter } from './interpreter.js';

export type PackageSets = readonly (readonly string[])[];

export interface Command {
  readonly executable: string;
  readonly flags: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

/** Python and its libraries. Each set of pins has a cached folder of its own, so a plan installs only what it adds. */
export class Environment {
  private readonly folders = new Map<string, Promise<string>>();

  constructor(
    readonly env: NodeJS.ProcessEnv,
    private readonly log: (line: string) => void,
    /** Without one, the path is searched at the first need. */
    private interpreter?: Promise<Interpreter>,
    private readonly lock = lockOf,
  ) {}

  private python(): Promise<Interpreter> {
    return (this.interpreter ??= findInterpreter(this.env));
  }

  private folderOf(tag: string, pins: readonly string[]): string {
    return join(cacheFolder(this.env), tag, `${pins[0]!.replace(/\W.*/, '')}-${digest(pins.join(' '))}`);
  }

  async has(pins: readonly string[]): Promise<boolean> {
    const { tag } = await this.python();
    return !tag || existsSync(this.folderOf(tag, pins));
  }

  /** The folders to put on Python's path. None for a ready interpreter. */
  async libraries(sets: PackageSets): Promise<string[]> {
    const { executable, tag } = await this.python();
    if (!tag) return [];
    return Promise.all(
      sets.map((pins) => {
        const folder = this.folderOf(tag, pins);
        if (!this.folders.has(folder)) this.folders.set(folder, this.install(executable, pins, folder));
        return this.folders.get(folder)!;
      }),
    );
  }

  /** Without site-packages, a library that requirements.txt lacks is missing here too. */
  async command(sets: PackageSets): Promise<Command> {
    const { executable, tag } = await this.python();
    const path = tag ? (await this.libraries(sets)).join(delimiter) : this.env.PYTHONPATH;
    return { executable, flags: ['-P', '-X', 'utf8', ...(tag ? ['-S'] : [])], env: { PYTHONPATH: path } };
  }

  private async install(python: string, pins: readonly string[], folder: string): Promise<string> {
    if (existsSync(folder)) return folder;
    const { execa } = await import('execa');
    // PySpark has no wheel. Its source is locked by its hash, and so is the one tool that builds it.
    const [builder] = pins.join() === pinsOf('pyspark').join() ? await this.libraries([pinsOf('setuptools')]) : [];
    const started = Date.now();
    this.log(`Installing ${pins[0]} (once) ...`);
    mkdirSync(join(folder, '..'), { recursive: true });
    const staging = mkdtempSync(`${folder}-`);
    const locked = this.lock(pins);
    if (locked) writeFileSync(join(staging, 'locked.txt'), locked);
    const wanted = locked ? ['--require-hashes', '-r', 'locked.txt'] : pins;
    // Wheels only, since building a package runs its code; and away from the repository, whose files could configure the installer.
    const install = ['pip', 'install', '--quiet', '--only-binary', ':all:', '--target', staging, ...wanted];
    if (builder) install.push('--no-binary', 'pyspark', '--no-build-isolation');
    const options = { reject: false, cwd: staging, all: true, env: builder ? { PYTHONPATH: builder } : {} } as const;
    let result = await execa('uv', [...install, '--python', python, '--compile-bytecode'], options);
    if (result.failed) result = await execa(python, ['-P', '-m', ...install], options);
    try {
      if (result.failed)
        throw new UsageError(`Could not install ${pins.join(', ')} with uv or pip:\n${result.all.slice(-1500)}`);
      renameSync(staging, folder);
    } catch (error) {
      rmSync(staging, { recursive: true, force: true });
      if (!existsSync(folder)) throw error; // otherwise another run has just installed the same
    }
    this.log(`Installed ${pins[0]} in ${((Date.now() - started) / 1000).toFixed(1)} s.`);
    return folder;
  }
}
