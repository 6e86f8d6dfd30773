import { isDeepStrictEqual } from 'node:util';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { FUNCTIONS } from '../../src/functions/functions.js';
import { prepare } from '../../src/prepare/prepare.js';
import { PERMISSIONS } from '../../src/registry/declaration.js';
import { execute, type Execution } from '../../src/run/execute.js';
import { filesOf, planOf, trials } from '../differential/generate.js';
import { mispredictions, mutate } from '../support/mutants.js';
import { chain, type Chain, READ, registry, sourceOf, through, validated, WRITE } from '../support/plans.js';
import { fixture, runner } from '../support/running.js';

/** Holds a plan's shapes to its run. Gives how many types were compared, and those that were not: `mispredictions` lets them pass. */
async function holdsToTrace(plan: object, files: Record<string, string>) {
  const given = fixture(files);
  const { diagnostics, shapes, runnable } = await prepare(
    'test',
    sourceOf(plan),
    { registry, allow: PERMISSIONS },
    { runner, inputs: [given], purpose: 'draft' },
  );
  expect(diagnostics.filter(({ severity, code }) => severity === 'error' || code === 'TYPE_UNSETTLED')).toEqual([]);
  const { steps, exitCode, stderr } = (await execute(runner, runnable!, given, { skipsCounts: true })) as Execution;
  expect(mispredictions(shapes, steps)).toEqual([]);
  const types = steps.flatMap(({ id, columns = [] }) =>
    columns.map(({ name, type }) => ({ name, real: type, predicted: shapes.get(id)?.columns.get(name)?.type })),
  );
  const open = types.filter(({ real, predicted }) => real !== predicted);
  return {
    failure: exitCode === 0 ? '' : stderr,
    last: steps.findLast(({ columns }) => columns)?.columns ?? [],
    compared: types.length - open.length,
    open: open.map(({ name, real, predicted }) => `${name}: ${predicted} for ${real}`),
  };
}

test('a prediction with a wrong name, place or type is found', () => {
  const shapes = new Map([
    [
      's',
      {
        columns: new Map([
          ['a', { type: 'int' }],
          ['b', { type: 'str' }],
        ] as const),
      },
    ],
  ]);
  const against = (types: Record<string, string>) =>
    mispredictions(
      shapes as any,
      [{ id: 's', columns: Object.entries(types).map(([name, type]) => ({ name, type })) }] as any,
    );
  expect(against({ a: 'int', b: 'str' })).toEqual([]);
  expect(against({ a: 'float', b: 'str' })).toEqual(['s: a is float, not int']);
  expect(against({ b: 'str', a: 'int' })).toEqual(['s: a,b for b,a']);
  expect(against({ a: 'int' })).toEqual(['s: a,b for a']);
  expect(against({ a: 'int', b: 'str', c: 'int' })).toEqual(['s: a,b for a,b,c']);
});

const EXAMPLES = registry.names
  .filter((name) => !name.startsWith('MySQL')) // Their examples are run with the other tests that need a server.
  .map((name) => registry.node(name)!.example!)
  .map(({ steps, files = {} }) => ({ steps: steps.filter((step) => !isDeepStrictEqual(step, WRITE)), files }))
  .map(({ steps, files }) => ({ plan: chain(...(steps as Chain), WRITE), files }))
  .filter(({ plan }) => !validated(plan).diagnostics.some(({ code }) => code === 'TYPE_MISMATCH'));

test("the predicted columns of each node's example are those of its real trace", async () => {
  const runs = await Promise.all(EXAMPLES.map(({ plan, files }) => holdsToTrace(plan, files)));
  const nodesOf = (index: number) => EXAMPLES[index].plan.nodes.map(({ type }) => type);
  // These need a server or a model, or give no table.
  const absent = registry.names.filter((name) => !runs.some((_, index) => nodesOf(index).includes(name)));
  expect(absent.join(' ')).toBe(
    'AgentSolve ExecCode FetchPage LLMExtract LLMSummarize MySQLConnector MySQLReader Respond WebSearch',
  );
  expect(runs.flatMap(({ failure }, index) => (failure ? [nodesOf(index)[1]] : []))).toEqual(['DataAssertion']);
  // Only a run shows the columns of these, and those of a file that the plan itself has written.
  const isOpen = (index: number) => /APIReader|Postgres|Pivot|File|Exporter.*Parser/.test(nodesOf(index).join());
  const settled = runs.filter((_, index) => !isOpen(index));
  expect(settled.length).toBeGreaterThanOrEqual(25);
  expect(settled.filter(({ compared, open }) => compared === 0 || open.length > 0)).toEqual([]);
});

test("every function's predicted type is that of its real trace", async () => {
  const formulas = (inGroups: boolean) =>
    Object.fromEntries(
      [...FUNCTIONS.values()]
        .filter(({ scope }) => !inGroups || scope === 'aggregate')
        .map(({ name, example }) => [`y_${name}`, example[0]]),
    );
  const run = await holdsToTrace(
    through(
      { ColumnCalculator: { columns: formulas(false) } },
      { Aggregator: { group_by: [], aggregates: formulas(true) } },
    ),
    { 'in.csv': 'x\n10\n30\n' },
  );
  expect(run).toMatchObject({ failure: '', open: [] });
  expect(run.compared).toBeGreaterThan(FUNCTIONS.size);
});

test('random plans on random tables have the predicted columns and types', async () => {
  const chosen = await fc.sample(trials, { seed: 7, numRuns: 25 });
  const runs = await Promise.all(chosen.map((trial) => holdsToTrace(planOf(trial), filesOf(trial.tables))));
  const total = (count: (run: (typeof runs)[number]) => number) => runs.reduce((sum, run) => sum + count(run), 0);
  // A plan may stop on its data, and a Pivot's columns are not known before the run.
  expect(total(({ failure }) => Number(!failure))).toBeGreaterThanOrEqual(20);
  expect(total(({ compared }) => compared)).toBeGreaterThanOrEqual(800);
  expect(total(({ open }) => open.length)).toBeLessThanOrEqual(20);
});

test('a random formula is refused first if its types fail in the run, and otherwise has the predicted type', async () => {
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
  const types = { i: 'int', f: 'float', d: 'decimal(2)', s: 'str', b: 'bool', t: 'date' };
  const planWith = (formulas: string[]) =>
    chain(
      { CSVParser: { ...READ.CSVParser, columns: types } },
      { ColumnCalculator: { columns: Object.fromEntries(formulas.map((one, index) => [`y${index}`, one])) } },
    );
  // Each is judged with no data, so no run can have told its type.
  const formulas = [
    ...new Set(await fc.sample(formula, { seed: 11, numRuns: Number(process.env.PROPERTY_RUNS ?? 400) })),
  ];
  const verdicts = Map.groupBy(
    formulas,
    (one) => validated(planWith([one])).diagnostics.find(({ severity }) => severity === 'error')?.code,
  );
  const accepted = verdicts.get(undefined)!;
  expect(new Set(verdicts.keys())).toEqual(new Set([undefined, 'WRONG_TYPE']));
  expect(accepted.length).toBeGreaterThanOrEqual(100);
  expect(verdicts.get('WRONG_TYPE')!.length).toBeGreaterThanOrEqual(100);

  // They share one run, but for those that a value may stop: a computed divisor may be 0.
  const mayStop = (one: string) => /[/%] [\w-]*\(/.test(one);
  for (const batch of [accepted.filter((one) => !mayStop(one)), ...accepted.filter(mayStop).map((one) => [one])]) {
    const { failure, last } = await holdsToTrace(planWith(batch), files);
    expect(batch.some(mayStop) ? failure.replace(/.*which is a divisor.*\n/, '') : failure).toBe('');
    const { columns } = validated(planWith(batch)).shapes.get('n2')!;
    expect(batch.map((one, index) => `${one}: ${last.find(({ name }) => name === `y${index}`)?.type}`)).toEqual(
      batch.map((one, index) => `${one}: ${columns.get(`y${index}`)!.type}`),
    );
  }
});

test("the nodes' examples, once broken, are refused before they run", async () => {
  const { refused, graph, missed, harmless, mispredicted } = await mutate(
    EXAMPLES.filter(({ plan }) => !/Postgres|LLM|File|Assertion|Exporter.*Parser/.test(JSON.stringify(plan.nodes))),
  );
  expect(mispredicted).toEqual([]);
  expect(Math.min(graph, refused, harmless)).toBeGreaterThanOrEqual(30);
  // A broken graph is easy to refuse, so it does not count. What is missed is a cast that fails on a value.
  expect(refused / (refused + missed.length)).toBeGreaterThanOrEqual(0.95);
  expect(missed.filter((one) => !one.startsWith('wrong cast'))).toEqual([]);
});
