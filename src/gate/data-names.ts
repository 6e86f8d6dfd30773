import { normalPath } from '../plan/paths.js';
import type { Sample, Shape } from '../plan/shape.js';
import type { DataNames } from '../results/report.js';
import type { Execution, Runnable } from '../run/execute.js';
import { outputsOf, PRINTED_TABLE, PRINTED_TEXT } from '../run/outputs.js';
import type { FixtureCase } from '../workspace/cases.js';

const WORD = /[\p{L}\p{N}_]/u;

function spells(text: string, name: string): boolean {
  for (let at = text.indexOf(name); at !== -1 && at < text.length; at = text.indexOf(name, at + 1))
    if (!WORD.test(text[at - 1] ?? '') && !WORD.test(text[at + name.length] ?? '')) return true;
  return false;
}

/**
 * Gathers the names that a pipeline's report could mention. A pivot, a JSON object's keys, a file with no header and a loop
 * over files all make names from cells, so every name that no plan spells out counts as data.
 */
export class NameCollector {
  private readonly texts: string[] = [];
  private readonly declared = new Set([PRINTED_TABLE, PRINTED_TEXT]);
  private readonly columns = new Set<string>();
  private readonly files = new Set<string>();

  addPlan(text: string, runnable: Runnable | undefined, cases: readonly FixtureCase[]): void {
    this.texts.push(text);
    for (const { settings } of cases) {
      for (const { path } of runnable ? outputsOf(runnable.plan, settings.variables) : []) this.declared.add(path);
      for (const criterion of settings.success_criteria) {
        if ('column' in criterion) this.columns.add(criterion.column);
        if ('path' in criterion) this.files.add(criterion.path).add(normalPath(criterion.path));
      }
    }
  }

  addInputs(samples: readonly Sample[], shapes: Iterable<Shape>): void {
    for (const { columns = [], tables = [] } of samples.flatMap(({ readings }) => [...readings.values()]))
      for (const [name] of [...columns, ...tables, ...tables.flatMap(([, inner]) => inner)]) this.columns.add(name);
    for (const { columns } of shapes) for (const name of columns.keys()) this.columns.add(name);
  }

  addColumns(names: readonly string[]): void {
    for (const name of names) this.columns.add(name);
  }

  addRun({ steps, outputs, expected }: Execution): void {
    for (const { name } of steps.flatMap(({ columns = [] }) => columns)) this.columns.add(name);
    for (const [path, { table }] of [...outputs, ...expected]) {
      this.files.add(path);
      table?.columns.forEach((name) => this.columns.add(name));
    }
  }

  names(): DataNames {
    const text = this.texts.join('\n');
    return {
      columns: [...this.columns].filter((name) => !spells(text, name)),
      files: [...this.files].filter((path) => !this.declared.has(path) && !spells(text, path)),
    };
  }
}
