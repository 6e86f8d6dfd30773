import { screened } from '../connectors/quarantine.js';
import { quote } from '../diagnostics/wording.js';
import { openScan } from '../lower/calls.js';
import type { Lower, Lowering } from '../lower/lowering.js';
import { entriesOf } from '../plan/checked-plan.js';

const SIZE = ['size_parameter', 'size'];
const COUNTING = { needs: ['parameter'], takes: ['first', 'has_more', 'total', ...SIZE] };
const PAGINGS: Readonly<Record<string, { needs: readonly string[]; takes: readonly string[] }>> = {
  cursor: { needs: ['next'], takes: ['parameter', 'has_more', 'total', ...SIZE] },
  link: { needs: [], takes: ['total', ...SIZE] },
  page: COUNTING,
  offset: COUNTING,
  none: { needs: [], takes: SIZE },
};

function settingsOf(step: Lowering, parameter: string): Map<string, string> {
  return new Map(entriesOf(step.argument(parameter)).map(({ key, value }) => [key, 'text' in value ? value.text : '']));
}

function checkPaging(step: Lowering): void {
  const paging = settingsOf(step, 'paging');
  const by = paging.get('by') ?? 'none';
  const { needs, takes } = PAGINGS[by]!;
  for (const name of needs)
    if (!paging.has(name)) step.refuse(`pages by ${by}, so its paging needs ${quote(name)}`, 'paging');
  for (const name of paging.keys())
    if (!['by', ...needs, ...takes].includes(name))
      step.refuse(`pages by ${by}, so its paging takes no ${quote(name)}`, 'paging');
  if (paging.has('size') !== paging.has('size_parameter'))
    step.refuse("needs both 'size' and 'size_parameter' in its paging, or neither", 'paging');
}

/** The parameters whose values the run fills in. */
function checkFilledIn(step: Lowering): void {
  const isPost = step.text('method') === 'POST';
  if (step.has('body') && !isPost) step.refuse("has a 'body', so its method must be POST", 'body');
  const taken = new Set(settingsOf(step, 'query').keys());
  for (const owner of ['paging', 'incremental'])
    for (const [key, name] of settingsOf(step, owner)) {
      if (!key.endsWith('parameter')) continue;
      if (name.startsWith('body.') && !isPost) step.refuse(`sends ${quote(name)}, so its method must be POST`, owner);
      if (taken.has(name)) step.refuse(`gives the parameter ${quote(name)} two values`, owner);
      taken.add(name);
    }
}

export const apiReader: Lower = (step) => {
  checkPaging(step);
  checkFilledIn(step);
  return screened(step, openScan(step), 'screened_records');
};
