import { compile } from '../compile/compile.js';
import { aboutFile, type Diagnostic, type Source } from '../diagnostics/diagnostic.js';
import { parsePlan } from '../parse/parse-plan.js';
import type { Plan } from '../plan/plan.js';
import type { Runnable } from '../run/execute.js';
import { validate } from '../validate/validate.js';
import type { Workspace } from '../workspace/workspace.js';

export interface Prepared {
  readonly source: Source;
  readonly plan?: Plan;
  readonly diagnostics: readonly Diagnostic[];
  /** Present when there is no error. */
  readonly runnable?: Runnable;
}

/** From a plan's text to its program: parse, validate, compile. Every command goes through here. */
export function prepare(name: string, source: Source, workspace: Workspace): Prepared {
  const parsed = parsePlan(source);
  const { diagnostics, checked } = validate(source, parsed, workspace);
  if (!checked) return { source, plan: parsed.plan, diagnostics };
  const { program, problems } = compile(name, checked, workspace.registry);
  const faults = problems.map((problem) =>
    aboutFile(source.file, { code: 'REGISTRY_INVALID', message: `An own node cannot be compiled: ${problem}.` }),
  );
  return {
    source,
    plan: parsed.plan,
    diagnostics: [...diagnostics, ...faults],
    runnable: program && { plan: checked, program },
  };
}
