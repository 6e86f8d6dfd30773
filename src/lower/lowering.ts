import type { Code } from '../diagnostics/codes.js';
import type { Fault, Source, Span } from '../diagnostics/diagnostic.js';
import { quote, suggest } from '../diagnostics/wording.js';
import { type Argument, type BoundStep, textArgument, textsOf } from '../plan/checked-plan.js';
import { stepName, type Variable } from '../plan/plan.js';
import { type Sample, type Shape, shapeOf, type Typed, UNKNOWN } from '../plan/shape.js';
import type { Relation } from '../relations/relation.js';

/** Past this many faults, working out the nearest names would take longer than anyone would read. */
const MOST_HINTS = 200;

/** Unknown columns that need no warning, since their cause has been reported. */
export const AFTER_A_FAULT: Shape = { columns: new Map(), openSince: '' };

/** What lowering could not settle from the plan and the samples. */
export interface Doubts {
  /** The values that a run on the cases could show, by their keys. */
  readonly values: Set<string>;
  /** The steps whose columns such a run could show. */
  readonly steps: Set<string>;
  /** The plan computes with a column of unknown type, so that run is worth making. */
  usesUnknown: boolean;
  /** A sample of an input would tell something: a column's type, how a date is spelt, or the places of a decimal. */
  wantsSamples: boolean;
  /** What should not be compiled until something settles it or, if that is fatal, cannot be. */
  readonly unsettled: (Fault & { readonly isFatal: boolean })[];
}

export const noDoubts = (): Doubts => ({
  values: new Set(),
  steps: new Set(),
  usesUnknown: false,
  wantsSamples: false,
  unsettled: [],
});

/** What the lowerings of one plan share. */
export interface PlanContext {
  readonly source: Source;
  readonly steps: readonly BoundStep[];
  readonly variables: ReadonlyMap<string, Variable>;
  /** Undefined when no inputs were looked at. */
  readonly samples?: readonly Sample[];
  readonly faults: Fault[];
  readonly doubts: Doubts;
  /** The program is only run to clear those doubts. */
  readonly isProbing: boolean;
  readonly isFlow: boolean;
  readonly hasBranches: boolean;
  /** Before any input has been looked at, unknown columns are no news. */
  readonly warnsOfUnknown: boolean;
  /** The steps whose unknown columns have been pointed out. */
  readonly warned: Set<string>;
  /** By the id of a step that writes a table, the ids of the later queries that read it. */
  readonly queriedBy: Map<string, string[]>;
  precedes(earlier: BoundStep, later: BoundStep): boolean;
  typeOfVariable(name: string, step: BoundStep): Typed;
}

/** A node's meaning: from a step's parameters and inputs to its relation, or to faults. */
export type Lower = (step: Lowering) => Relation;

type Columns = Iterable<readonly [string, Typed]>;

/** What a node is lowered with: one step, its inputs, and ways to report. */
export class Lowering {
  constructor(
    readonly step: BoundStep,
    readonly inputs: readonly Relation[],
    /** For each input, the id of the step that gives it. */
    readonly sources: readonly string[],
    readonly context: PlanContext,
  ) {}

  /** The first input. A step that has none gets a stand-in, on which its own relations can be built. */
  get input(): Relation {
    return this.inputs[0] ?? this.standIn();
  }

  /** What a step with a fault gives. */
  standIn(shape: Shape = this.open()): Relation {
    return { ...shape, kind: 'input', index: 0, step: this.step.id, at: this.step.at };
  }

  /** The same step, for lowering something on the side. Its doubts are dropped, and its faults go into `faults`. */
  aside(faults: Fault[] = []): Lowering {
    return new Lowering(this.step, this.inputs, this.sources, { ...this.context, faults, doubts: noDoubts() });
  }

  /** The same step, with no warning for the names that it looks up among unknown columns. */
  trusting(): Lowering {
    return new Lowering(this.step, this.inputs, this.sources, { ...this.context, warnsOfUnknown: false });
  }

  has(name: string): boolean {
    return this.step.args.has(name);
  }

  argument(name: string): Argument | undefined {
    return this.step.args.get(name);
  }

  text(name: string): string | undefined {
    const fallback = this.step.declaration.parameters[name]?.default;
    return textArgument(this.step, name)?.text ?? (fallback === undefined ? undefined : String(fallback));
  }

  isSet(name: string): boolean {
    return this.text(name)?.toLowerCase() === 'true';
  }

  names(name: string): string[] {
    return textsOf(this.argument(name)).map(({ text }) => text);
  }

  /** The columns that a parameter names, with a fault for each that is not there. */
  columns(parameter: string, shape: Shape = this.input): [string, Typed][] {
    return textsOf(this.argument(parameter)).map(({ text, at }) => [text, this.lookUp(text, at, shape)]);
  }

  columnNames(parameter: string): string[] {
    return this.columns(parameter).map(([name]) => name);
  }

  placeOf(...names: string[]): Span {
    return names.map((name) => this.argument(name)).find(Boolean)?.at ?? this.step.paramsAt;
  }

  /** The problem is a sentence about the step, without its subject. */
  fault(code: Code, problem: string, at: Span, more: Partial<Fault> = {}): void {
    this.context.faults.push({ code, message: `${stepName(this.step)} ${problem}.`, at, ...more });
  }

  /** Reports parameters that do not go together, at the one that is missing or at fault. */
  refuse(problem: string, parameter: string): Relation {
    this.fault(this.has(parameter) ? 'INVALID_PARAM' : 'MISSING_PARAM', problem, this.placeOf(parameter));
    return this.standIn();
  }

  /** Reports what the plan cannot be compiled without, unless a run on its cases shows it. */
  lacks(problem: string, at: Span, hint: string, isFatal = true): void {
    this.context.doubts.usesUnknown = true;
    this.context.doubts.unsettled.push({
      code: 'TYPE_UNSETTLED',
      message: `${stepName(this.step)} ${problem}.`,
      at,
      hint,
      isFatal,
    });
  }

  /** A shape of which only these columns are known. */
  open(columns: Columns = []): Shape {
    return { columns: new Map(columns), openSince: this.step.id };
  }

  /** A column's type, with a fault if the column is not there. */
  lookUp(name: string, at: Span, shape: Shape = this.input): Typed {
    const found = shape.columns.get(name);
    if (found) return found;
    const { faults, warnsOfUnknown, warned, doubts } = this.context;
    doubts.wantsSamples = true;
    if (shape.openSince === undefined) {
      const hint =
        faults.length > MOST_HINTS
          ? undefined
          : (shape.explain?.(name) ?? suggest(name, shape.columns.keys(), 'columns'));
      this.fault('UNKNOWN_COLUMN', `uses the column ${quote(name)}, which its input does not have`, at, { hint });
    } else if (warnsOfUnknown && !warned.has(shape.openSince)) {
      warned.add(shape.openSince);
      const problem = `uses ${quote(name)}, which is checked only when the plan runs: the columns after ${quote(shape.openSince)} are unknown`;
      this.fault('COLUMNS_UNKNOWN', problem, at, { severity: 'warning' });
    }
    return shape.rest ?? UNKNOWN;
  }

  /** A result with exactly these columns, which remembers those of its inputs that it lacks. */
  only(columns: Columns, at: Span = this.step.paramsAt, hint?: string): Shape {
    const map = new Map<string, Typed>();
    for (const [name, type] of columns) {
      if (map.has(name)) this.fault('COLUMN_CLASH', `would give two columns called ${quote(name)}`, at, { hint });
      map.set(name, type);
    }
    const explain = (name: string): string | undefined =>
      this.inputs.some((input) => input.columns.has(name))
        ? `The step ${quote(this.step.id)} drops or renames it.`
        : this.inputs.map((input) => input.explain?.(name)).find(Boolean);
    const known = new Map<string, string | undefined>();
    return {
      columns: map,
      explain: (name) => (known.has(name) ? known.get(name) : known.set(name, explain(name)).get(name)),
    };
  }

  /** Like `only`, but whatever columns of the inputs are unknown are still there. */
  keeping(...args: Parameters<Lowering['only']>): Shape {
    const open = this.inputs.filter(({ openSince }) => openSince !== undefined);
    return {
      ...this.only(...args),
      openSince: open[0]?.openSince,
      rest: open.length === 1 ? open[0]!.rest : open.find(({ rest }) => rest?.isUnseen)?.rest,
      isSampled: open.every(({ isSampled }) => isSampled),
    };
  }
}

export function withColumns(shape: Shape, more: Columns): Shape {
  return { ...shapeOf(shape), columns: new Map([...shape.columns, ...more]) };
}
