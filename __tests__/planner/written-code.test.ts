import { chmodSync, existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { plangate, plangateJson } from '../support/cli.js';
import { folder, listing, put, read } from '../support/folders.js';
import { commit, git } from '../support/git.js';
import { loopback } from '../support/loopback.js';
import { modelServer } from '../support/model-server.js';
import { withProgram } from '../support/programs.js';

const FILES = {
  'plangate.json': { allow: ['code'] },
  'plans/roman/task.md': 'Write each n in Roman numerals.',
  'plans/roman/fixtures/basic/in.csv': 'n\n2\n3\n',
  'plans/roman/fixtures/basic/expected/out.csv': 'n,roman\n2,II\n3,III\n',
};
const plan = (step: object) => ({
  steps: [{ node: 'CSVParser', file_path: 'in.csv' }, step, { node: 'CSVExporter', output_path: 'out.csv' }],
});
const code = (body: string) =>
  `\`\`\`python\ndef to_roman_rows(rows):\n    out = []\n    for row in rows:\n        ${body}\n        out.append(row | {"roman": roman})\n    return out\n\`\`\``;
const UNTIL_THE_CODE = [
  plan({ node: 'Missing', does: 'Roman numerals' }),
  { name: 'ToRoman', does: 'Adds roman, from n.' },
  plan({ node: 'ToRoman' }),
  '1. Repeat I.',
  { values: [{ name: 'roman', value: "'II'" }], result: { rows: 2, columns: ['n', 'roman'] } },
  { objection: '', correct: true },
];

test('without a sandbox, no code is asked for, and the message says how to get one', async () => {
  const [root, tools] = [folder(FILES), folder({ bwrap: '#!/bin/sh\nexit 1\n' })];
  chmodSync(`${tools}/bwrap`, 0o755);
  const model = await modelServer(...UNTIL_THE_CODE);
  const { stdout } = await plangate(root, ['build'], { ...model.env, PATH: `${tools}:${process.env.PATH}` });
  expect([model.requests.length, stdout]).toEqual([
    1,
    expect.stringMatching(/apt-get install bubblewrap.*hosted Ubuntu/),
  ]);
});

withProgram('bwrap')('in the sandbox', () => {
  test('a missing node is written, repaired from its variables, and trusted once it is committed', async () => {
    const root = folder(FILES);
    const model = await modelServer(
      ...UNTIL_THE_CODE,
      code('roman = "X" * row["n"]'),
      'It repeats X.',
      code('roman = "I" * row["n"]'),
    );
    const { pipelines, notices } = await plangateJson(root, ['build'], model.env);
    expect([pipelines[0].planning.stage, notices]).toEqual(['new node', ["A model wrote the code of 'ToRoman'."]]);
    expect(model.requests[7].body.messages.at(-1).content).toContain("at roman: it should be 'II', and is 'XXX'");
    expect(read(root, 'registry/ToRoman.yaml')).toContain('written_by: gpt-6-luna');
    expect((await plangate(root, ['check'])).exitCode).toBe(0);

    put(root, { 'in.csv': 'n\n1\n' });
    expect(await plangate(root, ['run', 'plans/roman'])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('merge it into the main branch first'),
    });
    git(root, 'init', '-q');
    commit(root);
    await plangate(root, ['run', 'plans/roman']);
    expect(read(root, 'out.csv')).toBe('n,roman\n1,I\n');
  });

  test('the plan around the node is repaired before any code is asked for', async () => {
    const [missing, naming, good, ...outline] = UNTIL_THE_CODE;
    const unread = { steps: plan({ node: 'ToRoman' }).steps.slice(1) };
    const model = await modelServer(missing, naming, unread, good, ...outline, code('roman = "I" * row["n"]'));
    const { exitCode } = await plangate(folder(FILES), ['build'], model.env);
    expect([exitCode, model.requests[3].body.messages.at(-1).content]).toEqual([
      0,
      expect.stringContaining("'to_roman' (ToRoman) takes 1 input"),
    ]);
  });

  test('no node is written when the plan passes without it', async () => {
    const root = folder(FILES);
    const calculated = plan({ node: 'ColumnCalculator', columns: { roman: "if(n == 2, 'II', 'III')" } });
    const model = await modelServer(...UNTIL_THE_CODE.slice(0, 2), calculated);
    const { exitCode } = await plangate(root, ['build'], model.env);
    expect([exitCode, model.requests.length, existsSync(`${root}/registry`)]).toEqual([0, 3, false]);
  });

  test('the code has no network and no secret, and writes only in its folder', async () => {
    const root = folder({ ...FILES, '.env': 'TOKEN=1' });
    let visits = 0;
    const url = await loopback(() => ((visits += 1), { body: 'hello' }));
    const tries = [
      `open("${root}/.env").read()`,
      `open("${root}/left", "w")`,
      'open("/tmp/left", "w")',
      `__import__("urllib.request").request.urlopen("${url}")`,
      'os.environ["OPENAI_API_KEY"]',
      'open("mine", "w")',
    ];
    const probe = `import os\ndef works(attempt):\n    try:\n        attempt()\n    except (OSError, KeyError):\n        return "no"\n    return "yes"\n\ndef to_roman_rows(rows):\n    raise ValueError("tried: " + " ".join(map(works, [${tries.map((one) => `lambda: ${one}`)}])))`;
    const { stdout } = await plangate(root, ['build'], (await modelServer(...UNTIL_THE_CODE, probe)).env);
    expect(stdout).toContain('tried: no no no no no yes');
    expect([visits, existsSync(`${root}/left`), listing(root).length]).toEqual([0, false, 5]);
  });

  test('bench scores functions on hidden tests, which no prompt has', async () => {
    const task = {
      task_id: 't/0',
      prompt: 'def double(n):\n    """Twice n."""\n',
      entry_point: 'double',
      given_tests: ['assert double(2) == 4'],
      test: 'def check(f):\n    assert f(31337) == 62674\n',
    };
    const root = folder({ 'tasks.jsonl': JSON.stringify(task) });
    const body = (result: string) => `def double(n):\n    twice = ${result}\n    return twice`;
    const model = await modelServer(
      body('n * n'),
      '1. Add.',
      { values: [{ name: 'twice', value: 4 }], result: 4 },
      { correct: true },
      body('n + 1'),
      'Wrong.',
      body('n + n'),
    );
    const { rates } = await plangateJson(
      root,
      ['bench', 'tasks.jsonl', '--mode', 'direct', 'lpw', '--jobs', '1'],
      model.env,
    );
    expect(rates.map(({ passed }: any) => passed)).toEqual([0, 1]);
    expect(model.requests[5].body.messages.at(-1).content).toContain('at twice: it should be 4, and is 3');
    expect(JSON.stringify(model.requests)).not.toContain('31337');
  });

  test('bench runs a free-form script', async () => {
    const task = (task_id: string) => ({
      task_id,
      description: 'Write out.csv.',
      success_criteria: [{ type: 'file_has_column', path: 'out.csv', column: 'a' }],
    });
    const model = await modelServer(
      '```python\nimport os, pandas as pd\npd.DataFrame({"a": [1]}).to_csv(os.path.dirname(__file__) + "/out.csv")\n```',
      'import missing',
    );
    const { results } = await plangateJson(
      folder({ 'tasks.json': [task('one'), task('two')] }),
      ['bench', 'tasks.json', '--mode', 'freeform', '--jobs', '1'],
      model.env,
    );
    expect(results).toMatchObject([
      { passed: true },
      { passed: false, note: expect.stringContaining("No module named 'missing'") },
    ]);
  });
});
