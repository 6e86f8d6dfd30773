import { UsageError } from '../diagnostics/usage-error.js';
import { count, quote, suggest } from '../diagnostics/wording.js';
import { stepTables } from '../gate/step-tables.js';
import { casesOf } from '../linked/rehearsal.js';
import { stepTableText } from '../report/text-table.js';
import type { FixtureCase } from '../workspace/cases.js';
import { planOf } from './programs.js';
import { select } from './selection.js';
import { withSession } from './session.js';
import type { CommonOptions, Outcome } from './shell.js';

/** The cases to try, in order. */
function chosenCases(cases: readonly FixtureCase[], wanted: string | undefined): FixtureCase[] {
  if (cases.length === 0) throw new UsageError('The pipeline has no case. Add sample inputs under fixtures/basic/.');
  const isUnusual = ({ settings }: FixtureCase): number => Number(settings.hidden || settings.error !== undefined);
  if (wanted === undefined) return cases.toSorted((a, b) => isUnusual(a) - isUnusual(b));
  const found = cases.find(({ name }) => name === wanted);
  const names = cases.map(({ name }) => name);
  if (!found) throw new UsageError(`There is no case ${quote(wanted)}. ${suggest(wanted, names, 'cases')}`);
  return [found];
}

export function show(given: string, step: string, options: CommonOptions & { case?: string }): Promise<Outcome> {
  return withSession('.', options, async ({ workspace, runner }) => {
    const { name, source } = planOf(workspace, select(workspace, [given]).names[0]!);
    const cases = await casesOf({ workspace, runner }, name);
    const subject = { name, source, workspace, runner, cases };
    const { id, fixture, tables, isReached, error } = await stepTables(subject, step, chosenCases(cases, options.case));

    const isOwn = tables[0]?.step === id;
    const taken = tables.length > 0 ? ' This is what it takes.' : '';
    const note = !isReached
      ? `The case ${quote(fixture.name)} does not reach ${quote(step)}.`
      : !isOwn && `${quote(step)} gives no table.${taken}`;
    const parts = [
      note,
      ...tables.map(
        (table) =>
          `${quote(table.step)} on the case ${quote(fixture.name)}: ${count(table.rows.length, 'row')}\n${stepTableText(table)}`,
      ),
      error && `The run stopped. ${error}`,
    ];
    const last = isOwn ? tables.at(-1) : undefined;
    return {
      ok: isOwn || (tables.length > 0 && !error),
      text: parts.filter(Boolean).join('\n\n'),
      json: {
        pipeline: name,
        case: fixture.name,
        step,
        columns: last?.columns,
        rows: last?.rows,
        ...(isOwn ? tables.length > 1 && { turns: tables } : { inputs: tables }),
        stopped: error,
      },
    };
  });
}
