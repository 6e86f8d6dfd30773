import { defaultEnv, type Plan, type Step, type Variable } from './plan.js';
import { field, textOf } from './tree.js';

/** By the id of an incremental load's target, the variable that takes the load back to an earlier value. */
export function backfillVariables(steps: readonly Step[]): Map<string, Variable> {
  const places = new Map(
    steps.flatMap(({ params }) => {
      const given = params.find(({ key }) => key === 'incremental');
      const target = given && textOf(field(given.value, 'target'));
      return target ? [[target, given.keyAt] as const] : [];
    }),
  );
  return new Map(
    [...places].map(([target, at]): [string, Variable] => {
      // One load may go by a time and another by a number, so they cannot share a value.
      const name = places.size > 1 ? `since_${target.toLowerCase().replace(/\W/g, '_')}` : 'since';
      const description = `Loads the rows of ${target} again from this value on, or \`all\` of them.`;
      const blank = { kind: 'scalar', value: '', text: '', at } as const;
      return [target, { name, at, type: 'str', default: blank, env: defaultEnv(name), secret: false, description }];
    }),
  );
}

/** All that app.py takes: the variables that the plan declares, and those of its incremental loads. */
export function variablesTakenBy({ variables, steps }: Plan): Variable[] {
  return [...variables, ...backfillVariables(steps).values()];
}
