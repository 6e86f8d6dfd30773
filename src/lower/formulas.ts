import type { Span } from '../diagnostics/diagnostic.js';
import { spanWithin } from '../diagnostics/spans.js';
import { quote } from '../diagnostics/wording.js';
import { childrenOf, type Expression } from '../expression/expression.js';
import { arithmetic } from '../functions/arithmetic.js';
import { applied, FUNCTIONS } from '../functions/functions.js';
import { compared, isAmong, joined, TEST } from '../functions/logic.js';
import { asTest } from '../functions/operands.js';
import {
  BLANK,
  BOOL,
  column,
  constantOf,
  FLOAT,
  INT,
  literal,
  not,
  type Scope,
  type Value,
  whole,
  words,
} from '../functions/value.js';
import type { Argument } from '../plan/checked-plan.js';
import { type Shape, UNKNOWN } from '../plan/shape.js';
import type { Lowering } from './lowering.js';
import { shown } from './samples.js';

type Formula = Extract<Argument, { kind: 'expression' }>;

const SETTLING =
  'Declare it in the `columns` of the step that reads it, or add a sample of the input as a fixture case.';

/** The scope of values that stand at a place in the plan, or within a formula. */
export function scopeAt(step: Lowering, at: Span, formula?: Formula, isGuarded = false): Scope {
  const { source, doubts, isProbing } = step.context;
  const placeOf = ({ part }: Value): Span => (part && formula ? spanWithin(source, formula, part.at) : at);
  const spelling = (value: Value): string => {
    const { part } = value;
    if (part?.kind === 'text' || part?.kind === 'column') return part.kind === 'text' ? part.value : part.name;
    if (part && formula) return formula.text.slice(part.at.start, part.at.end);
    return value.kind === 'parameter' && 'text' in value.argument
      ? value.argument.text
      : (constantOf(value) ?? value.subject);
  };
  return {
    isGuarded,
    isProbing,
    named: (value) => `${quote(spelling(value))} (${value.type.type})`,
    refuse(problem, value, { code = 'WRONG_TYPE', ...more } = {}) {
      step.fault(code, problem, placeOf(value), more);
      return column('', UNKNOWN);
    },
    wonder(value, lack) {
      doubts.usesUnknown = true;
      if (lack)
        step.lacks(
          `computes with ${quote(spelling(value))}, and nothing shows ${lack}`,
          placeOf(value),
          SETTLING,
          !value.type.isUnseen,
        );
    },
    ask(value) {
      const key = JSON.stringify([
        step.step.id,
        at.start,
        at.declared?.at(-1)?.at.start,
        value.part?.at,
        value.subject,
      ]);
      const facts = shown(step, key)?.get('value');
      if (!facts) doubts.values.add(key);
      return {
        facts,
        checks: facts || !isProbing ? [] : [{ kind: 'question', key, value: { ...value, checks: [] } as Value }],
      };
    },
  };
}

function numberOf(digits: string): Value {
  const isWhole = /^-?\d+$/.test(digits) && BigInt.asIntN(64, BigInt(digits)) === BigInt(digits);
  return literal(digits, isWhole ? INT : /^-?\d{1,38}$/.test(digits) ? { type: 'decimal', places: 0 } : FLOAT);
}

/** A parameter's value: one that is written in the plan, or that a variable gives. */
export function valueOf(step: Lowering, argument: Argument): Value {
  if (argument.kind === 'scalar') {
    const { value, text } = argument;
    if (typeof value === 'number') return numberOf(text);
    return value === null ? BLANK : typeof value === 'boolean' ? literal(value, BOOL) : words(text);
  }
  const [part, more] = argument.kind === 'template' ? argument.parts : [];
  const isName = typeof part === 'object' && part.path.length === 0;
  const type = more
    ? { type: 'str' as const }
    : isName
      ? step.context.typeOfVariable(part.variable, step.step)
      : UNKNOWN;
  return { kind: 'parameter', argument, type, checks: [], subject: '' };
}

/**
 * A formula over a table, with a fault for each column that it lacks and each operand of a wrong type.
 * Outside aggregates, the names in `ofGroup` stand for those values.
 */
export function formulaOf(
  step: Lowering,
  formula: Argument,
  shape: Shape,
  maySkipRows = false,
  ofGroup?: ReadonlyMap<string, Value>,
): Value {
  if (formula.kind !== 'expression') return column('', UNKNOWN);
  const scopes = [false, true].map((isGuarded) => scopeAt(step, formula.at, formula, isGuarded));

  function own(part: Expression, operands: Value[], scope: Scope): Value {
    const [first, second] = operands as [Value, Value];
    switch (part.kind) {
      case 'column': {
        const { name } = part;
        const type =
          shape.columns.get(name) ??
          step.lookUp(name, spanWithin(step.context.source, formula as Formula, part.at), shape);
        // A part that may be skipped, or whose failure is wanted, is not refuted by what the fixtures hold.
        return column(name, scope.isGuarded ? { ...type, never: undefined } : type);
      }
      case 'variable': {
        const parts = [{ variable: part.name, path: [] }];
        return valueOf(step, { kind: 'template', parts, text: `$${part.name}`, sample: null, at: formula.at });
      }
      case 'number':
        return numberOf(part.digits);
      case 'text':
        return words(part.value);
      case 'bool':
        return literal(part.value, TEST);
      case 'blank':
        return BLANK;
      case 'not':
        return { ...not(asTest(first, scope)), type: TEST };
      case 'and':
      case 'or':
        return joined(part.kind, operands, scope);
      case 'negate':
        return arithmetic('-', [whole(0), first], scope);
      case 'arithmetic':
        return arithmetic(part.operator, [first, second], scope);
      case 'compare':
        return compared(first, part.operator, second, scope);
      case 'in':
        return isAmong(first, operands.slice(1), scope);
      case 'call':
        return applied(part.name, operands, scope);
    }
  }

  function lower(part: Expression, isGuarded: boolean, named: typeof ofGroup): Value {
    const known = part.kind === 'column' && named?.get(part.name);
    if (known) return { ...known, part };
    const inner = part.kind === 'call' && FUNCTIONS.get(part.name)!.scope === 'aggregate' ? undefined : named;
    const guards = part.kind === 'call' && FUNCTIONS.get(part.name)!.entry.guards;
    const skips = part.kind === 'and' || part.kind === 'or';
    const operands = childrenOf(part).map((child, index) =>
      lower(child, isGuarded || guards || (skips && index > 0), inner),
    );
    return { ...own(part, operands, scopes[Number(isGuarded)]!), part };
  }

  const value = lower(formula.expression, maySkipRows, ofGroup);
  return formula.role === 'condition' ? asTest(value, scopes[0]!, 'A condition compares, as in amount > 0.') : value;
}
