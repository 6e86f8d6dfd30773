import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { type Model, openModel } from '../planner/model.js';
import { printable } from '../report/escape.js';
import { Environment } from '../run/environment.js';
import { Runner } from '../run/runner.js';
import { findRoot, openWorkspace, type Workspace } from '../workspace/workspace.js';

export interface Session {
  readonly workspace: Workspace;
  readonly runner: Runner;
  readonly model?: Model;
}

export interface CommonOptions {
  readonly format?: 'text' | 'json';
  readonly model?: string;
}

/** What a command has to say, for a person and for a program. */
export interface Outcome {
  readonly ok: boolean;
  readonly text: string;
  readonly json: object;
}

export function tell(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** A .env file may come with a cloned repository, so its URL is never given a key from elsewhere. */
function withModelSettings({ files }: Workspace): NodeJS.ProcessEnv {
  const { env } = process;
  const file = ['.env', join(files.root, '.env')].find(existsSync);
  const saved = file && !env.OPENAI_API_KEY ? parse(readFileSync(file)) : {};
  if (!saved.OPENAI_API_KEY) return env;
  return {
    ...env,
    OPENAI_API_KEY: saved.OPENAI_API_KEY,
    OPENAI_BASE_URL: env.OPENAI_BASE_URL || saved.OPENAI_BASE_URL,
  };
}

export async function withSession<Result>(
  start: string,
  options: CommonOptions,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const workspace = openWorkspace(findRoot(start));
  const { settings } = workspace;
  const env = withModelSettings(workspace);
  const endpoint = {
    baseUrl: env.OPENAI_BASE_URL || undefined,
    model: options.model ?? settings.model,
    timeoutSeconds: settings.planner.timeout_seconds,
  };
  const runner = new Runner(new Environment(env, tell), workspace.registry);
  try {
    return await work({
      workspace,
      runner,
      model: env.OPENAI_API_KEY ? openModel({ ...endpoint, apiKey: env.OPENAI_API_KEY }) : undefined,
    });
  } finally {
    await runner.close();
  }
}

/** Counts up on one line, in a terminal only. */
export function progress(noun: string): (done: number, total: number) => void {
  return (done, total) => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < total ? `${done} of ${total} ${noun} ...` : ''}`);
  };
}
