import { list, quote } from '../diagnostics/wording.js';
import { allStatements } from '../plan/flow.js';
import { printControl } from '../plan/print-ltp.js';
import type { Plan, Step } from '../plan/plan.js';
import { jsonOf, type Tree } from '../plan/tree.js';
import type { PlanChange } from '../results/comparison.js';

const shown = (tree: Tree): string => (tree.kind === 'scalar' ? tree.text : jsonOf(tree));

/** Changes to a map are told key by key, so that one new column is not buried among fifty old ones. */
function valueChanges(path: string, before: Tree | undefined, after: Tree | undefined): string[] {
  if (before?.kind === 'map' && after?.kind === 'map') {
    const [old, now] = [before, after].map(({ entries }) => new Map(entries.map(({ key, value }) => [key, value])));
    return [...new Set([...now!.keys(), ...old!.keys()])].flatMap((key) =>
      valueChanges(path ? `${path}.${key}` : key, old!.get(key), now!.get(key)),
    );
  }
  if (!before || !after) return [before ? `no longer sets ${path}` : `now sets ${path} to ${quote(shown(after!))}`];
  return jsonOf(before) === jsonOf(after)
    ? []
    : [`changes ${path} from ${quote(shown(before))} to ${quote(shown(after))}`];
}

export const parameters = ({ params: entries, at }: Step): Tree => ({ kind: 'map', entries, at });
const sources = ({ inputs }: Step): string => list(inputs.map(({ name }) => name)) || 'nothing';

function stepChanges(before: Step | undefined, step: Step): PlanChange[] {
  const name = `${quote(step.id)} (${step.node})`;
  if (!before) {
    const given = step.params.map(({ key, value }) => `${key} ${quote(shown(value))}`).join(', ');
    return [
      {
        step: step.id,
        kind: 'added',
        text: `Adds ${name}${step.inputs.length > 0 ? ` after ${sources(step)}` : ''}${given && `, with ${given}`}.`,
      },
    ];
  }
  const edits = [
    ...(before.node === step.node ? [] : [`was a ${before.node}`]),
    ...valueChanges('', parameters(before), parameters(step)),
  ];
  const changes = edits.map((edit): PlanChange => ({ step: step.id, kind: 'changed', text: `${name} ${edit}.` }));
  return sources(before) === sources(step)
    ? changes
    : [...changes, { kind: 'changed', text: `${name} now takes ${sources(step)} instead of ${sources(before)}.` }];
}

/** Conditions, jumps, handlers, loops, casts and the order of statements. */
function flowChanges(before: Plan, after: Plan): PlanChange[] {
  const [old, now] = [before, after].map(({ flow = [], steps }) => {
    const extras = new Map(
      steps.map(({ id, cast, forEach }) => [
        id,
        [forEach && !forEach.endsBlock && `?FOREACH over ${jsonOf(forEach.over)}`, cast && `a cast to ${cast}`],
      ]),
    );
    return new Map(
      allStatements(flow).map((one) => [
        one.id,
        [...(extras.get(one.id) ?? []), printControl(one)].filter(Boolean).join(', '),
      ]),
    );
  }) as [Map<string, string>, Map<string, string>];
  const edits = [...new Set([...now.keys(), ...old.keys()])]
    .filter((id) => (old.get(id) ?? '') !== (now.get(id) ?? ''))
    .map((id): PlanChange => ({
      step: id,
      kind: 'changed',
      text: `${quote(id)} has ${quote(now.get(id) || 'no control')} instead of ${quote(old.get(id) || 'none')}.`,
    }));
  const order = (ids: Map<string, string>, other: Map<string, string>): string =>
    [...ids.keys()].filter((id) => other.has(id)).join();
  return order(old, now) === order(now, old)
    ? edits
    : [...edits, { kind: 'changed', text: 'Changes the order of the steps.' }];
}

function engineChanges({ engine: old = 'polars' }: Plan, { engine: now = 'polars' }: Plan): PlanChange[] {
  const titles = { polars: 'Polars', spark: 'Spark' };
  return old === now ? [] : [{ kind: 'engine', text: `Moves the pipeline from ${titles[old]} to ${titles[now]}.` }];
}

/** What differs between two plans, in words. */
export function diffPlans(before: Plan, after: Plan): PlanChange[] {
  const old = new Map(before.steps.map((step) => [step.id, step]));
  const kept = new Set(after.steps.map(({ id }) => id));
  const variables = ({ variables: all }: Plan): Map<string, string> =>
    new Map(all.map((one) => [one.name, JSON.stringify([one.type, one.env, one.secret, one.default?.text])]));
  const [oldVariables, newVariables] = [variables(before), variables(after)];
  const verb = (name: string): string =>
    !oldVariables.has(name) ? 'Adds' : newVariables.has(name) ? 'Changes' : 'Removes';
  return [
    ...engineChanges(before, after),
    ...after.steps.flatMap((step) => stepChanges(old.get(step.id), step)),
    ...before.steps
      .filter(({ id }) => !kept.has(id))
      .map(({ id, node }): PlanChange => ({ kind: 'removed', text: `Removes ${quote(id)} (${node}).` })),
    ...[...new Set([...newVariables.keys(), ...oldVariables.keys()])]
      .filter((name) => oldVariables.get(name) !== newVariables.get(name))
      .map((name): PlanChange => ({ kind: 'changed', text: `${verb(name)} the variable ${quote(name)}.` })),
    ...flowChanges(before, after),
    ...(before.glueCode?.text === after.glueCode?.text
      ? []
      : [{ kind: 'changed', text: 'Changes glue_code.' } as const]),
  ];
}
