import { applyEdits, type Edit, type Source } from '../diagnostics/diagnostic.js';
import { parseDocument } from '../parse/document.js';
import { parsePlan } from '../parse/parse-plan.js';
import { yamlTree } from '../parse/yaml-tree.js';
import type { Plan } from '../plan/plan.js';
import { printPlan } from '../plan/print-plan.js';
import { syntaxOf } from '../plan/syntax.js';
import type { Mapping } from '../plan/tree.js';
import { ltpEdits } from './edit-ltp.js';
import { planTree } from './plan-tree.js';
import { TreeEditor } from './tree-editor.js';

/** What a text means, in one spelling. Nothing, if it has a fault. */
function meaningOf(source: Source): string | undefined {
  const { plan, faults } = parsePlan(source);
  if (!plan || faults.length > 0) return undefined;
  const steps = plan.steps.map((step) => ({
    ...step,
    params: step.params.toSorted((a, b) => a.key.localeCompare(b.key)),
  }));
  return printPlan({ ...plan, steps }, plan.flow ? 'plan.ltp' : 'plan.json');
}

/** The ways to edit a text, with those that keep more of it first. */
function* candidates(source: Source, earlier: Plan, plan: Plan, printed: string): Generator<Edit[]> {
  const { file, text } = source;
  if (syntaxOf(file) === 'ltp') return yield ltpEdits(text, earlier, printed);
  const old = parseDocument(source).tree as Mapping;
  const wanted = planTree(old, earlier, plan);
  if (syntaxOf(file) === 'json') return yield new TreeEditor(text, false).edits(old, wanted);
  const written = yamlTree(text, { keepsAliases: true }) as Mapping;
  for (const expandsAliases of [false, true])
    yield new TreeEditor(text, true, expandsAliases).edits(written, wanted, true);
}

/**
 * The text of a plan, made by editing that of an earlier one. An edit counts only if its result reads back as the plan.
 * Where none does, or either plan has a fault of syntax or structure, the plan is printed afresh.
 */
export function editPlan(source: Source, plan: Plan): string {
  const { file, text } = source;
  const printed = printPlan(plan, file);
  const meaning = meaningOf({ file, text: printed });
  const { plan: earlier, faults } = parsePlan(source);
  if (!meaning || !earlier || faults.length > 0) return printed;
  return (
    candidates(source, earlier, plan, printed)
      .map((edits) => applyEdits(text, edits))
      .find((edited) => meaningOf({ file, text: edited }) === meaning) ?? printed
  );
}
