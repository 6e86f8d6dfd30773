import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { applyEdits, type Source } from '../diagnostics/diagnostic.js';
import { Rehearsal } from '../linked/rehearsal.js';
import { prepare, type Prepared, withFixes } from '../prepare/prepare.js';
import { pinEdits } from '../validate/fixes/pin.js';
import { diagnosed, inputsOf, planPath, readPlanFile } from './plan-file.js';
import { withSession } from './session.js';
import type { CommonOptions, Outcome } from './shell.js';

const PINNED =
  "Declared the inputs' columns as they are read now. Where a `str` holds dates or a `float` holds money, change it to `date` or `decimal(2)`.";

export function validate(given: string, options: CommonOptions & { fix?: boolean; pin?: boolean }): Promise<Outcome> {
  const path = planPath(given);
  return withSession(dirname(path), options, async ({ workspace, runner }) => {
    const file = readPlanFile(path, workspace);
    const { name, source } = file;
    const { inputs, warnings } = await inputsOf(file, new Rehearsal({ workspace, runner }, false));
    const check = (text: Source): Promise<Prepared> =>
      prepare(name, text, workspace, { runner, inputs, purpose: 'validate' });

    const first = await check(source);
    const fixed = options.fix ? await withFixes(first, check) : { prepared: first, applied: [] };
    let { prepared } = fixed;
    const changes = fixed.applied.map((title) => `Fixed: ${title}.`);
    const pins = options.pin && prepared.plan ? pinEdits(prepared.source, prepared) : [];
    if (pins.length > 0) prepared = await check({ ...source, text: applyEdits(prepared.source.text, pins) });
    if (options.pin) changes.push(pins.length > 0 ? PINNED : 'There is no column to declare.');
    if (prepared.plan && prepared.source.text !== source.text) writeFileSync(path, prepared.source.text);

    const steps = [...prepared.shapes].map(([id, { columns, openSince }]) => ({
      id,
      columns: [...columns].map(([column, { type }]) => ({ name: column, type })),
      complete: openSince === undefined,
    }));
    const diagnostics = [...warnings, ...prepared.diagnostics];
    const outcome = diagnosed({ ...prepared, diagnostics }, `${source.file} is valid.`, {
      applied: fixed.applied,
      steps,
    });
    return { ...outcome, text: [...changes, outcome.text].join('\n') };
  });
}
