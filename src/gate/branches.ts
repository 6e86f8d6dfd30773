import { type Diagnostic, type Fault, locate, type Source } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { allStatements, handlerOf, innerStatements, type Statement } from '../plan/flow.js';
import type { CaseRun } from '../run/run-case.js';

/** A warning for each branch that no case took. One inside such a branch goes without saying. */
export function unreachedBranches(source: Source, flow: readonly Statement[], runs: readonly CaseRun[]): Diagnostic[] {
  const taken = new Set(runs.flatMap(({ execution }) => execution?.branches ?? []));
  const entered = new Set(runs.flatMap(({ execution }) => execution?.entered ?? []));
  const wasReached = (statement: Statement): boolean =>
    [statement, ...innerStatements(statement)].some(({ id }) => entered.has(id));
  const faults = allStatements(flow)
    .filter(wasReached)
    .flatMap((statement): Fault[] => {
      const ways = statement.kind === 'if' ? ['THEN', 'ELSE'] : handlerOf(statement)?.then ? ['ON_FAIL'] : [];
      return ways
        .filter((way) => !taken.has(`${statement.id} ${way}`))
        .map((way) => ({
          code: 'BRANCH_NOT_REACHED',
          severity: 'warning',
          message:
            way === 'ON_FAIL'
              ? `No case makes ${quote(statement.id)} fail.`
              : `No case makes the condition of ${quote(statement.id)} ${way === 'THEN' ? 'true' : 'false'}.`,
          hint: way === 'ON_FAIL' ? 'Script that with `failures` in a case.json.' : undefined,
          at: statement.at,
        }));
    });
  return locate(source, faults);
}
