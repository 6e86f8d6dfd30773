import { compile } from '../compile/compile.js';
import { aboutFile, applyEdits, type Source } from '../diagnostics/diagnostic.js';
import { parsePlan } from '../parse/parse-plan.js';
import type { Plan } from '../plan/plan.js';
import type { Sample } from '../plan/shape.js';
import type { Runnable } from './execute.js';
import { type Inputs, inspect } from './inspect.js';
import type { Runner } from './runner.js';
import { type Rules, validate, type Validation } from '../validate/validate.js';

const MOST_FIXES = 100;

export interface Prepared extends Omit<Validation, 'checked'> {
  readonly source: Source;
  readonly plan?: Plan;
  /** What the readers made of the inputs. */
  readonly samples?: readonly Sample[];
  /** Present when the plan itself has no error. */
  readonly runnable?: Runnable;
}

/** Where the columns come from. */
export interface Evidence {
  readonly runner: Runner;
  readonly inputs: Inputs;
}

/** From a plan's text to its program: parse, look at the inputs, validate, compile. Every command goes through here. */
export async function prepare(name: string, source: Source, rules: Rules, evidence?: Evidence): Promise<Prepared> {
  const parsed = parsePlan(source);
  const { plan } = parsed;
  const blind = validate(source, parsed, rules);
  const samples = evidence && plan && (await inspect(evidence.runner, blind.steps, plan.variables, evidence.inputs));
  const { checked, ...validation } = samples?.length ? validate(source, parsed, rules, samples) : blind;
  if (!checked) return { ...validation, source, plan, samples };

  const { program, problems } = compile(name, checked, rules.registry);
  const faults = problems.map((problem) =>
    aboutFile(source.file, { code: 'REGISTRY_INVALID', message: `An own node cannot be compiled: ${problem}.` }),
  );
  return {
    ...validation,
    source,
    plan,
    samples,
    diagnostics: [...validation.diagnostics, ...faults],
    runnable: program && { plan: checked, program },
  };
}

/** Applies one fix at a time, since each may move or reveal the next. Gives the titles of those applied. */
export async function withFixes(
  first: Prepared,
  again: (source: Source) => Promise<Prepared>,
): Promise<{ prepared: Prepared; applied: string[] }> {
  let prepared = first;
  const applied: string[] = [];
  while (applied.length < MOST_FIXES) {
    const fix = prepared.diagnostics.find((diagnostic) => diagnostic.fix)?.fix;
    const next = fix && (await again({ ...prepared.source, text: applyEdits(prepared.source.text, fix.edits) }));
    if (!next?.plan) break;
    applied.push(fix!.title);
    prepared = next;
  }
  return { prepared, applied };
}
