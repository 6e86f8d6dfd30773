import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, globSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import type { ServerRecipe } from '../connectors/connector.js';

export interface ThrowawayServer {
  readonly url: string;
  /** Its private folder, which has its data and its socket. */
  readonly home: string;
  stop(): Promise<void>;
}

/** A socket's whole path may have only about 100 bytes. */
const LONGEST_PARENT = 60;

/** The folder that has all of a server's programs: the first on the path, or else the newest version elsewhere. */
export function findPrograms({ programs, alsoIn }: ServerRecipe, env: NodeJS.ProcessEnv): string | undefined {
  if (process.platform === 'win32') return undefined;
  // A relative entry would lead into the repository that is being checked.
  const onPath = (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  const elsewhere = globSync(alsoIn ?? []).sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  return [...onPath, ...elsewhere].find((folder) => programs.every((name) => existsSync(join(folder, name))));
}

/** A port on 127.0.0.1 that was free a moment ago, and a new password for it. */
export async function loopbackAccess(): Promise<[port: number, password: string]> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return [port, randomBytes(16).toString('hex')];
}

function accountFor({ accountsForRoot }: ServerRecipe): { uid: number; gid: number } | undefined {
  if (!accountsForRoot || process.getuid?.() !== 0) return undefined;
  for (const name of accountsForRoot) {
    const id = (flag: string): number => Number(execFileSync('id', [flag, name], { stdio: 'pipe', encoding: 'utf8' }));
    try {
      return { uid: id('-u'), gid: id('-g') };
    } catch {
      continue;
    }
  }
  throw new Error(`It does not run as root, and there is no account ${accountsForRoot.join(' or ')}.`);
}

const quoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

/**
 * A shell sets the server up, runs it until the shell's input closes, and removes its folder. The input closes
 * however PlanGate ends, so this holds after a Ctrl-C and even after a SIGKILL, which no handler would see.
 */
function keeperScript(recipe: ServerRecipe, programs: string, home: string, sqlFile: string): string {
  const command = ([program = '', ...args]: readonly string[]): string =>
    [join(programs, program), ...args].map(quoted).join(' ');
  return [
    `trap '' PIPE`,
    `trap ${quoted(`cd / && rm -rf ${quoted(home)}`)} EXIT`,
    ...recipe.setup(home, sqlFile).map((step) => `${command(step)} <${quoted(sqlFile)} || exit`),
    'exec 3<&0',
    `${command(recipe.serve(home))} & server=$!`,
    // A server that is still starting may miss the first signal.
    `{ read -r _ <&3; while kill -s ${recipe.stopSignal} $server; do sleep 1; done; } 2>/dev/null & watcher=$!`,
    'wait $server',
    'kill $watcher',
  ].join('\n');
}

/** Rejects with the server's last words if it does not start. */
export async function startServer(
  recipe: ServerRecipe,
  programs: string,
  env: NodeJS.ProcessEnv,
): Promise<ThrowawayServer> {
  const account = accountFor(recipe);
  // Another account may have no way into root's own temporary folder.
  const parent = account || Buffer.byteLength(resolve(tmpdir())) > LONGEST_PARENT ? '/tmp' : resolve(tmpdir());
  const home = mkdtempSync(join(parent, 'plangate-server-'));
  const sqlFile = join(home, 'setup.sql');
  writeFileSync(sqlFile, recipe.setupSql);
  if (account) for (const place of [sqlFile, home]) chownSync(place, account.uid, account.gid);

  const keeper = spawn('/bin/sh', ['-c', keeperScript(recipe, programs, home, sqlFile)], {
    ...account,
    cwd: home,
    env: { PATH: '/usr/bin:/bin', LD_LIBRARY_PATH: env.LD_LIBRARY_PATH, LC_ALL: 'C', TZ: 'UTC' },
    stdio: ['pipe', 'ignore', 'pipe'],
    // Out of reach of the terminal's Ctrl-C.
    detached: true,
  });
  let said = '';
  const ended = new Promise<void>((done) => {
    keeper.on('close', () => done());
    keeper.on('error', (error) => {
      said += error.message;
      done();
    });
  });
  const stop = async (): Promise<void> => {
    keeper.stdin.destroy();
    await ended;
    rmSync(home, { recursive: true, force: true });
  };
  const isReady = await new Promise<boolean>((done) => {
    keeper.stderr.on('data', (chunk) => {
      said = (said + String(chunk)).slice(-4000);
      if (recipe.ready.test(said)) done(true);
    });
    void ended.then(() => done(false));
  });
  if (isReady) return { url: recipe.url(home), home, stop };
  await stop();
  throw new Error(said.trim().split('\n').slice(-4).join(' ') || 'It gave no reason.');
}
