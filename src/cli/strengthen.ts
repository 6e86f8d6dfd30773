import { strengthenPipelines } from '../gate/strengthen.js';
import { strengtheningText } from '../report/strengthening.js';
import { select } from './check.js';
import { withSession } from './session.js';
import { type CommonOptions, type Outcome, progress } from './shell.js';

export function strengthen(names: string[], options: CommonOptions): Promise<Outcome> {
  return withSession('.', options, async ({ workspace, runner }) => {
    const selection = select(workspace, names);
    const { pipelines, changes } = await strengthenPipelines({
      workspace,
      runner,
      selection,
      onProgress: progress('pipelines'),
    });
    for (const { path, content } of changes) workspace.files.write(path, content);
    return { ok: pipelines.every(({ problem }) => !problem), text: strengtheningText(pipelines), json: { pipelines } };
  });
}
