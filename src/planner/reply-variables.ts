import type { Fault } from '../diagnostics/diagnostic.js';
import { readVariables } from '../parse/variables.js';
import type { Variable } from '../plan/plan.js';
import { field, isNull, jsonOf, textOf, type Tree } from '../plan/tree.js';

const STATED_KEYS = ['type', 'default', 'secret', 'description'];

/** The variables in a reply's list, or what is wrong with one. */
export function variablesIn(list: Tree | undefined): Variable[] | string {
  if (list?.kind !== 'list') return [];
  const entries = list.items.map((item) => {
    const stated = item.kind === 'map' ? item.entries : [];
    const kept = stated.filter(({ key, value }) => STATED_KEYS.includes(key) && !isNull(value));
    const value: Tree = { kind: 'map', entries: kept, at: item.at };
    return { key: textOf(field(item, 'name')) ?? '', keyAt: item.at, value };
  });
  const faults: Fault[] = [];
  const variables = readVariables({ kind: 'map', entries, at: list.at }, faults);
  return faults[0]?.message ?? variables;
}

/**
 * A model does not choose which of the environment's variables a plan reads, writes no secret into a plan, and leaves
 * the earlier plan's secrets as they are.
 */
export function withEarlier(declared: readonly Variable[], earlier: readonly Variable[] = []): Variable[] {
  const variables = new Map(earlier.map((one) => [one.name, one]));
  for (const one of declared) {
    const before = variables.get(one.name);
    if (before?.secret) continue;
    variables.set(one.name, {
      ...one,
      env: before?.env ?? `PLANGATE_VAR_${one.name.toUpperCase()}`,
      default: one.secret ? undefined : one.default,
      description: before?.description ?? one.description,
    });
  }
  return [...variables.values()];
}

/** As a model may see them. */
export function withoutSecrets(variables: readonly Variable[]): Variable[] {
  return variables.map((one) => (one.secret ? { ...one, default: undefined } : one));
}

export function variableAsReply({ name, type, default: fallback, secret }: Variable): string {
  return `{"name":"${name}","type":"${type}","default":${fallback ? jsonOf(fallback) : 'null'},"secret":${secret}}`;
}
