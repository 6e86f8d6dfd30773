import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { FUNCTIONS } from '../../src/functions/functions.js';
import { filesOf, planOf, trials } from '../differential/generate.js';
import { mispredictions, mutate } from '../support/mutants.js';
import { chain, type Chain, READ, registry, through, validated, WRITE } from '../support/plans.js';
import { prepared, runPlan } from '../support/running.js';

async function holdsToTrace(plan: object, files: Record<string, string>) {
  const [{ diagnostics, shapes }, { steps }] = await Promise.all([
    prepared(plan, [files]),
    runPlan(plan, files, {}, 'draft'),
  ]);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(mispredictions(shapes, steps)).toEqual([]);
}

const EXAMPLES = registry.names
  .filter((name) => !name.startsWith('MySQL')) // Their examples are run with the other tests that need a server.
  .map((name) => registry.node(name)!.example!)
  .map(({ steps, files = {} }) => ({ plan: chain(...(steps as Chain), WRITE), files }))
  .filter(({ plan }) => !validated(plan).diagnostics.some(({ code }) => code === 'TYPE_MISMATCH'));

test("every node's predicted columns are those of its real trace", () =>
  Promise.all(EXAMPLES.map(({ plan, files }) => holdsToTrace(plan, files))));

test("every function's predicted type is that of its real trace", () => {
  const formulas = (inGroups: boolean) =>
    Object.fromEntries(
      [...FUNCTIONS.values()]
        .filter(({ scope }) => !inGroups || scope === 'aggregate')
        .map(({ name, example }) => [`y_${name}`, example[0]]),
    );
  return holdsToTrace(
    through(
      { ColumnCalculator: { columns: formulas(false) } },
      { Aggregator: { group_by: [], aggregates: formulas(true) } },
    ),
    { 'in.csv': 'x\n10\n30\n' },
  );
});

test('random plans on random tables have the predicted columns and types', () =>
  fc.assert(
    fc.asyncProperty(trials, (trial) => holdsToTrace(planOf(trial), filesOf(trial.tables))),
    { seed: 7, numRuns: 25 },
  ));

test('a random formula is refused first if its types fail in the run, and otherwise has the predicted type', () => {
  const { formula } = fc.letrec<{ formula: string }>((tie) => ({
    formula: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom('i', 'f', 'd', 's', 'b', 't', 'i', 'f', 'd', '2', '0.5', "'2024-03-01'"),
      fc
        .tuple(tie('formula'), fc.constantFrom('+', '*', '/', '//', '%', '<', '==', 'and'), tie('formula'))
        .map((parts) => `(${parts.join(' ')})`),
      fc
        .tuple(
          fc.constantFrom('abs', 'round', 'floor', 'sum', 'max', 'lag', 'year', 'upper', 'running_sum', 'mean', '-'),
          tie('formula'),
        )
        .map(([name, inner]) => `${name}(${inner})`),
      fc
        .tuple(fc.constantFrom('coalesce(', 'greatest(', 'if(b, '), tie('formula'), tie('formula'))
        .map(([open, one, other]) => `${open}${one}, ${other})`),
    ),
  }));
  const files = { 'in.csv': 'i,f,d,s,b,t\n3,1.5,2.25,abc,true,2024-01-05\n7,2.5,1.10,de,false,2024-02-01\n' };
  const reader = { CSVParser: { ...READ.CSVParser, columns: { d: 'decimal', t: 'date' } } };
  return fc.assert(
    fc.asyncProperty(formula, async (y) => {
      const plan = chain(reader, { ColumnCalculator: { columns: { y } } });
      const { runnable, shapes } = await prepared(plan, [files]);
      if (!runnable) return;
      const { stderr, steps } = await runPlan(plan, files, {}, 'draft');
      expect([stderr.replace(/.*is a divisor.*\n/, ''), mispredictions(shapes, steps)]).toEqual(['', []]);
    }),
    { seed: 11, numRuns: Number(process.env.PROPERTY_RUNS ?? 250) },
  );
});

test("the nodes' examples, once broken, are refused before they run", async () => {
  const { refused, graph, missed, mispredicted } = await mutate(
    EXAMPLES.filter(({ plan }) => !/Postgres|LLM|File|Assertion|Exporter.*Parser/.test(JSON.stringify(plan.nodes))),
  );
  expect(mispredicted).toEqual([]);
  expect((refused + graph) / (refused + graph + missed.length)).toBeGreaterThanOrEqual(0.9);
});
