import { count, list, quote } from '../diagnostics/wording.js';
import type { Table } from '../plan/table.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { type Relation, relationsIn } from '../relations/relation.js';
import type { Doubt } from '../results/planning.js';
import { outputsOf, pathsOf, PRINTED_TABLE } from '../run/outputs.js';
import type { CaseRun } from '../run/run-case.js';

/** What a plan gave on one case. A blank is empty. */
export interface OutputTable extends Pick<Table, 'columns' | 'rows'> {
  /** As the plan spells it. The files of a partition or a loop are named after cells. */
  readonly name: string;
}

const setsRowsAside = (relation: Relation): boolean =>
  relation.kind === 'verify' || (relation.kind === 'scan' && !!relation.quarantine);

function plainCell(cell: string): string {
  if (cell === 'null') return '';
  return /^".*"$/s.test(cell) ? cell.slice(1, -1).replace(/\\(["\\])/g, '$1') : cell;
}

/** The tables that a run gave, without those of rejected rows, which had better be empty. */
export function outputTables(plan: LoweredPlan, { fixture, execution }: CaseRun): OutputTable[] {
  const written = execution?.outputs ?? new Map<string, never>();
  return outputsOf(plan, fixture.settings.variables).flatMap((output) => {
    const relations = plan.lowered.flatMap(({ step, relation }) =>
      step.id === output.step.id ? relationsIn(relation) : [],
    );
    const isRejects =
      output.kind !== 'printed' && relations.some(setsRowsAside) && !relations.some(({ kind }) => kind === 'write');
    const paths = output.kind === 'printed' ? [PRINTED_TABLE] : pathsOf(output, [...written.keys()]);
    const parts = paths.flatMap((path) => written.get(path)?.table ?? []);
    if (isRejects || !parts[0]) return [];
    const { columns } = parts[0];
    const rows = parts
      .filter((part) => part.columns.join('\0') === columns.join('\0'))
      .flatMap((part) => (part.typed ? part.rows.map((row) => row.map(plainCell)) : part.rows));
    return [{ name: output.path, columns, rows }];
  });
}

/** What looks wrong in the outputs of all the cases together, since one case may well be meant to give nothing. */
export function outputDoubts(tables: readonly OutputTable[]): Doubt[] {
  return [...Map.groupBy(tables, ({ name }) => name)].flatMap(([name, all]) => {
    const filled = all.filter(({ rows }) => rows.length > 0);
    if (!filled[0]) return [{ message: `The output ${quote(name)} has no rows.` }];
    const blank = filled[0].columns.filter((column) =>
      filled.every(({ columns, rows }) => {
        const index = columns.indexOf(column);
        return rows.every((row) => !row[index]);
      }),
    );
    const message = `The output ${quote(name)} has ${count(blank.length, 'column')} with only blanks.`;
    return blank.length > 0 ? [{ message, values: `See ${list(blank)}.` }] : [];
  });
}
