import { git } from '../workspace/git.js';
import { type Distrust, distrustBeyond } from '../workspace/trust.js';
import type { Event } from './event.js';

/** The commits round a checkout that is only one commit deep. */
export class History {
  private knownBase?: Promise<string | undefined>;

  constructor(
    private readonly root: string,
    private readonly event: Event,
    private readonly token: string,
  ) {}

  private async text(...args: string[]): Promise<string> {
    return (await git(this.root, args)).toString();
  }

  private async isShallow(): Promise<boolean> {
    return (await this.text('rev-parse', '--is-shallow-repository')).trim() === 'true';
  }

  /** The token goes to git by the environment, for the one server, and is never written down. */
  private async download(depth: string, ...wanted: string[]): Promise<void> {
    const key = `http.${this.event.serverUrl}/.extraheader`;
    const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${this.token}`).toString('base64')}`;
    // The empty value clears a header that the checkout may have kept.
    const env = {
      GIT_TERMINAL_PROMPT: '0',
      GIT_CONFIG_COUNT: '2',
      GIT_CONFIG_KEY_0: key,
      GIT_CONFIG_VALUE_0: '',
      GIT_CONFIG_KEY_1: key,
      GIT_CONFIG_VALUE_1: header,
    };
    // A whole clone stays whole, for the job's later steps.
    const limit = (await this.isShallow()) ? [depth] : [];
    await git(this.root, ['fetch', '--quiet', '--no-tags', ...limit, '--end-of-options', 'origin', ...wanted], { env });
  }

  async fetch(commit: string): Promise<string> {
    if (!(await this.text('cat-file', '-t', commit).catch(() => ''))) await this.download('--depth=1', commit);
    return commit;
  }

  private async tip(ref: string): Promise<string> {
    await this.download('--depth=1', ref);
    return (await this.text('rev-parse', 'FETCH_HEAD')).trim();
  }

  defaultBranchTip(): Promise<string> {
    return this.tip('HEAD');
  }

  /** The commit that the change is compared with. It is looked up once, since a branch can move. */
  base(): Promise<string | undefined> {
    const { queueTarget } = this.event;
    return (this.knownBase ??= queueTarget ? this.tip(queueTarget) : this.start());
  }

  /** A pull request's checkout is a merge into its base, and the payload's idea of that base can lag. */
  private async start(): Promise<string | undefined> {
    const parents = [
      ...(await this.text('cat-file', 'commit', 'HEAD')).split('\n\n')[0]!.matchAll(/^parent (\w+)$/gm),
    ].map(([, sha]) => sha);
    const base = parents.length === 2 && parents[1] === this.event.pull?.headSha ? parents[0] : this.event.baseSha;
    return base && this.fetch(base);
  }

  /** Trusts the branch that the change is to be merged into: failing that the default one, never the push before. */
  async distrust(): Promise<Distrust> {
    const { pull, queueTarget, isOnDefaultBranch, sha } = this.event;
    if (isOnDefaultBranch) return distrustBeyond(this.root, 'HEAD');
    const base = ((pull || queueTarget) && (await this.base())) || (await this.defaultBranchTip());
    // Only the branch's commits tell whether a model wrote a node that no longer says so.
    const hasNewNodes = await this.text('diff', '--name-only', base, 'HEAD', '--', 'registry', 'templates/*.py');
    if (hasNewNodes && (await this.isShallow())) await this.download('--unshallow', base, sha);
    return distrustBeyond(this.root, base);
  }

  async subject(commit: string): Promise<string> {
    return (await this.text('log', '-1', '--format=%s', await this.fetch(commit))).trim();
  }
}
