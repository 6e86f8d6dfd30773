import type { Call, Expression } from '../expression/expression.js';
import { printExpression as print } from '../expression/print-expression.js';
import { parameterAt } from '../functions/entry.js';
import { FUNCTIONS } from '../functions/functions.js';
import { movedConstant } from './constants.js';
import { code, leftOut, type Mistake, swapped, within } from './mistake.js';
import { FORGOTTEN, rivalsOf } from './rivals.js';

type Mistakes = Mistake<Expression>[];

/** Each pair of a test or an old value and its result, from `first` on, is forgotten in turn. */
function withoutBranches(call: Call, first: number): Mistakes {
  const { args } = call;
  const starts = [...args.keys()].filter((index) => index >= first && (index - first) % 2 === 0 && args[index + 1]);
  return starts.map((index) => {
    const rest = args.toSpliced(index, 2);
    const only: Expression = rest.at(-1) ?? { kind: 'blank', at: call.at };
    return {
      ...leftOut('branch', `the branch for ${code(print(args[index]!))}`, `in ${code(call.name)}`),
      at: args[index]!.at,
      wrong: starts.length > 1 ? { ...call, args: rest } : only,
    };
  });
}

function withoutOtherwise(call: Call): Mistakes {
  const { args } = call;
  const hasOtherwise = args.length % 2 === 1;
  const wrong = hasOtherwise ? args.with(-1, args.at(-2)!) : [...args, args.at(-1)!];
  const sentence = `no case takes the last branch of ${code(print(call))}`;
  const change = 'without the last branch of `if`';
  return [{ kind: 'branch', change, sentence, at: args.at(-1)!.at, wrong: { ...call, args: wrong } }];
}

function withoutEach(call: Call, first: number): Mistakes {
  return call.args.slice(first).map((argument, index) => {
    const args = call.args.toSpliced(first + index, 1);
    return {
      ...leftOut('dropped', code(print(argument)), `in ${code(print(call))}`),
      at: argument.at,
      wrong: args.length > 1 ? { ...call, args } : args[0]!,
    };
  });
}

function openEnds(call: Call): Mistakes {
  const [value, ...ends] = call.args as [Expression, Expression, Expression];
  return ends.flatMap((end, index) => {
    const open: Expression = { kind: 'compare', operator: '!=', left: value, right: end, at: call.at };
    const sentence = `no case tells whether ${code(print(call))} includes ${code(print(end))}`;
    const change = `\`between\` without its ${index === 0 ? 'lower' : 'upper'} end`;
    return [
      { kind: 'boundary', change, sentence, at: end.at, wrong: { kind: 'and', operands: [call, open], at: call.at } },
      ...within(movedConstant(end, index === 0 ? -1 : 1, call), (wrong) => ({
        ...call,
        args: call.args.with(index + 1, wrong),
      })),
    ];
  });
}

/** The slips that belong to one function's own shape. */
function particular(call: Call): Mistakes {
  const { name, args, at } = call;
  switch (name) {
    case 'if':
      return [...withoutBranches(call, 0), ...withoutOtherwise(call)];
    case 'recode':
      return withoutBranches(call, 1);
    case 'coalesce':
    case 'least':
    case 'greatest':
    case 'mean_horizontal':
      return args.length > 1 ? withoutEach(call, name === 'coalesce' ? 1 : 0) : [];
    case 'trunc': {
      const wrong = { ...call, name: 'floor' };
      return args.length === 1 ? [{ ...swapped('rounding', name, 'floor', `in ${code(print(call))}`), at, wrong }] : [];
    }
    case 'between':
      return openEnds(call);
    case 'count':
    case 'count_if': {
      const wrong = { ...call, name: 'count', args: [] };
      return args.length > 0 ? [{ ...swapped('aggregate', print(call), 'count()'), at, wrong }] : [];
    }
    case 'to_decimal': {
      const wrong = { ...call, name: 'to_float', args: args.slice(0, 1) };
      return [{ ...swapped('type', name, wrong.name, `in ${code(print(call))}`), at, wrong }];
    }
    default:
      return [];
  }
}

function argumentMistakes(call: Call, argument: Expression, index: number): Mistakes {
  const { choices, type, name } = parameterAt(FUNCTIONS.get(call.name)!, index)!;
  if (argument.kind === 'text' && choices) {
    const place = choices.indexOf(argument.value);
    const wrong = { ...argument, value: choices[place - 1] ?? choices[place + 1]! };
    const kind = name === 'order' ? 'order' : 'constant';
    return [{ ...swapped(kind, print(argument), print(wrong), `in ${code(print(call))}`), at: argument.at, wrong }];
  }
  // A slip in a pattern or a format is no near miss, and the old values of `recode` are tried as branches.
  if (type === 'pattern' || name === 'format' || call.name === 'between') return [];
  if (call.name === 'recode' && index % 2 === 1 && index < call.args.length - 1) return [];
  if (name !== 'places') return movedConstant(argument, 1, call);
  const direction = argument.kind === 'number' && argument.digits === '0' ? 1 : -1;
  return movedConstant(argument, direction, call).map((mistake) => ({ ...mistake, kind: 'rounding' }));
}

function takes(name: string, count: number): boolean {
  const declaration = FUNCTIONS.get(name);
  return !!declaration && (count === 0 || !!parameterAt(declaration, count - 1));
}

/** The slips in a call of a function, and in the constants that it is given. */
export function callMistakes(call: Call): Mistakes {
  const { name, args, at } = call;
  const where = `in ${code(print(call))}`;
  const rivals = rivalsOf(name).filter(({ rival }) => takes(rival, args.length));
  const kind = rivals[0]?.kind === 'rounding' ? 'rounding' : 'dropped';
  return [
    ...rivals.map(({ kind, rival }) => ({ ...swapped(kind, name, rival, where), at, wrong: { ...call, name: rival } })),
    ...(FORGOTTEN.has(name) ? [{ ...leftOut(kind, code(name), where), at, wrong: args[0]! }] : []),
    ...particular(call),
    ...args.flatMap((argument, index) =>
      within(argumentMistakes(call, argument, index), (wrong) => ({ ...call, args: args.with(index, wrong) })),
    ),
  ];
}
