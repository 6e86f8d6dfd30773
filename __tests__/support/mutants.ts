import * as fc from 'fast-check';
import { stringify } from 'yaml';
import { parsePlan } from '../../src/parse/parse-plan.js';
import { withChain } from '../../src/parse/step-inputs.js';
import { printJson } from '../../src/plan/print-json.js';
import type { Shape } from '../../src/plan/shape.js';
import type { StepTrace } from '../../src/plan/table.js';
import { compile } from '../../src/compile/compile.js';
import { execute } from '../../src/run/execute.js';
import type { Tree } from './folders.js';
import { registry, sourceOf, validated } from './plans.js';
import { fixture, prepared, runner } from './running.js';

export interface Subject {
  plan: object | string;
  files: Tree;
}

type Pick = <Item>(items: readonly Item[]) => Item;
const NAMES_NO_COLUMN = /path|table_name|strategy|how|agg_func|format/;

/** The plan in one spelling, with `edges`, which the mutations can rely on. */
export const normalised = (plan: object | string) =>
  JSON.parse(
    printJson(
      withChain(parsePlan(sourceOf(typeof plan === 'string' ? plan : stringify(plan), 'plan.yaml')).plan!, registry),
    ),
  );

function insert(plan: any, after: string, type: string, params: object) {
  plan.nodes.push({ id: 'mutant', type });
  plan.edges = [[after, 'mutant'], ...plan.edges.map(([from, to]: string[]) => [from === after ? 'mutant' : from, to])];
  plan.parameters.mutant = params;
}

/** Rewrites the name of an input column wherever one step's parameters have it. */
function reword(
  plan: any,
  shapes: ReadonlyMap<string, Shape>,
  pick: Pick,
  change: (name: string, shape: Shape) => string | undefined,
) {
  const uses = plan.edges.flatMap(([from, to]: string[]) =>
    Object.keys(plan.parameters[to] ?? {})
      .filter((key) => !NAMES_NO_COLUMN.test(key))
      .flatMap((key) =>
        [...(shapes.get(from)?.columns.keys() ?? [])]
          .map((name) => ({
            from,
            to,
            key,
            name,
            word: new RegExp(`(?<![\\w' ])( *)${name.replace(/\W/g, '\\$&')}(?![\\w'])`),
          }))
          .filter(({ word }) => word.test(JSON.stringify(plan.parameters[to][key]))),
      ),
  );
  const use: any = pick(uses);
  const other = use && change(use.name, shapes.get(use.from)!);
  if (other)
    plan.parameters[use.to][use.key] = JSON.parse(
      JSON.stringify(plan.parameters[use.to][use.key]).replace(
        use.word,
        (_, space) => space + JSON.stringify(other).slice(1, -1),
      ),
    );
}

const tableStep = (plan: any, shapes: ReadonlyMap<string, Shape>, pick: Pick) =>
  pick([...shapes].filter(([id]) => plan.edges.some(([from]: string[]) => from === id)));

const MUTATIONS: Record<string, (plan: any, shapes: ReadonlyMap<string, Shape>, pick: Pick) => void> = {
  'misspelt column': (plan, shapes, pick) =>
    reword(plan, shapes, pick, (name) => pick([`${name}s`, name.slice(0, -1), name.toUpperCase()])),
  'column of another type': (plan, shapes, pick) =>
    reword(
      plan,
      shapes,
      pick,
      (name, { columns }) => pick([...columns].filter(([, { type }]) => type !== columns.get(name)!.type))?.[0],
    ),
  'dropped column'(plan, shapes, pick) {
    const [id, { columns }] = tableStep(plan, shapes, pick);
    insert(plan, id, 'ColumnSelector', { drop: pick([...columns.keys()]) });
  },
  'wrong cast'(plan, shapes, pick) {
    const [id, { columns }] = tableStep(plan, shapes, pick);
    insert(plan, id, 'TypeCaster', {
      mapping: { [pick([...columns.keys()])]: pick(['str', 'int', 'float', 'date', 'bool']) },
    });
  },
  'swapped steps'(plan, _, pick) {
    const [a, b] = pick<string[]>(plan.edges);
    plan.edges = plan.edges.map((edge: string[]) => edge.map((id) => (id === a ? b : id === b ? a : id)));
  },
  'lost edge': (plan, _, pick) => void plan.edges.splice(pick([...plan.edges.keys()]), 1),
};

const NUMBER_WITH_WORD = /compares .* \((int|float)\) with .* \(str\)/;

/** Where a prediction is wrong: a column's name or place, or a type that both sides know. */
export function mispredictions(shapes: ReadonlyMap<string, Shape>, steps: readonly StepTrace[]) {
  return steps.flatMap(({ id, columns }) => {
    const shape = shapes.get(id);
    // A step whose check fails has no table.
    if (!shape || !columns) return [];
    const isLoose = (name: string, type: string) => shape.columns.get(name)?.isLoose && /int|float/.test(type);
    const [predicted, real] = [[...shape.columns.keys()], columns.map(({ name }) => name)];
    const fits =
      shape.openSince === undefined
        ? JSON.stringify(predicted) === JSON.stringify(real)
        : predicted.every((name) => real.includes(name));
    const wrong = columns.filter(
      ({ name, type }) =>
        type !== 'blank' &&
        !isLoose(name, type) &&
        ![type, 'any', 'blank', undefined].includes(shape.columns.get(name)?.type),
    );
    return [
      ...(fits ? [] : [`${id}: ${predicted} for ${real}`]),
      ...wrong.map(({ name, type }) => `${id}: ${name} is ${type}, not ${shape.columns.get(name)!.type}`),
    ];
  });
}

/**
 * Breaks each plan in each way. A mutant is refused when validation has an error. One that is refused for its inputs' columns is
 * compiled without them and run, to see that it really fails; one that is refused even so cannot be compiled, and is counted apart.
 */
export async function mutate(subjects: readonly Subject[], rounds = 1) {
  const tally = {
    graph: 0,
    refused: 0,
    missed: [] as string[],
    needless: [] as string[],
    harmless: 0,
    mispredicted: [] as string[],
  };
  await Promise.all(
    subjects.map(async ({ plan, files }, seed) => {
      const { shapes } = await prepared(normalised(plan), [files]);
      const numbers = await fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 40 * rounds });
      for (const [kind, mutation] of Array(rounds).fill(Object.entries(MUTATIONS)).flat()) {
        const mutant = normalised(plan);
        mutation(mutant, shapes, (items: any[]) => items[numbers.pop()! % items.length]);
        if (JSON.stringify(mutant) === JSON.stringify(normalised(plan))) continue;
        const found = await prepared(mutant, [files]);
        const { checked, diagnostics } = validated(mutant);
        if (!checked || diagnostics.some(({ code }) => !/COLUMN|WRONG_TYPE/.test(code))) {
          tally.graph += 1;
          continue;
        }
        const lowered = found.runnable?.plan ?? checked;
        const program = compile('test', lowered, registry, { keepsAll: true }).program!;
        const run = await execute(runner, { plan: lowered, program }, fixture(files));
        const failure = typeof run === 'string' ? run : run.exitCode !== 0 && run.stderr.trim().split('\n').at(-1);
        if (failure && found.runnable) tally.missed.push(`${kind}: ${failure}`);
        // With no sample, a column that is compared with a word is read as text, and the filter then keeps nothing.
        else if (failure || found.diagnostics.some(({ message }) => NUMBER_WITH_WORD.test(message))) tally.refused += 1;
        else if (!found.runnable)
          tally.needless.push(`${kind}: ${found.diagnostics.find(({ severity }) => severity === 'error')!.message}`);
        else {
          tally.harmless += 1;
          tally.mispredicted.push(...mispredictions(found.shapes, (run as any).steps));
        }
      }
    }),
  );
  return tally;
}
