import { afterEach, expect } from '@jest/globals';
import { graphql } from 'graphql';
import { folder, read } from './folders.js';
import { commit, git } from './git.js';
import { departures, graphqlSchema } from './github-description.js';
import { loopback, type Request, type Response } from './loopback.js';

const REPO = '/repos/{owner}/{repo}';
const BOT = { login: 'github-actions[bot]', type: 'Bot' };
type Fault = (route: string, proceed: () => Response | Promise<Response>) => Response | Promise<Response> | undefined;

const complaints: string[] = [];
afterEach(() => expect(complaints.splice(0)).toEqual([]));

/** GitHub for one repository, whose branches are those of a real git repository. Pull request 1 is feature into main. */
export class GitHubServer {
  url = '';
  user = BOT;
  comments: any[] = [];
  reviews: any[] = [];
  reviewComments: any[] = [];
  statuses: any[] = [];
  pulls: any[] = [];
  calls: string[] = [];
  /** May answer in the route's place, before or after letting it run. */
  fault?: Fault;

  constructor(readonly origin: string) {}

  tip = (branch: string) => read(this.origin, `refs/heads/${branch}`).trim();

  private readonly diffs = new Map<string, ReturnType<GitHubServer['diff']>>();
  changedFiles = () => this.diffs.getOrInsertComputed(this.tip('main') + this.tip('feature'), () => this.diff());

  private diff() {
    const patches = git(this.origin, 'diff', '-M', '--full-index', 'main...feature')
      .split(/^diff --git /m)
      .slice(1);
    return git(this.origin, 'diff', '-M', '--name-status', 'main...feature')
      .split('\n')
      .filter(Boolean)
      .map((line, index) => {
        const [, ...names] = line.split('\t');
        return {
          filename: names.at(-1),
          sha: /^index \w+\.\.(\w+)/m.exec(patches[index])?.[1],
          previous_filename: names.length > 1 ? names[0] : undefined,
          patch: /^@@[^]*/m.exec(patches[index])?.[0].trimEnd(),
        };
      });
  }

  private page({ url }: Request, items: unknown[]): Response {
    const [size, page] = [
      Math.min(100, Number(url.searchParams.get('per_page') ?? 30)),
      Number(url.searchParams.get('page') ?? 1),
    ];
    const next = new URL(url);
    next.searchParams.set('page', String(page + 1));
    return {
      body: items.slice((page - 1) * size, page * size),
      headers: page * size < items.length ? { link: `<${next}>; rel="next"` } : {},
    };
  }

  private add(list: any[], body: object): Response {
    list.push({ id: 1000 + list.length, user: this.user, ...body });
    return { status: 201, body: list.at(-1) };
  }

  private isInDiff({ path, line, start_line = line }: any) {
    const hunks =
      this.changedFiles()
        .find(({ filename }) => filename === path)
        ?.patch?.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm) ?? [];
    return [...hunks].some(([, start, length = 1]) => start_line >= +start && line < +start + +length);
  }

  private routes: Record<string, (request: Request, last: string) => Response> = {
    [`GET ${REPO}/pulls/{pull_number}/files`]: (request) => this.page(request, this.changedFiles().slice(0, 3000)),
    [`GET ${REPO}/issues/{issue_number}/comments`]: (request) => this.page(request, this.comments),
    [`POST ${REPO}/issues/{issue_number}/comments`]: ({ body }) =>
      body.body.length > 65536 ? { status: 422 } : this.add(this.comments, body),
    [`PATCH ${REPO}/issues/comments/{comment_id}`]: ({ body }, id) =>
      body.body.length > 65536
        ? { status: 422 }
        : {
            body: Object.assign(
              this.comments.find((one) => one.id === +id),
              body,
            ),
          },
    [`GET ${REPO}/pulls/{pull_number}/comments`]: (request) => this.page(request, this.reviewComments),
    [`POST ${REPO}/pulls/{pull_number}/reviews`]: ({ body }) => {
      if (!body.comments.every((comment: object) => this.isInDiff(comment)))
        return { status: 422, body: { message: 'Line could not be resolved' } };
      body.comments.forEach((comment: object) => this.add(this.reviewComments, comment));
      return this.add(this.reviews, body);
    },
    [`POST ${REPO}/statuses/{sha}`]: ({ body }, sha) =>
      body.description.length > 140 ? { status: 422 } : this.add(this.statuses, { ...body, sha }),
    [`GET ${REPO}/git/ref/{ref}`]: (_, ref) => {
      const sha = git(this.origin, 'for-each-ref', '--format=%(objectname)', `refs/${ref}`);
      return sha ? { body: { ref: `refs/${ref}`, object: { sha } } } : { status: 404, body: { message: 'Not Found' } };
    },
    [`POST ${REPO}/git/refs`]: ({ body }) => {
      if (git(this.origin, 'for-each-ref', body.ref))
        return { status: 422, body: { message: 'Reference already exists' } };
      return { status: 201, body: git(this.origin, 'update-ref', body.ref, body.sha) };
    },
    [`PATCH ${REPO}/git/refs/{ref}`]: ({ body }, ref) => ({
      body: git(this.origin, 'update-ref', `refs/${ref}`, body.sha),
    }),
    [`DELETE ${REPO}/git/refs/{ref}`]: (_, ref) => ({
      status: 204,
      body: git(this.origin, 'update-ref', '-d', `refs/${ref}`),
    }),
    [`GET ${REPO}/git/commits/{commit_sha}`]: (_, sha) => {
      const [parents, message] = git(this.origin, 'log', '-1', '--format=%P%x00%B', sha).split('\0');
      return { body: { sha, message, parents: parents.split(' ').map((parent) => ({ sha: parent })) } };
    },
    [`GET ${REPO}/pulls`]: (request) =>
      this.page(
        request,
        this.pulls.filter(({ head }) => request.url.searchParams.get('head') === `acme:${head}`),
      ),
    [`POST ${REPO}/pulls`]: ({ body }) => this.add(this.pulls, { ...body, number: 2 + this.pulls.length }),
    [`PATCH ${REPO}/pulls/{pull_number}`]: ({ body }, number) => ({
      body: Object.assign(
        this.pulls.find((one) => one.number === +number),
        body,
      ),
    }),
  };

  private resolvers = {
    viewer: () => ({ login: this.user.login }),
    createCommitOnBranch: ({ input: { branch, expectedHeadOid, message, fileChanges } }: any) => {
      const tip = this.tip(branch.branchName);
      if (tip !== expectedHeadOid)
        throw new Error(`Expected branch to point to "${expectedHeadOid}" but it did not. Pull and try again.`);
      const copy = folder();
      git(copy, 'clone', '-q', '-b', branch.branchName, this.origin, '.');
      commit(copy, {
        ...Object.fromEntries(
          (fileChanges.additions ?? []).map(({ path, contents }: any) => [path, Buffer.from(contents, 'base64')]),
        ),
        ...Object.fromEntries((fileChanges.deletions ?? []).map(({ path }: any) => [path, null])),
      });
      git(copy, 'commit', '-q', '--amend', '--allow-empty', '-m', message.headline, '-m', message.body ?? '');
      git(copy, 'push', '-q');
      return { commit: { oid: this.tip(branch.branchName) } };
    },
  };

  private async answerGraphql({ body }: Request): Promise<Response> {
    const result = await graphql({
      schema: graphqlSchema(),
      source: body.query,
      variableValues: body.variables,
      rootValue: this.resolvers,
    });
    // An error with no path is a query or a variable that the schema refuses.
    complaints.push(...(result.errors ?? []).filter(({ path }) => !path).map(({ message }) => message));
    return { body: result };
  }

  async start() {
    this.url = await loopback(async (request) => {
      const asked = `${request.method} ${decodeURIComponent(request.url.pathname)}`;
      const patternOf = (route: string) =>
        new RegExp(`^${route.replace('{ref}', '(.+)').replace(/\{\w+\}/g, '([^/]+)')}$`);
      const route =
        asked === 'POST /graphql' ? asked : Object.keys(this.routes).find((one) => patternOf(one).test(asked));
      if (!route) return (complaints.push(`unexpected request ${asked}`), { status: 404 });
      this.calls.push(route);
      if (route !== asked) complaints.push(...departures(route, request));
      const proceed = () =>
        route === asked
          ? this.answerGraphql(request)
          : this.routes[route](request, patternOf(route).exec(asked)!.at(-1)!);
      return (await this.fault?.(route, proceed)) ?? proceed();
    });
    return this;
  }
}
