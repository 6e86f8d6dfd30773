import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { compile } from '../src/compile/compile.js';
import { Linker, Uses } from '../src/compile/link/linker.js';
import { readOutline } from '../src/compile/link/outline.js';
import { printImports } from '../src/compile/link/print-imports.js';
import { parsePlan } from '../src/parse/parse-plan.js';
import { ENGINES } from '../src/plan/plan.js';
import { PERMISSIONS } from '../src/registry/declaration.js';
import { readNode } from '../src/registry/read-declaration.js';
import { execute } from '../src/run/execute.js';
import { validate } from '../src/validate/validate.js';
import { listing, ROOT } from './support/folders.js';
import { chain, READ, registry, sourceOf } from './support/plans.js';
import { fixture, runner } from './support/running.js';

test.each(ENGINES)('all templates for %s fit in one namespace, and lose nothing in the cutting', (engine) => {
  const linker = new Linker(registry, new Map(), engine);
  const isLinked = (name: string) => name.endsWith('.py') && name.startsWith('spark/') === (engine === 'spark');
  for (const file of listing(`${ROOT}/templates`).filter(isLinked)) {
    const module = file.slice(0, -3).replaceAll('/', '.');
    const code = registry.template(module)!;
    const { definitions } = registry.outline(module)!;
    expect(definitions.filter(({ binds }) => binds.length === 0 || /^Own[A-Z]/.test(binds[0]))).toEqual([]);
    definitions.forEach(({ binds }) => linker.use(module, binds[0]));
    expect(definitions.map(({ from, to }) => code.slice(from, to)).join('')).toBe(
      code.slice(definitions[0].from).trimEnd(),
    );
  }
  expect(linker.problems).toEqual([]);
});

test('each definition that is cut from a template is one whole statement to Python', async () => {
  const modules = listing(`${ROOT}/templates`).filter((name) => name.endsWith('.py'));
  const cuts = modules.flatMap((file) => {
    const module = file.slice(0, -3).replaceAll('/', '.');
    return registry.outline(module)!.definitions.map(({ from, to }) => registry.template(module)!.slice(from, to));
  });
  const count = 'import ast, json, sys; print({len(ast.parse(cut).body) for cut in json.load(sys.stdin)})';
  expect((await execa('python3', ['-c', count], { input: JSON.stringify(cuts) })).stdout).toBe('{1}');
});

test('a name from a module that is no template is imported', () => {
  const uses = new Uses(new Map());
  expect(uses.use('decimal', 'Decimal')).toBe('Decimal');
  const { imports, definitions, problems } = uses.link(registry);
  expect(printImports(imports, () => false)).toMatch(/\nfrom decimal import Decimal$/);
  expect([definitions, problems]).toEqual([[], []]);
});

test.each([
  ['def f():\n    """a"""\n    return "b"  # c', ''],
  [`x = f"{a!r:>{b}} c {{d}} {e['k']} {g=}"`, 'a b e g'],
  ['def f(a, b=c, *d, e: g = h, **i) -> j:\n    return a, b, d, e, i', 'c g h j'],
  ['def f(a=a): ...', 'a'],
  ['x = t"{a} t" + Rt\'{b:{c}}\'', 'a b c'],
  ['type A = list[b]', 'b list'],
  ['def f():\n    raise lazy from a', 'a lazy'],
  ['x = a.b(c=d)', 'a d'],
  ['x = [a for a, (b, c) in d if b for e in c if e > g]', 'd g'],
  ['x = f(a for a in a)', 'a f'],
  ['x = lambda a, b=c: a + b + d', 'c d'],
  ['def f():\n    a, [b, *c] = d[e] = g\n    return a, b, c', 'd e g'],
  ['def f():\n    for a in b:\n        with c as d:\n            yield\n    return a in d', 'b c'],
  ['def f():\n    try:\n        import a.b\n    except c as d:\n        return a, d', 'c'],
  ['def f():\n    [(a := b) for b in c]\n    return a, b', 'b c'],
  ['def f(a):\n    def g():\n        global a\n        a += b', 'a b'],
  ['def f(a):\n    def g():\n        return a, g', ''],
  ['@a.b(c)\nclass K(d):\n    e = 1\n    def f(self):\n        return e', 'a c d e'],
  ['def f(a):\n    match a:\n        case b(c=d) | [d] as e:\n            return d, e', 'b'],
])('%j reads the globals [%s]', (code, names) =>
  expect(readOutline(code).definitions.map(({ reads }) => [...reads].sort().join(' '))).toEqual([names]),
);

describe('an own node', () => {
  /** A plan that reads in.csv and passes it through the nodes, given by their templates. */
  function compiled(templates: Record<string, string>, declared: object = {}, header: object = {}) {
    const file = { summary: '', input: 'DataFrame', output: 'DataFrame', ...declared } as const;
    const node = (name: string) =>
      name in templates ? readNode(name, file, { code: templates[name], isUntrusted: false }) : registry.node(name);
    const names = Object.keys(templates);
    const rules = { registry: { ...registry, names: [...registry.names, ...names], node }, allow: PERMISSIONS };
    const source = sourceOf({ ...chain(READ, ...names.map((name) => ({ [name]: {} }))), ...header });
    const plan = validate(source, parsePlan(source), rules).checked!;
    return { plan, ...compile('test', plan, rules.registry) };
  }

  async function output(...args: Parameters<typeof compiled>) {
    const { plan, program, problems } = compiled(...args);
    expect(problems).toEqual([]);
    const run = await execute(runner, { plan, program: program! }, fixture({ 'in.csv': 'a;b\n1;2\n' }));
    return typeof run === 'string' ? run : run.stdout + run.stderr;
  }

  const adding = (name: string, value: string) =>
    `\nimport polars\ndef ${name}(table):\n    return table.with_columns(${name}=polars.lit(str(${value})))\n`;

  test("shares no name with the program, Python's built-ins, a step or another node", async () => {
    const clashing = (value: string) =>
      `DELIMITERS, pl = "${value}", 0\nRUN = main = pipeline = len = n1 = app = None\ndef settle(): return DELIMITERS`;
    const nodes = { Step: clashing('x') + adding('step', 'settle()'), Run: clashing('y') + adding('run', 'settle()') };
    expect(await output(nodes)).toBe('a,b,step,run\n1,2,x,y\n');
  });

  test.each([
    ['an import used only in an f-string', 'import math', `f"{math.floor(2.5):{'0'}>{2}}x"`, '02x'],
    [
      'global',
      'N: int = 1\nM: int\nif N: K: int\ndef bump():\n    global N, M\n    N += 1\n    M = 5\nbump()',
      'N * M',
      '10',
    ],
    ['a dotted import', 'import os.path, xml.sax.saxutils', 'xml.sax.saxutils.escape(os.path.basename("a/<"))', '&lt;'],
    ['a fallback import', 'try:\n    import absent as j\nexcept ImportError:\n    import json as j', 'j.dumps(1)', '1'],
    ['a future import', '"""Doc."""\nfrom __future__ import annotations, division', '__doc__', 'Doc.'],
    ['text over lines', 'T = """a\n b\n"""\nU = f"""{1}\nc"""', '(T + U).replace("\\n", "|")', 'a| b|1|c'],
    ['tabs and a bare yield', 'def g():\n\tif 1:\n\t\tyield\n# note\nV = list(g())', 'globals()["V"]', '[None]'],
    [
      'type parameters',
      'class Box[T: int = bool, **P = ...]:\n    v: T\ndef first[T = int](x: list[T]) -> T:\n    y: T = x[0]\n    return y\nV: int = first([7])',
      '(V, len(Box.__type_params__), "y" in globals())',
      '"(7, 2, False)"',
    ],
    ['a type statement', 'type A[T = int] = list[T]\ntype B = A[str]', 'globals()["B"].__value__.__value__', 'list[T]'],
    [
      't-strings',
      'N = 2\nT = t"""a\n{N}\nb"""\nU: object = rt"{N!r:>{N}}\\d"',
      '"".join(T.strings + U.strings).replace("\\n", "|")',
      'a||b\\d',
    ],
    [
      'exceptions without brackets',
      'import json\ntry:\n    int("x")\nexcept KeyError, json.JSONDecodeError, ValueError:\n    V = 1',
      'globals()["V"]',
      '1',
    ],
    [
      'lazy imports',
      'lazy import absent, json as j\nlazy from math import (\n    floor,  # "why"\n)\nlazy from support.errors import PipelineError',
      'j.dumps(floor(2.5)) + PipelineError.__name__',
      '2PipelineError',
    ],
    [
      'unpacking in comprehensions',
      'L = [[1], [2]]\nA = [*a for a in L]\nB = sum(*a for a in L)\nC: dict = {**d for d in [{1: 2}]}',
      'sum(A) + globals()["B"] + C[1]',
      '8',
    ],
    ['a script block', 'V = 1\nif __name__ == "__main__":\n    V = 2', 'V', '1'],
    [
      'a dataclass that is pickled',
      'import pickle\nfrom dataclasses import dataclass\nfrom typing import ClassVar\n@dataclass\nclass Run:\n    k: ClassVar[int] = 1\n    n: int',
      'pickle.loads(pickle.dumps(Run(3)))',
      'Run(n=3)',
    ],
    [
      'support imports, renamed or in a function',
      'from support.errors import (\n    PipelineError as E,  # why\n)\ndef g():\n    from support.web import outside\n    return outside',
      'E.__name__ + g().__name__',
      'PipelineErroroutside',
    ],
  ])('may have %s', async (_, code, value, result) =>
    expect(await output({ Mine: code + adding('mine', value) })).toBe(`a,b,mine\n1,2,${result}\n`),
  );

  test('is open to glue code', async () =>
    expect(await output({ Mine: `V = 41${adding('mine', '1')}` }, {}, { glue_code: 'print(OwnMine.V + 1)' })).toMatch(
      /^42\n/,
    ));

  test.each([
    ['from math import *', 'imports * from math'],
    ['from . import helper', 'relative import'],
    ['import support.errors', 'cannot import support.errors'],
    ['from support.absent import x', 'cannot import support.absent'],
    ['from support.errors import absent', "support.errors does not define 'absent'"],
  ])('is refused for %s', (code, words) =>
    expect(compiled({ Mine: code + adding('mine', '1') }).problems).toEqual([expect.stringContaining(words)]),
  );

  test.each([
    ['from support.web import escaped  # not outside', /would really go out/],
    ['"""\nfrom support.web import outside\n"""', /would really go out/],
    ['from support.web import \\\n    outside as ask', /^a,b,mine/],
  ])('that goes out must import `outside`: %j', async (code, result) =>
    expect(await output({ Mine: code + adding('mine', '1') }, { effect: 'network' })).toMatch(result),
  );
});
