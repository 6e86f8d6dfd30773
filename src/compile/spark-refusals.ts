import { readsFiles } from '../connectors/connectors.js';
import { type Fault, FILE_START, type Span } from '../diagnostics/diagnostic.js';
import { quote } from '../diagnostics/wording.js';
import { optimised } from '../passes/passes.js';
import type { BoundStep } from '../plan/checked-plan.js';
import type { Registry } from '../registry/declaration.js';
import type { LoweredPlan, LoweredStep } from '../relations/lowered-plan.js';
import type { Relation } from '../relations/relation.js';
import type { Operation } from '../relations/scalar.js';
import { Uses } from './link/linker.js';
import { printPipeline } from './print-pipeline.js';
import { StepPrinter } from './print-step.js';
import type { Use } from './python.js';

const SPLIT = 'Keep it in a pipeline on Polars, and pass the table between the two as Parquet.';
/** The usual encodings with several bytes to a letter, but for UTF-8 and UTF-16. The reader itself refuses any other. */
const WIDE_ENCODING = /^(utf.?(7|32)|s(hift)?.?jis|euc|gb|big5|iso.?2022|(cp|ms)?9(32|36|49|50)$)/i;

const refusal = (at: Span, message: string, hint?: string): Fault => ({
  code: 'ENGINE_UNSUPPORTED',
  message,
  hint,
  at,
});

/** Operations lie in many parts of a relation: its values, its checks, its rules and the relations within those. */
function operationsIn(root: Relation): [Operation, Span][] {
  const places = new Map<object, Span>([[root, root.at]]);
  const found: [Operation, Span][] = [];
  for (const [part, outer] of places) {
    const at = 'step' in part && 'at' in part ? (part.at as Span) : outer;
    if ('polars' in part) found.push([part as Operation, at]);
    for (const inner of Object.values(part) as unknown[])
      if (inner && typeof inner === 'object' && !places.has(inner)) places.set(inner, at);
  }
  return found;
}

function lacking({ step, relation }: LoweredStep): Fault[] {
  const faults = new Map<string, Fault>();
  for (const [{ spark }, at] of operationsIn(relation)) {
    if (typeof spark === 'string') continue;
    const reason = spark.lacks.replace(/\.$/, '');
    faults.set(reason, refusal(at, `${quote(step.id)} cannot run on Spark: ${reason}.`));
  }
  const encoding = readsFiles(step) ? step.args.get('encoding') : undefined;
  if (encoding?.kind === 'scalar' && WIDE_ENCODING.test(encoding.text)) {
    const message = `${quote(step.id)} cannot run on Spark: it reads no ${quote(encoding.text)} text.`;
    return [refusal(encoding.at, message, 'Convert the file to UTF-8 first.')];
  }
  return [...faults.values()];
}

/** A definition that takes Polars into the program, if what is printed links one. */
function polarsIn(print: (use: Use) => unknown, registry: Registry): string | undefined {
  const uses = new Uses(new Map());
  print(uses.use);
  const { importedModules, definitions } = uses.link(registry, 'spark');
  if (!importedModules.some((module) => module.split('.')[0] === 'polars')) return undefined;
  const user = definitions.findLast((text) => /\bpl\./.test(text));
  return /^(?:def |class )?(\w+)/m.exec(user ?? '')?.[1] ?? 'pipeline';
}

/** What a plan has that has no faithful form on Spark. */
export function sparkRefusals(lowered: LoweredPlan, registry: Registry): Fault[] {
  const plan = optimised(lowered, true);
  const refused = ({ id, node, at }: BoundStep, reason: string): Fault =>
    refusal(at, `${quote(id)} (${node}) cannot run on Spark: ${reason}.`, SPLIT);
  const faultsOf = (one: LoweredStep): Fault[] =>
    one.step.declaration.own || one.step.declaration.effect === 'code'
      ? [refused(one.step, 'own Python works on Polars tables')]
      : lacking(one);
  const plain = plan.lowered.map((one) => ({ step: one.step, faults: faultsOf(one) }));
  const isPrintable = !plan.glueCode && plain.every(({ faults }) => faults.length === 0);
  const culprit = isPrintable ? polarsIn((use) => printPipeline(plan, use), registry) : undefined;
  if (isPrintable && !culprit) return [];

  // Only a plan that is refused is linked step by step, to tell which steps are at fault.
  const ofSteps = plain.flatMap(({ step, faults }) => {
    if (faults.length > 0) return faults;
    const user = polarsIn((use) => new StepPrinter(plan, use, (name) => name).call(step), registry);
    return user ? [refused(step, `it needs Polars, for \`${user}\``)] : [];
  });
  if (plan.glueCode)
    ofSteps.push(refusal(plan.glueCode.at, 'glue_code cannot run on Spark: it works on Polars tables.', SPLIT));
  const at = plan.steps.at(-1)?.at ?? FILE_START;
  return ofSteps.length > 0
    ? ofSteps
    : [refusal(at, `The plan cannot run on Spark: it needs Polars, for \`${culprit}\`.`, SPLIT)];
}
