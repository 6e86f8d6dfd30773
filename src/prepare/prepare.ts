import { loadGrammars } from '../connectors/connectors.js';
import { compile } from '../compile/compile.js';
import { sparkRefusals } from '../compile/spark-refusals.js';
import { aboutFile, applyEdits, type Diagnostic, hasErrors, locate, type Source } from '../diagnostics/diagnostic.js';
import { parsePlan } from '../parse/parse-plan.js';
import type { Plan } from '../plan/plan.js';
import type { Sample } from '../plan/shape.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import { withSharedSteps } from '../validate/shared/expand.js';
import { ABOUT_CASES, type Rules, validate, type Validation } from '../validate/validate.js';
import { isSelfContained, type Runnable } from '../run/execute.js';
import { caseAtHand, finishing, type Inputs, inspect, withoutVerdicts } from '../run/inspect.js';
import { hasQuestions, probed } from './probe.js';
import type { Runner } from '../run/runner.js';

const MOST_FIXES = 100;

export interface Prepared extends Omit<Validation, 'checked'> {
  readonly source: Source;
  /** With the steps of shared nodes in the place of their uses. */
  readonly plan?: Plan;
  /** What the readers made of the inputs. */
  readonly samples?: readonly Sample[];
  /** Present when the plan itself has no error. */
  readonly runnable?: Runnable;
  /** With `runnable`: lowers a variant of the plan with the same evidence. Undefined if that variant has an error. */
  readonly vary?: (variant: Plan) => LoweredPlan | undefined;
  /** With `runnable`: compiles such a variant, always for Polars. Variants come by the hundred, and give the same answers there. */
  readonly compile?: (variant: LoweredPlan) => Runnable;
}

/** Where the columns and their types come from. */
export interface Evidence {
  readonly runner: Runner;
  readonly inputs: Inputs;
  /**
   * - `gate`, the default, holds the plan to its inputs, and reports a type that nothing settles.
   * - `program` takes only types from the inputs. What is wrong with them is for the run to say.
   * - `validate` runs none of the plan's code or queries, and only warns of what is unsettled.
   * - `draft` is for the planner: it keeps every step's table whole, and can do without a sample.
   */
  readonly purpose?: 'gate' | 'program' | 'validate' | 'draft';
  /** The values that the user gave for the plan's variables, with inputs at hand. */
  readonly variables?: Readonly<Record<string, string>>;
  /** The cases are being recorded, so a run on them may go out. */
  readonly isLive?: boolean;
}

type Validate = (samples?: readonly Sample[], isProbing?: boolean) => Validation;

/** Validates the plan with all that its inputs can show. */
async function withEvidence(
  blind: Validation,
  plan: Plan,
  again: Validate,
  { registry }: Rules,
  evidence: Evidence,
): Promise<Validation & { samples?: readonly Sample[]; answers?: readonly Sample[]; problem?: string }> {
  const { runner, inputs, purpose, variables, isLive } = evidence;
  const { checked, doubts } = blind;
  // Large inputs are not read twice for a plan that declares all that it computes with.
  const isSettled = checked && !doubts!.usesUnknown && !doubts!.wantsSamples && !hasQuestions(doubts!);
  if (purpose === 'program' && typeof inputs === 'string' && isSettled) return blind;

  const mayGoOut = purpose === 'program' && !!checked?.usesStores;
  const read = await inspect(runner, blind.steps, plan.variables, inputs, variables, mayGoOut);
  if (read.length === 0) return blind;
  const samples = purpose === 'program' ? read.map(withoutVerdicts) : read;
  const first = again(samples);
  if (!first.checked || !hasQuestions(first.doubts!)) return { ...first, samples };
  if ((typeof inputs === 'string' || purpose === 'validate') && !isSelfContained(first.checked))
    return { ...first, samples };
  const cases = typeof inputs === 'string' ? caseAtHand(inputs, read[0]!) : finishing(inputs);
  if (cases.length === 0) return { ...first, samples };
  const found = await probed(samples, { runner, registry, cases, isLive, lower: (known) => again(known, true) });
  return { ...again(found.samples), samples, answers: found.samples, problem: found.problem };
}

/** From a plan's text to its program: parse, look at the inputs, lower, compile. Every command goes through here. */
export async function prepare(name: string, source: Source, rules: Rules, evidence?: Evidence): Promise<Prepared> {
  const parsed = withSharedSteps(source, parsePlan(source), rules.registry);
  const { plan } = parsed;
  const again: Validate = (samples, isProbing) => validate(source, parsed, rules, samples, isProbing);
  const first = again();
  // Only the bound steps tell which databases the plan queries.
  const blind = (await loadGrammars(first.steps)) ? again() : first;
  const { checked, problem, answers, ...validation } =
    evidence && plan
      ? await withEvidence(blind, plan, again, rules, evidence)
      : { ...blind, problem: undefined, samples: undefined, answers: undefined };
  const purpose = evidence ? (evidence.purpose ?? 'gate') : 'draft';

  const unsettled = checked ? validation.doubts!.unsettled : [];
  const isAdvice = (isFatal: boolean): boolean => purpose === 'validate' || (purpose === 'draft' && !isFatal);
  const unreadable = evidence?.purpose === 'program' && unsettled.length > 0 ? firstError(validation) : undefined;
  const diagnostics: Diagnostic[] = [
    ...validation.diagnostics.filter(
      ({ code }) => purpose !== 'program' || ![...ABOUT_CASES, 'COLUMNS_UNKNOWN'].includes(code),
    ),
    ...locate(
      source,
      unsettled.map(({ isFatal, ...fault }) => ({
        ...fault,
        values: unreadable,
        severity: isAdvice(isFatal) ? 'warning' : 'error',
      })),
    ),
  ];
  if (problem) {
    const message = `The plan takes types from a run on its cases, and one did not run. ${problem}`;
    diagnostics.push(aboutFile(source.file, { code: 'TYPE_UNSETTLED', message }, 'warning'));
  }
  const refusals = checked?.engine === 'spark' ? sparkRefusals(checked, rules.registry) : [];
  diagnostics.push(...locate(source, refusals));
  if (!checked || refusals.length > 0 || unsettled.some(({ isFatal }) => isFatal || purpose === 'program'))
    return { ...validation, diagnostics, source, plan };

  const { program, problems } = compile(name, checked, rules.registry, { keepsAll: evidence?.purpose === 'draft' });
  const faults = problems.map((one) =>
    aboutFile(source.file, { code: 'REGISTRY_INVALID', message: `An own node cannot be compiled: ${one}.` }),
  );
  return {
    ...validation,
    source,
    plan,
    diagnostics: [...diagnostics, ...faults],
    runnable: program && { plan: checked, program },
    vary(variant) {
      const result = validate(source, { plan: variant, faults: [] }, rules, answers ?? validation.samples);
      return hasErrors(result.diagnostics) || result.doubts!.unsettled.length > unsettled.length
        ? undefined
        : result.checked;
    },
    compile(variant) {
      const lowered = { ...variant, engine: 'polars' } as const;
      return { plan: lowered, program: compile(name, lowered, rules.registry).program! };
    },
  };
}

/** The same plan with its program for Polars, to hold against its variants. */
export function onPolars(prepared: Prepared): Prepared {
  const { runnable } = prepared;
  return runnable?.plan.engine === 'spark' ? { ...prepared, runnable: prepared.compile!(runnable.plan) } : prepared;
}

/** Why an input showed no types. */
function firstError({ samples = [] }: Pick<Prepared, 'samples'>): string | undefined {
  const error = samples
    .flatMap(({ readings }) => [...readings.values()])
    .find((one) => one.error && !/^there is no database/.test(one.error))?.error;
  return error && error[0]!.toUpperCase() + error.slice(1);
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
