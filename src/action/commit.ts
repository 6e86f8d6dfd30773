import type { Change } from '../workspace/files.js';
import { type GitHub, ONCE, statusOf, writeOnce } from './github.js';

export const HEADLINES = { update: 'Update generated pipeline files', regenerate: 'Regenerate pipelines' };
const MUTATION =
  'mutation ($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }';

export async function tipOf({ api, repo }: GitHub, branch: string): Promise<string | undefined> {
  try {
    return (await api.git.getRef({ ...repo, ref: `heads/${branch}` })).data.object.sha;
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

/** One signed commit on top of `parent`. GitHub refuses it if the branch has moved. */
export function commitChanges(
  github: GitHub,
  branch: string,
  parent: string,
  headline: string,
  changes: readonly Change[],
): Promise<string> {
  const { api, repo, graphqlUrl, runUrl } = github;
  const input = {
    branch: { repositoryNameWithOwner: `${repo.owner}/${repo.repo}`, branchName: branch },
    expectedHeadOid: parent,
    message: { headline, body: `Made by ${runUrl}` },
    fileChanges: {
      additions: changes.flatMap(({ path, content }) =>
        content === undefined ? [] : [{ path, contents: Buffer.from(content).toString('base64') }],
      ),
      deletions: changes.filter(({ content }) => content === undefined).map(({ path }) => ({ path })),
    },
  };
  const write = async (): Promise<string> =>
    (
      await api.graphql<{ createCommitOnBranch: { commit: { oid: string } } }>({
        url: graphqlUrl,
        query: MUTATION,
        input,
        ...ONCE,
      })
    ).createCommitOnBranch.commit.oid;
  const find = async (): Promise<string | undefined> => {
    const tip = await tipOf(github, branch);
    if (!tip || tip === parent) return undefined;
    const { data } = await api.git.getCommit({ ...repo, commit_sha: tip });
    return data.parents[0]?.sha === parent && data.message.trim() === `${headline}\n\n${input.message.body}`
      ? tip
      : undefined;
  };
  return writeOnce(write, find);
}
