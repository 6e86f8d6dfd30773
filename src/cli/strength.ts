import { measurePipelines } from '../gate/strength.js';
import { strengthText } from '../report/strength.js';
import { select } from './selection.js';
import { withSession } from './session.js';
import { type CommonOptions, type Outcome, progress } from './shell.js';

export function strength(names: string[], options: CommonOptions): Promise<Outcome> {
  return withSession('.', options, async ({ workspace, runner }) => {
    const selection = select(workspace, names);
    const pipelines = await measurePipelines({ workspace, runner, selection, onProgress: progress('pipelines') });
    return { ok: pipelines.every(({ ok }) => ok), text: strengthText(pipelines), json: { pipelines } };
  });
}
