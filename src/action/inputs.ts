import * as core from '@actions/core';
import { SERVERS } from '../connectors/connectors.js';

export interface Inputs {
  readonly githubToken: string;
  readonly openaiApiKey: string;
  readonly openaiBaseUrl: string;
  readonly model: string;
  /** The URLs of the servers for fixtures, by their environment variables. */
  readonly fixtureServers: Readonly<Record<string, string>>;
  readonly commit: boolean;
  readonly checkName: string;
  /** Names or globs. None means all. */
  readonly pipelines: readonly string[];
  readonly replan: boolean;
  readonly accept: boolean;
  readonly strengthen: boolean;
  readonly countsOnly: boolean;
}

/** An expression such as `inputs.replan` is empty on every event but workflow_dispatch. */
function flag(name: string): boolean {
  return core.getInput(name) !== '' && core.getBooleanInput(name);
}

export function readInputs(): Inputs {
  return {
    githubToken: core.getInput('github-token'),
    openaiApiKey: core.getInput('openai-api-key'),
    openaiBaseUrl: core.getInput('openai-base-url'),
    model: core.getInput('model'),
    fixtureServers: Object.fromEntries(
      SERVERS.map((one) => [one.fixtureVariable, core.getInput(one.fixtureInput)]).filter(([, url]) => url),
    ),
    commit: flag('commit'),
    checkName: core.getInput('check-name') || 'PlanGate',
    pipelines: core
      .getInput('pipelines')
      .split(/[\s,]+/)
      .filter(Boolean),
    replan: flag('replan'),
    accept: flag('accept'),
    strengthen: flag('strengthen'),
    countsOnly: flag('counts-only'),
  };
}
