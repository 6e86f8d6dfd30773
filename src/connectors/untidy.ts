import type { Lowering } from '../lower/lowering.js';
import type { BoundStep } from '../plan/checked-plan.js';
import type { FileFormat } from './connector.js';
import { connectorOf } from './connectors.js';

const HEADER_SETTINGS = ['header_rows', 'header_contains', 'distinct_names'];
const SETTINGS = ['blanks', 'trim', 'all_text', ...HEADER_SETTINGS];

/** The reader for a step with these parameters, if the plain one lacks any. So no other program carries their code. */
export function untidyReader({ readsUntidy }: FileFormat, parameters: readonly string[]): string | undefined {
  return parameters.some((name) => SETTINGS.includes(name)) ? readsUntidy : undefined;
}

export function speedUpsOf(step: BoundStep): NonNullable<FileFormat['speedsUp']>[] {
  const connector = connectorOf(step);
  const speedsUp = connector?.kind === 'file' ? connector.speedsUp : undefined;
  return speedsUp?.parameters.some((name) => step.args.has(name)) ? [speedsUp] : [];
}

export function checkHeaderSettings(step: Lowering): void {
  for (const name of step.text('header')?.toLowerCase() === 'false' ? HEADER_SETTINGS : []) {
    if (step.has(name)) step.refuse(`has no header, so it takes no '${name}'`, name);
  }
  if (Number(step.text('header_rows')) > 1 && step.text('repeated_header') === 'skip')
    step.refuse('cannot skip repeats of a header of several rows; keep them, and filter them out', 'repeated_header');
}
