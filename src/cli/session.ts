import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import type { Engine } from '../plan/plan.js';
import { type Model, openModel } from '../planner/model.js';
import type { Runner } from '../run/runner.js';
import { findRoot, openWorkspace, type Workspace } from '../workspace/workspace.js';
import { type CommonOptions, runner } from './shell.js';

export interface Session {
  readonly workspace: Workspace;
  readonly runner: Runner;
  readonly model?: Model;
  /** What --engine asks for. */
  readonly engine?: Engine;
}

/** A .env file may come with a cloned repository, so its URL is never given a key from elsewhere. */
function savedModelSettings({ files }: Workspace, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  // A folder of that name is a virtual environment.
  const file = ['.env', join(files.root, '.env')].find((path) => existsSync(path) && !statSync(path).isDirectory());
  const saved = file && !env.OPENAI_API_KEY ? parse(readFileSync(file)) : {};
  if (!saved.OPENAI_API_KEY) return {};
  return { OPENAI_API_KEY: saved.OPENAI_API_KEY, OPENAI_BASE_URL: env.OPENAI_BASE_URL || saved.OPENAI_BASE_URL };
}

export function withSession<Result>(
  start: string,
  options: CommonOptions,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const workspace = openWorkspace(findRoot(start));
  const { settings } = workspace;
  const { env } = runner.environment;
  Object.assign(env, savedModelSettings(workspace, env));
  const endpoint = {
    baseUrl: env.OPENAI_BASE_URL || undefined,
    model: options.model ?? settings.model,
    timeoutSeconds: settings.planner.timeout_seconds,
  };
  return work({
    workspace,
    runner,
    engine: options.engine,
    model: env.OPENAI_API_KEY ? openModel({ ...endpoint, apiKey: env.OPENAI_API_KEY }) : undefined,
  });
}
