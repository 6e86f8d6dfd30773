import type { Fault } from '../diagnostics/diagnostic.js';
import { list, quote } from '../diagnostics/wording.js';
import { defaultEnv, ISO_MOMENT, type Variable, VARIABLE_TYPES } from '../plan/plan.js';
import { type Entry, field, isNull, plainValue, textOf, type Tree } from '../plan/tree.js';
import { entriesOf, refuseOtherKeys } from './expected-kinds.js';

const KEYS = ['type', 'default', 'env', 'secret', 'description'];
const SPELLING: Record<Variable['type'], RegExp> = {
  str: /^/,
  int: /^-?\d+$/,
  float: /^-?\d+(\.\d+)?([eE][-+]?\d+)?$/,
  bool: /^(true|false)$/i,
  date: /^\d{4}-\d\d-\d\d$/,
  datetime: ISO_MOMENT,
};

function readVariable({ key: name, keyAt: at, value }: Entry, faults: Fault[]): Variable {
  const fault = (problem: string): void =>
    void faults.push({ code: 'PLAN_INVALID', message: `The variable ${quote(name)} ${problem}.`, at });
  entriesOf(value, `The variable ${quote(name)}`, faults);
  refuseOtherKeys(value, KEYS, 'A variable', faults);
  if (!/^[a-z][a-z\d_]*$/.test(name) || name === 'help') fault('needs a name in lower_snake_case, other than help');

  const named = field(value, 'type');
  const type = named ? VARIABLE_TYPES.find((known) => known === textOf(named)) : 'str';
  if (!type) fault(`needs one of the types ${list(VARIABLE_TYPES)}`);

  const given = field(value, 'default');
  const fallback =
    given?.kind === 'scalar' && !isNull(given) && SPELLING[type ?? 'str'].test(given.text) ? given : undefined;
  if (given && !fallback) fault(`has a default that is not of type ${type ?? 'str'}`);

  const env = textOf(field(value, 'env')) ?? defaultEnv(name);
  if (!/^\w+$/.test(env) && field(value, 'env')) fault('needs letters, digits and underscores for its `env`');

  const secret = field(value, 'secret');
  const isSecret = secret ? plainValue(secret) : false;
  if (typeof isSecret !== 'boolean') fault('needs true or false for `secret`');
  return {
    name,
    at,
    type: type ?? 'str',
    default: fallback,
    env,
    secret: isSecret === true,
    description: textOf(field(value, 'description')),
  };
}

export function readVariables(tree: Tree | undefined, faults: Fault[]): Variable[] {
  return entriesOf(tree, '`variables`', faults).map((entry) => readVariable(entry, faults));
}
