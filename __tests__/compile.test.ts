import { describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { compile } from '../src/compile/compile.js';
import { kindOfDifference, stamp } from '../src/compile/provenance.js';
import { chain, READ, registry, through, validated, where } from './support/plans.js';
import { onCsv, printed, runnable } from './support/running.js';

const PLAN = through(where("amount > 50 and region in ['north', 'east']"), {
  DataSorter: { by: 'amount', ascending: false },
});
const programOf = (plan: object | string, file?: string) =>
  compile('sales', validated(plan, file).checked!, registry).program!;

describe('app.py', () => {
  test('opens with the pipeline', () => expect(runnable(PLAN).program.statements[1]).toMatchSnapshot());

  test('is the same for every spelling of a plan', () => {
    const respelt = {
      ...PLAN,
      edges: ['n1 -> n2 -> n3 -> n4'],
      parameters: { ...PLAN.parameters, n3: { ascending: false, by: 'amount' } },
    };
    expect(programOf(stringify(respelt), 'plan.yaml').app).toBe(programOf(PLAN).app);
  });

  test('holds only what the plan uses, verbatim', () => {
    const { app, requirements } = programOf(PLAN);
    expect(app).toContain(/def read_csv_files[^]*(?=def csv_parser)/.exec(registry.template('csv_parser')!)![0]);
    expect(app).not.toMatch(/def glob_matches|def stack/);
    expect(app).not.toMatch(/sqlite|def float_sum|from support/);
    expect(requirements.replace(/ \\\n +--hash=sha256:\w{64}/g, '')).toMatch(
      /^#.*\npolars-runtime-32==[\d.]+\npolars==[\d.]+\n$/,
    );
  });

  test('keeps text as text, and any id as a usable name', async () => {
    const odd = '"""\'\\\n{x}\u202e#';
    const plan = {
      nodes: [
        { id: 'class', type: 'CSVParser' },
        { id: 'step', type: 'DataTransformer' },
        { id: odd, type: 'DataDeduplicator' },
      ],
      edges: [
        [1, 2],
        [2, 3],
      ],
      parameters: { 1: READ.CSVParser, 2: { operations: { rename: { a: odd } } } },
    };
    expect(await printed(plan, { 'in.csv': 'a\n1\n' })).toBe(`"${odd.replaceAll('"', '""')}"\n1\n`);
  });

  test('takes columns whose names look like patterns', async () => {
    expect(
      await onCsv(
        '*,^a$,a\n2,3,4\n1,5,6\n',
        where('`^a$` > 1'),
        { DataSorter: { by: '*' } },
        { ColumnSelector: { columns: ['^a$', '*'] } },
      ),
    ).toBe('^a$,*\n5,1\n3,2\n');
  });

  test('runs a plan of a thousand steps', async () => {
    const steps = Array.from({ length: 1000 }, (_, index) => where(`a != ${index}`));
    expect(await printed(chain(READ, ...steps), { 'in.csv': 'a\n5\n1000\n' })).toBe('a\n1000\n');
  });
});

test('the stamp tells a changed plan from a hand edit and from an upgrade', () => {
  const fresh = programOf(PLAN);
  const [, body, digest] = /^([^]*)# plangate: plan (\w+)/.exec(fresh.app)!;
  const older = `# by an older release\n${body}`;
  expect(kindOfDifference(programOf(through()), fresh.app)).toBe('stale');
  expect(kindOfDifference({ ...fresh, app: fresh.app.replace('50', '51') }, fresh.app)).toBe('edited');
  expect(kindOfDifference({ ...fresh, requirements: 'pandas\n' }, fresh.app)).toBe('edited');
  expect(kindOfDifference({ ...fresh, app: older + stamp(digest, older, fresh.requirements) }, fresh.app)).toBe(
    'outdated',
  );
});
