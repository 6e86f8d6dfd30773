import type { CheckedPlan } from '../plan/checked-plan.js';
import { digest } from '../plan/digest.js';
import { hasControl } from '../plan/flow.js';
import { printLtp } from '../plan/print-ltp.js';
import { jsonOf } from '../plan/tree.js';
import { takesProducer } from '../registry/json-schema.js';

const STAMP = /^# plangate: plan (\w+), file (\w+)\n/m;

/** Of what the user wrote, whatever its syntax and spacing, and of nothing that a release could change. */
export function planDigest(name: string, plan: CheckedPlan): string {
  // A reader's `producer` is for the graph, and changes nothing in the program.
  const own = plan.steps.map((step) => ({
    ...step,
    params: step.params.filter(({ key }) => key !== 'producer' || !takesProducer(step.declaration)),
  }));
  const steps = own.map(({ id, node, inputs, params, declaration }) => [
    id,
    node,
    inputs.map((input) => input.name),
    params.map(({ key, value }) => `${key}=${jsonOf(value)}`).sort(),
    declaration.own,
  ]);
  const variables = plan.variables.map((one) => [
    one.name,
    one.type,
    one.env,
    one.default?.text,
    one.secret,
    one.description,
  ]);
  const isPlain =
    plan.steps.every(({ id, output, cast, forEach }) => id === output && !cast && !forEach) && !hasControl(plan.flow);
  const flow = isPlain
    ? []
    : [
        printLtp({
          ...plan,
          steps: own,
          description: undefined,
          taskDigest: undefined,
          origin: undefined,
          engine: undefined,
          flags: [],
        }),
      ];
  return digest(
    JSON.stringify([
      name,
      steps,
      variables,
      plan.glueCode?.text,
      ...flow,
      ...(plan.engine === 'spark' ? [plan.engine] : []),
    ]),
  );
}

export function stamp(plan: string, app: string, requirements: string): string {
  return `# plangate: plan ${plan}, file ${digest(app + requirements)}\n`;
}

/** Why committed artifacts differ from fresh ones, told from the stamp that they carry. */
export function kindOfDifference(
  committed: { app: string; requirements: string },
  freshApp: string,
): 'edited' | 'stale' | 'outdated' {
  const [line, plan] = STAMP.exec(committed.app) ?? [];
  if (!plan || line !== stamp(plan, committed.app.replace(STAMP, ''), committed.requirements)) return 'edited';
  return plan === STAMP.exec(freshApp)?.[1] ? 'outdated' : 'stale';
}
