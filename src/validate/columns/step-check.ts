import type { Code } from '../../diagnostics/codes.js';
import type { Fault, Span } from '../../diagnostics/diagnostic.js';
import { quote, suggest } from '../../diagnostics/wording.js';
import { type Argument, type BoundStep, textArgument, textsOf } from '../../plan/checked-plan.js';
import { type Shape, type Typed, UNKNOWN } from '../../plan/shape.js';
import { type Context, stepName } from '../context.js';

/** Past this many faults, working out the nearest names would take longer than anyone would read. */
const MOST_HINTS = 200;

/** Unknown columns that need no warning, since their cause has been reported. */
export const AFTER_A_FAULT: Shape = { columns: new Map(), openSince: '' };

/** What a column rule works with: one step, the shapes of its inputs, and ways to report. */
export class StepCheck {
  constructor(
    readonly step: BoundStep,
    readonly inputs: readonly Shape[],
    readonly context: Context,
    /** The steps whose unknown columns have been pointed out. */
    private readonly told: Set<string>,
  ) {}

  get input(): Shape {
    return this.inputs[0] ?? this.open();
  }

  argument(name: string): Argument | undefined {
    return this.step.args.get(name);
  }

  text(name: string): string | undefined {
    return (
      textArgument(this.step, name)?.text ?? (this.step.declaration.parameters[name]?.default as string | undefined)
    );
  }

  names(name: string): string[] {
    return textsOf(this.argument(name)).map(({ text }) => text);
  }

  placeOf(...names: string[]): Span {
    return names.map((name) => this.argument(name)).find(Boolean)?.at ?? this.step.paramsAt;
  }

  /** The problem is a sentence about the step, without its subject. */
  fault(code: Code, problem: string, at: Span, more: Partial<Fault> = {}): void {
    this.context.faults.push({ code, message: `${stepName(this.step)} ${problem}.`, at, ...more });
  }

  /** A shape of which only these columns are known. */
  open(columns: Iterable<readonly [string, Typed]> = []): Shape {
    return { columns: new Map(columns), openSince: this.step.id };
  }

  /** A column's type, with a fault if the column is not there. */
  lookUp(name: string, at: Span, shape: Shape = this.input): Typed {
    const found = shape.columns.get(name);
    if (found) return found;
    if (shape.openSince === undefined) {
      const hint =
        this.context.faults.length > MOST_HINTS
          ? undefined
          : (shape.explain?.(name) ?? suggest(name, shape.columns.keys(), 'columns'));
      this.fault('UNKNOWN_COLUMN', `uses the column ${quote(name)}, which its input does not have`, at, { hint });
    } else if (this.context.samples && !this.told.has(shape.openSince)) {
      this.told.add(shape.openSince);
      const problem = `uses ${quote(name)}, which is checked only when the plan runs: the columns after ${quote(shape.openSince)} are unknown`;
      this.fault('COLUMNS_UNKNOWN', problem, at, { severity: 'warning' });
    }
    return UNKNOWN;
  }

  typeOf(name: string, shape: Shape = this.input): Typed {
    return shape.columns.get(name) ?? UNKNOWN;
  }

  /** A result with exactly these columns, which remembers those of its inputs that it lacks. */
  only(columns: Iterable<readonly [string, Typed]>, at: Span = this.step.paramsAt, hint?: string): Shape {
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
  keeping(...args: Parameters<StepCheck['only']>): Shape {
    return {
      ...this.only(...args),
      openSince: this.inputs.find(({ openSince }) => openSince !== undefined)?.openSince,
    };
  }
}

export function withColumns(shape: Shape, columns: Iterable<readonly [string, Typed]>): Shape {
  return { ...shape, columns: new Map([...shape.columns, ...columns]) };
}
