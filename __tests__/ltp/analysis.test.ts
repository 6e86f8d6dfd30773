import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { compile } from '../../src/compile/compile.js';
import { parsePlan } from '../../src/parse/parse-plan.js';
import { printLtp } from '../../src/plan/print-ltp.js';
import { PERMISSIONS } from '../../src/registry/declaration.js';
import { renderDiagnostics } from '../../src/report/terminal.js';
import { eachMutant } from '../../src/strength/mutants.js';
import { read, ROOT } from '../support/folders.js';
import { sameInLtp } from '../support/ltp.js';
import { chain, type Chain, READ, registry, sourceOf, validated, where } from '../support/plans.js';
import { prepared } from '../support/running.js';

const checked = (text: string) => validated(text, 'plan.ltp', undefined, PERMISSIONS);
const EXAMPLE = read(ROOT, 'plans/ticket-triage/plan.ltp');

describe('each rule of the analysis', () => {
  test.each([
    ['UNKNOWN_VARIABLE', 'S1: @READ_FILE ("a.txt") > $text\nS2: @RESPOND ("It says $txet")'],
    ['UNSET_VARIABLE', 'S1: @READ_FILE ("a.txt") > $text ON_FAIL GOTO S2\nS2: @RESPOND ($text)'],
    ['UNREACHABLE_STEP', 'S1: TERMINATE ("no")\nS2: @RESPOND ("a")\nS3: @RESPOND ("b")'],
    ['CIRCULAR_GOTO', 'S1: @RESPOND ("a")\nS2: @RESPOND ("b") ON_FAIL GOTO S1'],
    ['DUPLICATE_ID', 'S1: @RESPOND ("a")\nS1: @RESPOND ("b")'],
    ['FLOW_INVALID', 'S1: @RESPOND ("a") ON_FAIL @RETRY(1000) GOTO S9'],
    ['TYPE_MISMATCH', 'S1: @READ_FILE ("a.txt") > $text\nS2: @DATA_SORTER ($text, by="a")'],
    [
      'WRONG_TYPE',
      'S1: @READ_FILE ("a.txt") > $text\nS2: ?FOREACH ($x IN $text) THEN @RESPOND ($text.name)\nS3: ?IF ($text) THEN TERMINATE',
    ],
    [
      'PARALLEL_CLASH',
      'S1: @PARALLEL {\n  A: @READ_FILE ("a.txt") > $x\n  B: @READ_FILE ("b.txt") > $x\n}\nS2: @RESPOND ($x)',
    ],
    ['PATH_CLASH', 'S1: ?FOREACH ($x IN [1, 2]) THEN @WRITE_FILE ("a.txt", $x)'],
    [
      'INVALID_PARAM',
      'S1: @READ_FILE ("a.txt") > $host\nS2: @FETCH_PAGE ("https://example.com$host") > $page\nS3: @RESPOND ($page)',
    ],
    ['NODE_NOT_FOUND', 'S1: @CSV_PARSR ("a.csv")'],
    ['SYNTAX_ERROR', 'S1: @RESPOND ("a") > result'],
    ['LIMIT_EXCEEDED', `S1: ${'?IF (true) THEN '.repeat(20_000)}TERMINATE`],
  ])('%s', (code, text) => {
    const { diagnostics } = checked(text);
    expect([...new Set(diagnostics.map((one) => one.code))]).toEqual([code]);
    expect(renderDiagnostics(diagnostics, sourceOf(text))).toMatchSnapshot();
  });

  test('each effect needs its permission', () => {
    const text =
      'S1: fetch "https://example.com/" > $a\nS2: @AGENT_SOLVE ($a, tools=["web_search"]) > $b\nS3: exec "$b"';
    expect(validated(text).diagnostics.map(({ message }) => /needs '(\w+)'/.exec(message)![1])).toEqual([
      'network',
      'network',
      'model',
      'code',
    ]);
  });

  test('a table that comes by two paths has the columns of both', async () => {
    const text = (column: string) =>
      `S1: ?IF (true) THEN @CSV_PARSER ("a.csv") > $t ELSE @CSV_PARSER ("b.csv") > $t\nS2: @DATA_SORTER ($t, by="${column}")`;
    const files = [{ 'a.csv': 'id,extra\n1,2\n', 'b.csv': 'id\n1\n' }];
    expect((await prepared(text('id'), files)).diagnostics).toEqual([]);
    expect((await prepared(text('extra'), files)).diagnostics).toMatchObject([
      { code: 'UNKNOWN_COLUMN', hint: expect.stringContaining('some of the paths') },
    ]);
  });
});

describe('printing as LTP and parsing back', () => {
  test.each(registry.names)('keeps the example of %s, and its program', (name) =>
    sameInLtp(chain(...(registry.node(name)!.example!.steps as Chain))),
  );

  test('keeps odd ids, variables and text', () => {
    const plan = {
      variables: { least: { type: 'int', default: 1 } },
      ...chain(READ, where('`it\'s "$x"\\` > $least'), { CSVExporter: { output_path: 'a$b ${least}.csv' } }),
    };
    sameInLtp(JSON.parse(JSON.stringify(plan).replaceAll('"n2"', '"my step.1"')));
  });

  test('keeps control flow', () => {
    const printed = printLtp(parsePlan(sourceOf(EXAMPLE)).plan!);
    expect(compile('x', checked(printed).checked!, registry).program!.app).toBe(
      compile('x', checked(EXAMPLE).checked!, registry).program!.app,
    );
  });
});

test('any text gives diagnostics, or a plan that compiles', () => {
  const value = fc.constantFrom('$a', '$b', '$a.x[0]', '"$b"', '1', '[1]', '{k: $a}', '"a.csv"', 'true');
  const jump = fc.constantFrom('GOTO S0', 'GOTO S2', 'GOTO S3', 'TERMINATE ($a)', 'RE-PLAN');
  const call = fc
    .tuple(
      fc.constantFrom(
        '@RESPOND',
        '@READ_FILE',
        '@CSV_PARSER',
        '@LOGGER',
        '@TO_TABLE',
        '@DATA_DEDUPLICATOR',
        '@EXEC_CODE',
        '@LLM_SUMMARIZE',
      ),
      value,
      fc.constantFrom('', '> $a', '> $b', '> $a:json', '> $b:table'),
      fc.oneof(
        fc.constantFrom('', '', 'ON_FAIL @RETRY(1)'),
        jump.map((to) => `ON_FAIL ${to}`),
      ),
    )
    .map(([operation, argument, ...rest]) => `${operation} (${argument}) ${rest.join(' ')}`);
  const action = fc.oneof(
    { weight: 4, arbitrary: call },
    jump,
    fc
      .tuple(value, value, call, jump)
      .map(([a, b, then, otherwise]) => `?IF (${a} == ${b}) THEN ${then} ELSE ${otherwise}`),
    fc.tuple(value, call).map(([over, body]) => `?FOREACH ($b IN ${over}) THEN ${body}`),
    fc.tuple(call, call).map(([a, b]) => `@PARALLEL { A: ${a} B: ${b} }`),
  );
  const wellFormed = fc
    .array(action, { minLength: 1, maxLength: 4 })
    .map((all) => all.map((one, index) => `S${index}: ${one}`).join('\n'));
  const damaged = fc
    .tuple(fc.nat(EXAMPLE.length), fc.nat(20), fc.string({ maxLength: 3 }))
    .map(([at, cut, put]) => EXAMPLE.slice(0, at) + put + EXAMPLE.slice(at + cut));
  return fc.assert(
    fc.property(fc.oneof(wellFormed, damaged), (text) => {
      const { checked: plan, diagnostics } = checked(text);
      expect(plan ? compile('x', plan, registry).program!.statements[1] : diagnostics[0].message).not.toContain(
        'undefined',
      );
    }),
    { seed: 9, numRuns: Number(process.env.PROPERTY_RUNS ?? 2000) },
  );
});

describe('a ?FOREACH block', () => {
  const loop = (body: string, after = '') =>
    `S1: @READ_FILE ("a.json") > $all:list\nS2: ?FOREACH ($x IN $all) THEN {\n${body}\n}\n${after}`;
  const TEXT = 'a: @READ_FILE ("${x}.txt") > $text\n';

  test.each([
    [loop(`${TEXT}b: @WRITE_FILE ("o/$x", $text)`, 'S3: @RESPOND ($text)'), "'text' is not set"],
    [loop(`${TEXT}b: @WRITE_FILE ("same.txt", $text)`), 'would overwrite the one before'],
    [loop('a: @WRITE_FILE ("same.txt", $x)\nb: @RESPOND ($x)'), 'would overwrite the one before'],
    [loop('a: @READ_FILE ($x) > $all\nb: @RESPOND ($all)'), 'comes from outside'],
    [loop('a: @RESPOND ($x) ON_FAIL GOTO S3', 'S3: @RESPOND ("end")'), 'A GOTO cannot leave'],
    [loop('a: @CSV_EXPORTER ($x, "o/$x")\nb: @RESPOND ($x)'), 'is a plain value'],
    [loop('a: ?FOREACH ($x IN $x) THEN { b: @RESPOND ($x) }'), '$x is set already'],
    [loop(''), 'has no step'],
  ])('%j is refused', (plan, words) =>
    expect(checked(plan).diagnostics.map(({ message }) => message)).toContainEqual(expect.stringContaining(words)),
  );

  test('is printed as it was written, and its conditions are tried', async () => {
    const text = `PLAN_START
S1: ?FOREACH ($n IN [1, 2]) THEN {
  a: ?IF ($n > 1) THEN {
    b: @WRITE_FILE ("b\${n}.txt", $n) > $b
  }
  c: @WRITE_FILE ("c\${n}.txt", $n) > $c
}
PLAN_END
`;
    expect(printLtp(parsePlan({ file: 'plan.ltp', text }).plan!)).toBe(text);
    const mutants = [...eachMutant(await prepared(text, [{}], 'plan.ltp'))];
    expect(mutants.map(({ change }) => change)).toContain('`>` to `>=`');
  });
});
