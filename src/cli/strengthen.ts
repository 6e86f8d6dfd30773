import { strengthenPipelines } from '../gate/strengthen.js';
import { strengtheningText } from '../report/strengthening.js';
import { withScope } from './selection.js';
import { withSession } from './session.js';
import { type CommonOptions, type Outcome } from './shell.js';

export function strengthen(names: string[], options: CommonOptions & { base?: string }): Promise<Outcome> {
  return withSession('.', options, async (session) => {
    const { workspace, runner } = session;
    const { pipelines, changes } = await withScope(session, names, options.base, (scope) =>
      strengthenPipelines({ runner, ...scope }),
    );
    for (const { path, content } of changes) workspace.files.write(path, content);
    return { ok: pipelines.every(({ problem }) => !problem), text: strengtheningText(pipelines), json: { pipelines } };
  });
}
