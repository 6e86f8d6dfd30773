import { aboutFile } from '../diagnostics/diagnostic.js';
import { messageOf } from '../diagnostics/usage-error.js';
import { runGate } from '../gate/gate.js';
import { affectedBy } from '../gate/selection.js';
import { openModel } from '../planner/model.js';
import type { Report } from '../report/report.js';
import { Environment } from '../run/environment.js';
import { Runner } from '../run/runner.js';
import { FileFault } from '../workspace/files.js';
import { openWorkspace } from '../workspace/workspace.js';
import { pathsOf, pullFiles } from './changed-files.js';
import { readEvent } from './event.js';
import { connect, type GitHub } from './github.js';
import { type Inputs, readInputs } from './inputs.js';
import { log } from './log.js';
import { publish } from './publish.js';

async function check(github: GitHub, inputs: Inputs): Promise<Report> {
  const workspace = openWorkspace(process.env.GITHUB_WORKSPACE ?? '.');
  const selection = affectedBy(workspace, pathsOf(github.pull && (await pullFiles(github, github.pull))));
  const endpoint = {
    apiKey: inputs.openaiApiKey,
    baseUrl: inputs.openaiBaseUrl || undefined,
    model: inputs.model || workspace.settings.model,
  };
  const runner = new Runner(
    new Environment(
      {
        ...process.env,
        ...(inputs.fixtureDatabaseUrl && { PLANGATE_FIXTURE_DATABASE_URL: inputs.fixtureDatabaseUrl }),
      },
      log.info,
    ),
    workspace.registry,
  );
  try {
    return (await runGate({ workspace, runner, selection, model: endpoint.apiKey ? openModel(endpoint) : undefined }))
      .report;
  } finally {
    await runner.close();
  }
}

/** A crash is a failed report like any other, so that an earlier green comment does not stand. */
function crashed(error: unknown): Report {
  const diagnostics =
    error instanceof FileFault
      ? error.diagnostics
      : [aboutFile('.github', { code: 'INTERNAL_ERROR', message: messageOf(error) })];
  return { ok: false, diagnostics, pipelines: [] };
}

try {
  const inputs = readInputs();
  const github = connect(readEvent(), inputs.githubToken);
  await publish(github, await check(github, inputs).catch(crashed));
} catch (error) {
  log.fail(messageOf(error));
}
