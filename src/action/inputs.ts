import * as core from '@actions/core';

export interface Inputs {
  readonly githubToken: string;
  readonly openaiApiKey: string;
  readonly openaiBaseUrl: string;
  readonly model: string;
  readonly fixtureDatabaseUrl: string;
}

export function readInputs(): Inputs {
  return {
    githubToken: core.getInput('github-token'),
    openaiApiKey: core.getInput('openai-api-key'),
    openaiBaseUrl: core.getInput('openai-base-url'),
    model: core.getInput('model'),
    fixtureDatabaseUrl: core.getInput('fixture-database-url'),
  };
}
