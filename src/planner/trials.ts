import { hasErrors, type Source } from '../diagnostics/diagnostic.js';
import { carryOver } from '../edit/carry-over.js';
import { editPlan } from '../edit/edit-plan.js';
import { taskDigest } from '../plan/digest.js';
import type { Plan } from '../plan/plan.js';
import { printPlan } from '../plan/print-plan.js';
import type { StepTrace } from '../plan/table.js';
import { prepare, type Prepared, withFixes } from '../prepare/prepare.js';
import { type CaseRun, runCase } from '../run/run-case.js';
import type { Rules } from '../validate/validate.js';
import type { FixtureCase } from '../workspace/cases.js';
import type { Assignment } from './assignment.js';
import { csvText, excerptsOf, see } from './grounding.js';
import type { Verdict } from './lpw.js';
import { outputsRead } from './other-outputs.js';
import { tableValue } from './plan-subject.js';
import { type Excerpt, maskText } from './profile.js';
import { asReply, planInReply } from './reply.js';

const MOST_FAULTS = 5;
const SAMPLE_ROWS = 3;

export interface Trial extends Verdict {
  readonly reply: string;
  readonly prepared?: Prepared;
  readonly runs: readonly CaseRun[];
  /** The titles of the mechanical fixes that were applied. */
  readonly fixes: readonly string[];
}

function stepValue({ rows, columns = [] }: StepTrace): string {
  const names = columns.map(({ name }) => name);
  return tableValue(rows ?? 0, names);
}

function firstRows(step: StepTrace | undefined): string {
  return step?.sample?.length
    ? `The first rows after ${step.id}:\n${csvText({ columns: step.columns!.map(({ name }) => name), rows: step.sample })}`
    : '';
}

/** Tries candidates on the visible cases, and keeps the best. */
export class Trials {
  best?: Trial;
  /** The function whose variables are traced. */
  tracedFunction?: string;
  /** The tables whose personal cells are masked in what the model is told. */
  quotable: readonly Excerpt[] = [];
  cases: readonly FixtureCase[];
  private readonly borrowed = new Set<string>();

  constructor(
    private readonly assignment: Assignment,
    public rules: Rules,
  ) {
    this.cases = assignment.cases;
  }

  get visible(): FixtureCase[] {
    return this.cases.filter(({ settings }) => !settings.hidden);
  }

  /** A plan may read an output of another pipeline that the task does not name, and the cases then need it. */
  private async borrowFor(plan: Plan): Promise<void> {
    const { otherOutputs, casesWith } = this.assignment;
    const fresh = outputsRead(plan, this.rules.registry, otherOutputs).filter((name) => !this.borrowed.has(name));
    if (!casesWith || fresh.length === 0) return;
    for (const name of fresh) this.borrowed.add(name);
    this.cases = await casesWith([...this.borrowed]);
    const seen = await Promise.all(this.visible.map((fixture) => see(this.assignment.runner, fixture, true)));
    this.quotable = excerptsOf(seen);
  }

  readonly masked = (text: string): string => maskText(text, this.quotable);

  sourceOf(plan: Plan): Source {
    const { task, earlier, earlierSource } = this.assignment;
    const file = plan.flow ? this.assignment.file.replace(/(\.(json|ya?ml|ltp))?$/, '.ltp') : this.assignment.file;
    const whole = { ...(earlier ? carryOver(earlier, plan, this.rules.registry) : plan), taskDigest: taskDigest(task) };
    return { file, text: earlierSource?.file === file ? editPlan(earlierSource, whole) : printPlan(whole, file) };
  }

  readonly prepare = (source: Source): Promise<Prepared> =>
    prepare(this.assignment.name, source, this.rules, {
      runner: this.assignment.runner,
      inputs: this.visible,
      purpose: 'draft',
    });

  /** Whatever quotes a cell is in `values`, and stays out when the settings withhold them. */
  private told(findings: readonly { message: string; values?: string; hint?: string }[]): string {
    const { values: isShared } = this.assignment.settings;
    return findings
      .slice(0, MOST_FAULTS)
      .map(({ message, values, hint }) =>
        [message, isShared && values && this.masked(values), hint].filter(Boolean).join(' '),
      )
      .join('\n');
  }

  /** A pivot makes names from cells. Without `values`, those that neither the plan nor a case's files have are hidden. */
  private withoutMadeNames(text: string, tables: readonly StepTrace[], { source }: Prepared): string {
    if (this.assignment.settings.values) return this.masked(text);
    const met = new Set(this.quotable.flatMap(({ columns }) => columns.map(({ name }) => name)));
    const traced = new Set(tables.flatMap(({ columns = [] }) => columns.map(({ name }) => name)));
    const made = [...traced].filter((name) => !met.has(name) && !source.text.includes(name));
    return made.reduce(
      (told, name, index) => told.replace(new RegExp(`(?<![\\w#])${RegExp.escape(name)}(?!\\w)`, 'g'), `#${index + 1}`),
      text,
    );
  }

  private async run(plan: Plan): Promise<Omit<Trial, 'reply'>> {
    const { runner, settings } = this.assignment;
    await this.borrowFor(plan);
    const first = await this.prepare(this.sourceOf(plan));
    const { prepared, applied: fixes } =
      settings.mode === 'single' ? { prepared: first, applied: [] } : await withFixes(first, this.prepare);
    if (!prepared.runnable || hasErrors(prepared.diagnostics)) {
      const text = this.told(prepared.diagnostics.filter(({ severity }) => severity === 'error'));
      return { prepared, fixes, runs: [], trace: [], failure: { exercise: '', text } };
    }
    const wishes = { sampleRows: settings.values ? SAMPLE_ROWS : 0, variablesOf: this.tracedFunction };
    const runs = await Promise.all(
      this.visible.map((fixture) => runCase(runner, prepared.source, prepared.runnable!, fixture, wishes)),
    );
    const failed = runs.find(({ report }) => !report.ok);
    if (!failed) return { prepared, fixes, runs, trace: [] };

    const tables = failed.report.steps.filter(({ columns }) => columns);
    const hidden = (text: string): string => this.withoutMadeNames(text, tables, prepared);
    const failure = {
      exercise: `the case ${failed.fixture.name}`,
      text: `On the case ${failed.fixture.name}: ${[hidden(this.told(failed.report.failures)), this.masked(firstRows(tables.at(-1)))].filter(Boolean).join('\n')}`,
    };
    const traced = settings.values ? (failed.execution?.variables ?? []) : [];
    const variables = traced.map((one) => ({ ...one, value: this.masked(one.value) }));
    return {
      prepared,
      fixes,
      runs,
      failure,
      trace: [...tables.map((step) => ({ name: step.id, value: hidden(stepValue(step)) })), ...variables],
    };
  }

  /** What a plan's steps give on the first visible case, whether or not that is what the case expects. */
  async preview(reply: string): Promise<string> {
    const { runner, settings, earlier } = this.assignment;
    const plan = planInReply(reply, this.rules.registry, earlier);
    if (typeof plan === 'string') return plan;
    await this.borrowFor(plan);
    const prepared = await this.prepare(this.sourceOf(plan));
    const { runnable, source, diagnostics } = prepared;
    if (!runnable || !this.visible[0]) return this.told(diagnostics);
    const { report } = await runCase(runner, source, runnable, this.visible[0], {
      sampleRows: settings.values ? SAMPLE_ROWS : 0,
    });
    const tables = report.steps.filter(({ columns }) => columns);
    const hidden = (text: string): string => this.withoutMadeNames(text, tables, prepared);
    return [
      ...tables.map((step) => `${step.id} = ${hidden(stepValue(step))}`),
      this.masked(firstRows(tables.at(-1))),
      hidden(this.told(report.failures)),
    ]
      .filter(Boolean)
      .join('\n');
  }

  /** The same for replies that hold the same plan. */
  identify(reply: string): string {
    const plan = planInReply(reply, this.rules.registry, this.assignment.earlier);
    return typeof plan === 'string' ? reply : asReply(plan, this.rules.registry, false) + plan.flags.length;
  }

  async attempt(reply: string): Promise<Trial> {
    const plan = planInReply(reply, this.rules.registry, this.assignment.earlier);
    const trial =
      typeof plan === 'string'
        ? { reply, runs: [], fixes: [], trace: [], failure: { exercise: '', text: plan } }
        : { reply, ...(await this.run(plan)) };
    const merit = ({ failure, prepared, runs }: Trial): number =>
      failure ? Number(!!prepared) + Number(runs.length > 0) + runs.filter(({ report }) => report.ok).length : Infinity;
    if (!this.best || merit(trial) >= merit(this.best)) this.best = trial;
    return trial;
  }
}
