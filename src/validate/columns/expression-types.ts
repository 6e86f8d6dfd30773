import type { Span } from '../../diagnostics/diagnostic.js';
import { quote } from '../../diagnostics/wording.js';
import { parameterAt } from '../../expression/check-calls.js';
import { type Call, childrenOf, type Expression } from '../../expression/expression.js';
import type { Argument } from '../../plan/checked-plan.js';
import {
  commonType,
  declared,
  isMoment,
  isNumeric,
  isVague,
  type Shape,
  type Typed,
  UNKNOWN,
} from '../../plan/shape.js';
import { spanWithin } from '../context.js';
import { canCast, sampleOf } from './casts.js';
import type { StepCheck } from './step-check.js';

type Formula = Extract<Argument, { kind: 'expression' }>;
type Operand = Typed & { readonly part: Expression };

const BOOL: Typed = { type: 'bool' };
const ISO_DATE = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d|$)/;
const CLOCK_UNITS = ['second', 'minute', 'hour'];
/** In these a part may be skipped or its failure wanted, so what the fixtures hold proves nothing. */
const GUARDS = ['if', 'or_blank', 'coalesce'];

/** What each type of parameter takes, as the templates' `as_number`, `as_text` and the like do, and its name. */
const NEEDS: Readonly<Record<string, readonly [(type: Typed) => boolean, string]>> = {
  number: [isNumeric, 'a number'],
  int: [isNumeric, 'a whole number'],
  summable: [(one) => isNumeric(one) || one.type === 'bool', 'a number'],
  text: [({ type }) => type === 'str' || type === 'int', 'text'],
  pattern: [({ type }) => type === 'str', 'a pattern'],
  bool: [({ type }) => type === 'bool', 'a condition'],
  date: [(one) => isMoment(one) || (one.type === 'str' && canCast(one, { type: 'date' })), 'a date'],
  list: [({ type }) => type === 'list', 'a list'],
};

class ExpressionTypes {
  constructor(
    private readonly check: StepCheck,
    private readonly formula: Formula,
    private readonly shape: Shape,
  ) {}

  private place({ at }: Expression): Span {
    return spanWithin(this.check.context.source, this.formula, at);
  }

  private named({ part, type }: Operand): string {
    const written = this.formula.text.slice(part.at.start, part.at.end);
    return `${part.kind === 'text' ? quote(part.value) : quote(part.kind === 'column' ? part.name : written)} (${type})`;
  }

  need(operand: Operand, kind: string, hint?: string): void {
    const [fits, wanted] = NEEDS[kind] ?? [];
    if (!fits || isVague(operand) || fits(operand)) return;
    this.check.fault('WRONG_TYPE', `uses ${this.named(operand)} where ${wanted} is needed`, this.place(operand.part), {
      hint,
      values: sampleOf(operand),
    });
  }

  /** The one type of values that are compared, or that are the branches of a column. */
  private alike(operands: readonly Operand[], verb: string): Typed {
    const moment = operands.find(isMoment);
    const isDateText = (one: Operand): boolean =>
      one.type === 'str' && (one.part.kind === 'text' ? ISO_DATE.test(one.part.value) : canCast(one, { type: 'date' }));
    const hasDecimal = operands.some(({ type }) => type === 'decimal');
    const adapted = operands.map((one): Operand => {
      if (moment && isDateText(one))
        return { ...one, type: one.part.kind !== 'text' ? 'any' : one.part.value.length > 10 ? 'datetime' : 'date' };
      return hasDecimal && one.type === 'float' && ['number', 'variable'].includes(one.part.kind)
        ? { ...one, type: 'decimal' }
        : one;
    });
    const common = commonType(adapted);
    if (common) return common;
    const first = adapted.find((one) => !isVague(one))!;
    const other = adapted.find((one) => !commonType([first, one]))!;
    const hint = moment
      ? "Write a date as 'YYYY-MM-DD'."
      : "If the column's type is wrong, declare it in the reader's `columns`, or cast it.";
    this.check.fault('WRONG_TYPE', `${verb} ${this.named(first)} with ${this.named(other)}`, this.place(first.part), {
      hint,
      values: sampleOf(first) ?? sampleOf(other),
    });
    return UNKNOWN;
  }

  private arithmetic(operator: string, operands: readonly Operand[]): Typed {
    const hint = operands.some(isMoment)
      ? 'Use date_add() or date_diff().'
      : operator === '+'
        ? 'Join text with concat().'
        : undefined;
    operands.forEach((one) => this.need(one, 'number', hint));
    if (operator === '/' || operator === '**') return { type: 'float' };
    if (!operands.every(isNumeric)) return UNKNOWN;
    return this.alike(operands, 'combines');
  }

  private result(gives: string, operands: readonly Operand[]): Typed {
    const first = operands[0] ?? UNKNOWN;
    const hasClock = operands.some(({ part }) => part.kind === 'text' && CLOCK_UNITS.includes(part.value));
    const moved = (moments: readonly Typed[]): Typed =>
      hasClock
        ? { type: 'datetime' }
        : (commonType(moments.map((one) => (one.type === 'str' ? { type: 'date' } : one))) ?? UNKNOWN);
    const settled = (type: Typed): Typed =>
      isVague(type) ? UNKNOWN : { type: type.type, item: type.item, fields: type.fields };
    switch (gives) {
      case 'first':
        return settled(first);
      case 'total':
        return first.type === 'bool' ? { type: 'int' } : settled(first);
      case 'common':
        return this.alike(operands, 'mixes');
      case 'branches':
        operands.forEach((one, index) => index % 2 === 0 && index < operands.length - 1 && this.need(one, 'bool'));
        return this.alike(
          operands.filter((_, index) => index % 2 === 1 || index === operands.length - 1),
          'mixes',
        );
      case 'recoded': {
        const hasOtherwise = operands.length % 2 === 0;
        const olds = operands.filter((_, index) => index === 0 || (index % 2 === 1 && index < operands.length - 1));
        this.alike(olds, 'compares');
        return this.alike(
          [...operands.filter((one) => !olds.includes(one)), ...(hasOtherwise ? [] : [operands[0]!])],
          'mixes',
        );
      }
      case 'moved':
        return settled(moved([first]));
      case 'truncated':
        return { type: hasClock ? 'datetime' : 'date' };
      case 'item':
        return operands[0]?.item ?? UNKNOWN;
      case 'list':
        return { type: 'list', item: settled(first) };
      case 'dates':
        return { type: 'list', item: settled(moved(operands.slice(0, 2))) };
      case 'texts':
      case 'ints':
        return { type: 'list', item: { type: gives === 'ints' ? 'int' : 'str' } };
      default:
        return declared(gives);
    }
  }

  private call({ name }: Call, operands: readonly Operand[]): Typed {
    const declaration = this.check.context.registry.functions().get(name)!;
    operands.forEach(
      (one, index) =>
        parameterAt(declaration, index)!.constant || this.need(one, parameterAt(declaration, index)!.type),
    );
    if (name === 'between' || name === 'blank_if') this.alike(operands, 'compares');
    return this.result(declaration.gives, operands);
  }

  typeOf(part: Expression, isGuarded: boolean): Operand {
    const guards = part.kind === 'call' && GUARDS.includes(part.name);
    const operands = childrenOf(part).map((child, index) =>
      this.typeOf(child, isGuarded || guards || (index > 0 && (part.kind === 'and' || part.kind === 'or'))),
    );
    return { ...this.own(part, operands), part, ...(isGuarded && { never: undefined }) };
  }

  private own(part: Expression, operands: readonly Operand[]): Typed {
    switch (part.kind) {
      case 'column':
        return this.shape.columns.get(part.name) ?? this.check.lookUp(part.name, this.place(part), this.shape);
      case 'variable':
        return declared(this.check.context.variables.get(part.name)?.type ?? 'any');
      case 'number':
        return { type: /^-?\d+$/.test(part.digits) ? 'int' : 'float' };
      case 'text':
        return { type: 'str' };
      case 'bool':
      case 'blank':
        return { type: part.kind };
      case 'not':
      case 'and':
      case 'or':
        operands.forEach((one) => this.need(one, 'bool'));
        return BOOL;
      case 'negate':
      case 'arithmetic':
        return this.arithmetic(part.kind === 'arithmetic' ? part.operator : '-', operands);
      case 'compare':
      case 'in': {
        const ordersByDate =
          part.kind === 'compare' &&
          /[<>]/.test(part.operator) &&
          operands.some((one) => one.part.kind === 'text' && ISO_DATE.test(one.part.value));
        if (this.alike(operands, 'compares').type === 'str' && ordersByDate)
          operands.forEach((one) => this.need(one, 'date'));
        return BOOL;
      }
      case 'call':
        return this.call(part, operands);
    }
  }
}

/** The type of a formula's result, with a fault for each column that it lacks and each operand of a wrong type. */
export function formulaType(check: StepCheck, formula: Argument, shape: Shape = check.input): Typed {
  if (formula.kind !== 'expression') return UNKNOWN;
  const types = new ExpressionTypes(check, formula, shape);
  const { part, ...type } = types.typeOf(formula.expression, false);
  if (formula.role === 'condition') types.need({ ...type, part }, 'bool', 'A condition compares, as in amount > 0.');
  return type;
}
