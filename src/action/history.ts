import { git } from '../workspace/git.js';
import type { Event } from './event.js';

/** The commits round a checkout that is only one commit deep. */
export class History {
  constructor(
    private readonly root: string,
    private readonly event: Event,
    private readonly token: string,
  ) {}

  private async text(...args: string[]): Promise<string> {
    return (await git(this.root, args)).toString();
  }

  /** The token goes to git by the environment, for the one server, and is never written down. */
  async fetch(commit: string): Promise<string> {
    if (await this.text('cat-file', '-t', commit).catch(() => '')) return commit;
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
    await git(this.root, ['fetch', '--quiet', '--no-tags', '--depth=1', '--end-of-options', 'origin', commit], { env });
    return commit;
  }

  /** A pull request's checkout is a merge into its base, and the payload's idea of that base can lag. */
  async base(): Promise<string | undefined> {
    const parents = [
      ...(await this.text('cat-file', 'commit', 'HEAD')).split('\n\n')[0]!.matchAll(/^parent (\w+)$/gm),
    ].map(([, sha]) => sha);
    const base = parents.length === 2 && parents[1] === this.event.pull?.headSha ? parents[0] : this.event.baseSha;
    return base && this.fetch(base);
  }

  async subject(commit: string): Promise<string> {
    return (await this.text('log', '-1', '--format=%s', commit)).trim();
  }
}
