import { expect, test } from '@jest/globals';
import { plangate } from '../support/cli.js';
import { folder, put, read } from '../support/folders.js';
import { SALES, through } from '../support/plans.js';
import { apart } from '../support/running.js';

const TEMPLATE = `"""Adds tax."""
import polars as pl
from support.errors import PipelineError

def settle() -> None: ...

NOTE = """
def this_is_text(): ...
"""


def add_tax(table: pl.LazyFrame, *, column: str, percent: int = 20) -> pl.DataFrame:
    if percent > 100:
        raise PipelineError(f"{percent}% is no tax rate." + NOTE[:0])
    return table.with_columns(gross=pl.col(column).cast(pl.Int32) * (100 + percent) // 100).collect()
`;
const DECLARATION = `summary: Adds tax to an amount.
input: DataFrame
output: DataFrame
required: [column]
parameters:
  column: { role: column }
  percent: { type: integer, minimum: 0 }
adds: { gross: int }
`;
const files = (params: object = { column: 'amount' }) => ({
  'plangate.json': { allow: ['code'] },
  'registry/AddTax.yaml': DECLARATION,
  'templates/add_tax.py': TEMPLATE,
  'plan.json': through({ AddTax: params }),
  'in.csv': SALES,
});

test('an own node is listed, checked and run like any other', async () => {
  const root = folder(files());
  expect((await plangate(root, ['nodes'])).stdout).toMatch(/AddTax +Adds tax to an amount. \(your own\)/);
  expect(apart(await plangate(root, ['run', 'plan.json']))).toMatchObject({ stdout: '', stderr: '' });
  expect(read(root, 'out.csv')).toContain('1,north,120,144\n');
});

test.each(['', '.collect()'])('the left join%s of an own node keeps the order of the rows', async (ending) => {
  const rates = 'pl.LazyFrame({"amount": range(5000, 0, -1), "gross": range(5000)})';
  const amounts = Array.from({ length: 300 }, (_, index) => ((index * 37) % 300) + 1);
  const root = folder({
    ...files(),
    'templates/add_tax.py': `import polars as pl\n\ndef add_tax(table, *, column):\n    return table.join(${rates}, on=column, how="left")${ending}\n`,
    'in.csv': `amount\n${amounts.join('\n')}\n`,
  });
  expect(apart(await plangate(root, ['run', 'plan.json']))).toMatchObject({ stdout: '', stderr: '' });
  expect(read(root, 'out.csv')).toBe(`amount,gross\n${amounts.map((one) => `${one},${5000 - one}\n`).join('')}`);
});

test.each<[string, object]>([
  ['EFFECT_NOT_ALLOWED', { 'plangate.json': {} }],
  ["Did you mean 'percent'", files({ column: 'amount', percnt: 5 })],
  ["Error in step 'n2' (in.csv): 500% is no tax rate.", files({ column: 'amount', percent: 500 })],
  ['registry/AddTax.yaml:3:', { 'registry/AddTax.yaml': DECLARATION.replace('output: DataFrame', 'output: Table') }],
  ['needs both', { 'templates/add_tax.py': null }],
  ["does not define 'add_tax'", { 'templates/add_tax.py': TEMPLATE.replace('def add_tax', 'def tax') }],
  ['templates/add_tax.py imports * from math', { 'templates/add_tax.py': `${TEMPLATE}\nfrom math import *\n` }],
])('says "%s"', async (words, changes) => {
  const root = folder(files());
  put(root, changes as any);
  expect(await plangate(root, ['run', 'plan.json'])).toMatchObject({
    exitCode: 1,
    all: expect.stringContaining(words),
  });
});
