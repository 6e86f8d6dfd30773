import { parsePlan } from '../../src/parse/parse-plan.js';
import { validate } from '../../src/validate/validate.js';
import { builtinRegistry } from '../../src/workspace/builtin-registry.js';

export const registry = builtinRegistry();
export type Link = Record<string, object>;
export type Chain = readonly (Link | readonly Chain[])[];

/** A plan from `{Node: parameters}` in a row. A list among them holds the chains that feed the next. Ids are n1, n2, ... */
export function chain(...links: Chain) {
  const plan = {
    nodes: [] as { id: string; type: string }[],
    edges: [] as string[][],
    parameters: {} as Record<string, any>,
  };
  const add = (steps: Chain): string[] =>
    steps.reduce<string[]>((before, step) => {
      if (Array.isArray(step)) return step.flatMap(add);
      const [[type, params]] = Object.entries(step);
      const id = `n${plan.nodes.push({ id: `n${plan.nodes.length + 1}`, type })}`;
      plan.edges.push(...before.map((source) => [source, id]));
      plan.parameters[id] = params;
      return [id];
    }, []);
  add(links);
  return plan;
}

export const READ = { CSVParser: { file_path: 'in.csv' } };
export const WRITE = { CSVExporter: { output_path: 'out.csv' } };
export const where = (condition: string) => ({ DataFilter: { condition } });
export const through = (...links: Link[]) => chain(READ, ...links, WRITE);

export function sourceOf(
  plan: object | string,
  file = /^(PLAN_START|S1:)/.test(String(plan)) ? 'plan.ltp' : 'plan.json',
) {
  return { file, text: typeof plan === 'string' ? plan : JSON.stringify(plan, null, 2) };
}

export function validated(plan: object | string, file?: string, samples?: any, allow: readonly any[] = []) {
  const source = sourceOf(plan, file);
  return validate(source, parsePlan(source), { registry, allow }, samples);
}

export const codesOf = (plan: object | string, file?: string) =>
  validated(plan, file).diagnostics.map(({ code }) => code);

export const SALES = 'id,region,amount\n1,north,120\n2,south,80\n3,north,45\n';

/** The files of a small pipeline that passes, but for its artifacts. */
export function pipeline(
  name: string,
  condition = 'amount > 50',
  expected = 'id,region,amount\n1,north,120\n2,south,80\n',
) {
  return {
    [`plans/${name}/plan.json`]: through(where(condition)),
    [`plans/${name}/fixtures/basic/in.csv`]: SALES,
    [`plans/${name}/fixtures/basic/expected/out.csv`]: expected,
  };
}
