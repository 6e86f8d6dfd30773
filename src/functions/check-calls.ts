import { list, quote, suggest } from '../diagnostics/wording.js';
import type { Role } from '../registry/declaration.js';
import {
  type Call,
  childrenOf,
  type Expression,
  type ExpressionProblem,
  isConstant,
} from '../expression/expression.js';
import { type FunctionDeclaration, type FunctionParameter, parameterAt } from './entry.js';
import { FUNCTIONS } from './functions.js';
import { patternProblem } from './patterns.js';

export function signature({ name, parameters }: FunctionDeclaration): string {
  const shown = parameters.map((one) =>
    (one.repeated ? `${one.name}…` : one.name).replace(/.+/, one.optional ? '[$&]' : '$&'),
  );
  return `${name}(${shown.join(', ')})`;
}

const BOUNDS: Readonly<Record<string, readonly [number, number, string]>> = {
  int: [-Infinity, Infinity, ''],
  count: [1, Infinity, ' of at least 1'],
  places: [0, 28, ' from 0 to 28'],
};

function constantProblem(argument: Expression, { type, choices }: FunctionParameter): string | undefined {
  const [least, most, range] = BOUNDS[type] ?? [];
  if (range !== undefined) {
    const number = argument.kind === 'number' && /^-?\d{1,9}$/.test(argument.digits) ? Number(argument.digits) : NaN;
    return number >= least! && number <= most! ? undefined : `must be a whole number${range}, written out`;
  }
  if (type === 'number') return argument.kind === 'number' ? undefined : 'must be a number, written out';
  if (argument.kind !== 'text') return 'must be text in quotes';
  if (choices && !choices.includes(argument.value)) return `must be one of ${list(choices)}`;
  return type === 'pattern' ? patternProblem(argument.value) : undefined;
}

function argumentProblems(call: Call, declaration: FunctionDeclaration): ExpressionProblem[] {
  const least = declaration.parameters.filter(({ optional }) => !optional).length;
  if (call.args.length < least || (call.args.length > 0 && !parameterAt(declaration, call.args.length - 1))) {
    return [{ message: `${call.name} is called as ${signature(declaration)}`, at: call.at }];
  }
  return call.args.flatMap((argument, index) => {
    const parameter = parameterAt(declaration, index)!;
    const isLiteralPattern = parameter.type === 'pattern' && argument.kind === 'text';
    const problem = parameter.constant || isLiteralPattern ? constantProblem(argument, parameter) : undefined;
    return problem ? [{ message: `The ${parameter.name} of ${call.name}() ${problem}`, at: argument.at }] : [];
  });
}

/** The faults of an expression that show without knowing any column. */
export function checkCalls(root: Expression, role: Role): ExpressionProblem[] {
  const problems: ExpressionProblem[] = [];

  function visit(expression: Expression, inAggregate: boolean): void {
    const { at } = expression;
    const declaration = expression.kind === 'call' ? FUNCTIONS.get(expression.name) : undefined;
    if (expression.kind === 'call' && !declaration) {
      const hint = suggest(expression.name, FUNCTIONS.keys()) ?? '`plangate nodes functions` lists them.';
      problems.push({ message: `There is no function ${quote(expression.name)}`, hint, at });
    }
    if (expression.kind === 'call' && declaration) {
      problems.push(...argumentProblems(expression, declaration));
      if (
        role === 'aggregate' &&
        (declaration.scope === 'window' || (declaration.scope === 'aggregate' && inAggregate))
      ) {
        problems.push({
          message: `${declaration.name}() cannot be used here`,
          hint: 'Compute it in an earlier step.',
          at,
        });
      }
    }
    const tested =
      expression.kind === 'compare' ? childrenOf(expression) : expression.kind === 'in' ? expression.choices : [];
    if (tested.some(({ kind }) => kind === 'blank')) {
      problems.push({ message: 'Nothing equals a blank', hint: 'Use is_blank(x) or not_blank(x).', at });
    }
    if (
      expression.kind === 'in' &&
      !expression.choices.every((choice) => isConstant(choice) || choice.kind === 'variable')
    ) {
      problems.push({
        message: '`in` takes a list of values, written out',
        hint: "Put text in quotes: kind in ['a', 'b'].",
        at,
      });
    }
    for (const child of childrenOf(expression)) visit(child, inAggregate || declaration?.scope === 'aggregate');
  }

  visit(root, false);
  return problems;
}
