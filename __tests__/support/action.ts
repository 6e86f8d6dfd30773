import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { parse } from 'yaml';
import { cacheFolder } from '../../src/workspace/cache-folder.js';
import { cleanEnv } from './cli.js';
import { folder, put, read, ROOT, type Tree } from './folders.js';
import { generate } from './gating.js';
import { commit, git } from './git.js';
import { GitHubServer } from './github-server.js';

const ACTION = parse(read(ROOT, 'action.yml'));

interface Options {
  event?: string;
  inputs?: Record<string, string>;
  payload?: object;
  /** Changes to the payload's pull_request. */
  pull?: object;
  /** The branch that an event other than a pull request's is about. */
  branch?: string;
  env?: Record<string, string>;
  afterCheckout?: () => unknown;
}

/** A repository on a loopback GitHub, with main built from the files and the branch feature checked out. */
export async function repository(files: Tree) {
  const origin = folder();
  const author = folder(files);
  git(origin, 'init', '-q', '--template=', '--bare', '-b', 'main');
  appendFileSync(join(origin, 'config'), '[uploadpack]\nallowAnySHA1InWant\n[receive]\nautogc = false\n');
  git(author, 'init', '-q', '--template=', '-b', 'main');
  git(author, 'remote', 'add', 'origin', origin);
  await generate(author);
  commit(author);
  git(author, 'checkout', '-q', '-b', 'feature');
  git(author, 'push', '-q', 'origin', 'main', 'feature');
  const github = await new GitHubServer(origin).start();

  async function push(changes: Tree, { build = false, branch = 'feature' } = {}) {
    git(author, 'checkout', '-q', branch);
    if (read(author, `.git/refs/heads/${branch}`).trim() !== github.tip(branch))
      git(author, 'pull', '-q', 'origin', branch);
    put(author, changes);
    if (build) await generate(author);
    const sha = commit(author);
    git(author, 'push', '-q', 'origin', branch);
    return sha;
  }

  /** As actions/checkout leaves it: one commit deep, which for a pull request is a merge into its base. */
  function checkOut(event: string, branch: string) {
    let sha = github.tip(event === 'pull_request_target' ? 'main' : branch);
    if (event === 'pull_request') {
      const tree = git(origin, 'merge-tree', '--write-tree', 'main', 'feature');
      sha = git(origin, 'commit-tree', tree, '-p', 'main', '-p', 'feature', '-m', 'Merge');
    }
    const workspace = folder();
    git(workspace, 'init', '-q', '--template=');
    git(workspace, 'remote', 'add', 'origin', `file://${origin}`);
    git(workspace, 'fetch', '-q', '--depth=1', 'origin', sha);
    git(workspace, 'checkout', '-q', sha);
    return { workspace, sha };
  }

  function payloadOf(event: string, pull?: object) {
    const side = (ref: string) => ({ ref, sha: github.tip(ref), repo: { full_name: 'acme/data' } });
    const pull_request = {
      number: 1,
      head: side('feature'),
      base: side('main'),
      changed_files: github.changedFiles().length,
      user: { login: 'dev' },
      ...pull,
    };
    return {
      repository: { full_name: 'acme/data', default_branch: 'main' },
      ...(event.startsWith('pull_request') && { pull_request }),
    };
  }

  async function run({ event = 'pull_request', branch = 'feature', ...options }: Options = {}) {
    const { workspace, sha } = checkOut(event, branch);
    const temp = folder({
      'event.json': { ...payloadOf(event, options.pull), ...options.payload },
      summary: '',
      output: '',
    });
    await options.afterCheckout?.();
    const defaults = Object.entries<any>(ACTION.inputs).map(([name, input]) => [name, String(input.default ?? '')]);
    const inputs = {
      ...Object.fromEntries(defaults),
      'github-token': 'test-token',
      'openai-base-url': 'http://127.0.0.1:9/v1',
      ...options.inputs,
    };
    const env = cleanEnv({
      ...Object.fromEntries(
        Object.entries<string>(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
      ),
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: join(temp, 'event.json'),
      GITHUB_REPOSITORY: 'acme/data',
      GITHUB_SHA: sha,
      GITHUB_REF: event === 'pull_request' ? 'refs/pull/1/merge' : `refs/heads/${branch}`,
      GITHUB_RUN_ID: '7',
      GITHUB_WORKSPACE: workspace,
      GITHUB_API_URL: github.url,
      GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
      GITHUB_SERVER_URL: github.url,
      GITHUB_STEP_SUMMARY: join(temp, 'summary'),
      GITHUB_OUTPUT: join(temp, 'output'),
      RUNNER_TEMP: temp,
      NODE_COMPILE_CACHE: join(cacheFolder(process.env), 'bytecode'),
      ...options.env,
    });
    const { exitCode, all } = await execa(process.env.ACTION_NODE ?? process.execPath, [join(ROOT, ACTION.runs.main)], {
      cwd: workspace,
      env,
      extendEnv: false,
      reject: false,
      all: true,
    });
    const outputs = Object.fromEntries(
      [...read(temp, 'output').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
    );
    const annotations = all.split('\n').filter((line) => /^::(error|warning)/.test(line));
    return { exitCode, log: all, summary: read(temp, 'summary'), outputs, annotations, workspace };
  }

  return { github, author, push, run };
}

/** A comment as a reader sees its characters. */
export const decoded = (markdown: string) =>
  markdown.replaceAll('&#8288;', '').replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
