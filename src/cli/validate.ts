import { dirname } from 'node:path';
import { prepare } from '../gate/prepare.js';
import { diagnosed, planPath, readPlanFile } from './plan-file.js';
import { type CommonOptions, type Outcome, withSession } from './session.js';

export function validate(given: string, options: CommonOptions): Promise<Outcome> {
  const path = planPath(given);
  return withSession(dirname(path), options, async ({ workspace }) => {
    const { name, source } = readPlanFile(path, workspace);
    return diagnosed(prepare(name, source, workspace), `${source.file} is valid.`);
  });
}
