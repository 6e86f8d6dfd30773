import { type GitHub, ONCE, writeOnce } from './github.js';

const ACTIONS_BOT = 'github-actions[bot]';

interface Authored {
  readonly user: { readonly login: string } | null;
}

/** Anyone can paste our marker into a comment, so the author counts too. */
export async function onlyOurs<Item extends Authored>(
  { api, graphqlUrl }: GitHub,
  marked: readonly Item[],
): Promise<Item[]> {
  const plain = (login = ''): string => login.replace(/\[bot\]$/, '');
  const byActions = marked.filter(({ user }) => user?.login === ACTIONS_BOT);
  if (byActions.length === marked.length) return byActions;
  const answer = await api
    .graphql<{ viewer: { login: string } }>({ url: graphqlUrl, query: 'query { viewer { login } }' })
    .catch(() => undefined);
  const viewer = answer?.viewer?.login;
  return marked.filter(
    ({ user }) =>
      user &&
      (user.login === ACTIONS_BOT ||
        user.login === viewer ||
        (user.login.endsWith('[bot]') && plain(user.login) === viewer)),
  );
}

/** Keeps one comment for each key. Without `create`, it only brings an existing one up to date. */
export async function keepComment(
  github: GitHub,
  number: number,
  key: string,
  markdown: string,
  create: boolean,
): Promise<void> {
  const { api, repo } = github;
  const marker = `<!-- plangate:${key} -->`;
  const body = `${marker}\n${markdown}`;
  const find = async (): Promise<{ id: number; body?: string } | undefined> => {
    const comments = await api.paginate(api.issues.listComments, { ...repo, issue_number: number, per_page: 100 });
    return (
      await onlyOurs(
        github,
        comments.filter((comment) => comment.body?.startsWith(marker)),
      )
    )[0];
  };
  const existing = await find();
  if (existing && existing.body !== body) await api.issues.updateComment({ ...repo, comment_id: existing.id, body });
  if (!existing && create)
    await writeOnce<unknown>(() => api.issues.createComment({ ...repo, issue_number: number, body, ...ONCE }), find);
}
