import { lineAt, type Source } from '../diagnostics/diagnostic.js';
import { argumentsWithRole, entriesOf, flatten } from '../plan/checked-plan.js';
import { typeName } from '../plan/shape.js';
import type { LoweredPlan } from '../relations/lowered-plan.js';
import type { ColumnLineage, ColumnOrigin, InputColumn, LineageStep, Role } from '../results/lineage.js';
import { type End, type Feed, reachOf } from './downstream.js';
import type { SourceColumn } from './origins.js';
import { lineageOf, mayGive, type Output } from './outputs.js';
import { isTableAt } from './uses.js';

export interface Traceable {
  readonly source: Source;
  readonly plan: LoweredPlan;
}

interface Graph {
  readonly links: readonly Feed[];
  readonly pipelines: ReadonlyMap<string, { readonly reads: readonly End[] }>;
}

interface Wanted {
  readonly pipeline: string;
  readonly output: Output;
  readonly column: string;
  readonly role: Role;
}

const isReadAt = (source: SourceColumn, reader: End): boolean =>
  reader.step === source.step && isTableAt(source.table, reader.name);
const keyOf = ({ step, table, column }: SourceColumn): string => JSON.stringify([step, table, column]);

/** Follows columns through the pipelines that could be compiled. */
export class ColumnTracer {
  constructor(
    private readonly graph: Graph,
    private readonly pipelines: ReadonlyMap<string, Traceable>,
  ) {}

  private located(
    pipeline: string,
    { step: id, how, column }: Pick<LineageStep, 'step' | 'how' | 'column'>,
  ): LineageStep {
    const { source, plan } = this.pipelines.get(pipeline)!;
    const step = plan.steps.find((one) => one.id === id)!;
    const entry = [...step.args.values()]
      .flatMap(flatten)
      .flatMap(entriesOf)
      .find(({ key, value }) => key === column && value.kind === 'expression');
    const formula = entry?.value.kind === 'expression' ? entry.value.text : undefined;
    const at = entry?.keyAt ?? (how === 'queried' ? argumentsWithRole(step, 'sql')[0]?.at : undefined) ?? step.at;
    return {
      step: id,
      node: step.node,
      how,
      column,
      formula,
      file: source.file,
      line: lineAt(source.text, at.start),
    };
  }

  /** A step may set a column in several goes. */
  private allLocated(pipeline: string, steps: readonly Pick<LineageStep, 'step' | 'how' | 'column'>[]): LineageStep[] {
    // Lowering keeps parts of a formula in columns of its own.
    const written = steps.filter(({ column = '' }) => !/^_+[a-z]+\d+_+$/.test(column));
    const distinct = new Map(written.map((one) => [JSON.stringify([one.step, one.column]), one]));
    return [...distinct.values()].map((one) => this.located(pipeline, one));
  }

  private feeds(pipeline: string, source: SourceColumn): Feed[] {
    return this.graph.links.filter(({ consumer, reader }) => consumer === pipeline && isReadAt(source, reader));
  }

  private input(pipeline: string, source: SourceColumn, isHidden: boolean): InputColumn {
    const places = this.graph.pipelines.get(pipeline)?.reads.filter((place) => isReadAt(source, place)) ?? [];
    return {
      input: places.map(({ name }) => name).join(', ') || (source.table ?? source.step),
      column: source.column,
      reader: this.located(pipeline, { step: source.step, how: 'read' }),
      producers: [...new Set(this.feeds(pipeline, source).map(({ producer }) => producer))],
      isHidden: isHidden || source.column === '*',
    };
  }

  /** The producers' columns that an input's column is. */
  private written(pipeline: string, source: SourceColumn, role: Role): Wanted[] {
    return this.feeds(pipeline, source).flatMap(({ producer, writer }) => {
      const plan = this.pipelines.get(producer)?.plan;
      const output = plan && lineageOf(plan).outputs.find(({ step }) => step === writer.step);
      if (!output) return [];
      const isAlike = (name: string): boolean =>
        source.column === '*' || (source.table !== undefined && name.toLowerCase() === source.column.toLowerCase());
      const columns = output.table.columns.has(source.column) ? [] : [...output.table.columns.keys()].filter(isAlike);
      if (columns.length === 0 && mayGive(output, source.column)) columns.push(source.column);
      return columns.map((column) => ({ pipeline: producer, output, column, role }));
    });
  }

  private origin({ pipeline, output, column, role }: Wanted): { origin: ColumnOrigin; next: Wanted[] } {
    const { valueOf, rowsOf } = lineageOf(this.pipelines.get(pipeline)!.plan);
    const { sources, makers = [] } = valueOf(output, column);
    const hidden = new Set(makers.flatMap((one) => (one.how === 'hidden' ? one.sources.map(keyOf) : [])));
    const all = rowsOf(output, column);
    // Own code may choose rows by anything, so that says nothing of any one column.
    const choosers = [
      ...Map.groupBy(
        all.filter((one) => !one.isHidden),
        ({ source }) => keyOf(source),
      ).values(),
    ];
    const unclear = [...new Set(all.filter((one) => one.isHidden).map(({ step }) => step))];
    const type = output.table.columns.get(column);
    const origin: ColumnOrigin = {
      pipeline,
      output: output.name,
      column,
      type: type && type.type !== 'any' ? typeName(type) : undefined,
      role,
      writer: this.located(pipeline, { step: output.step, how: 'written' }),
      steps: this.allLocated(pipeline, makers),
      madeOf: sources.map((source) => this.input(pipeline, source, hidden.has(keyOf(source)))),
      rowsChosenBy: choosers.map((same) => ({
        ...this.input(pipeline, same[0]!.source, false),
        steps: this.allLocated(
          pipeline,
          same.map(({ step }) => ({ step, how: 'chooses' })),
        ),
      })),
      rowsHiddenIn: unclear.map((step) => this.located(pipeline, { step, how: 'hidden' })),
    };
    const next = [
      ...sources.flatMap((source) => this.written(pipeline, source, role)),
      ...choosers.flatMap((same) => this.written(pipeline, same[0]!.source, 'rows')),
    ];
    return { origin, next };
  }

  trace(pipeline: string, output: Output, column: string): ColumnLineage {
    const found = new Map<string, ColumnOrigin>();
    // What goes into the value comes first, so that a column with both roles has that one.
    const waiting: Record<Role, Wanted[]> = { value: [{ pipeline, output, column, role: 'value' }], rows: [] };
    for (const queue of [waiting.value, waiting.rows])
      for (const wanted of queue) {
        const key = JSON.stringify([wanted.pipeline, wanted.output.step, wanted.column]);
        if (found.has(key)) continue;
        const { origin, next } = this.origin(wanted);
        found.set(key, origin);
        for (const one of next) waiting[one.role].push(one);
      }
    const [own, ...upstream] = found.values();
    const reached = reachOf(this.graph, (name) => this.pipelines.get(name)?.plan, pipeline, output.step, column);
    const downstream = reached.map((one) => ({
      ...one,
      output: one.output.name,
      steps: this.allLocated(one.pipeline, one.steps),
    }));
    return { ...own!, upstream, downstream };
  }
}
