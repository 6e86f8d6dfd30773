import type { Engine } from '../../plan/plan.js';
import type { Registry } from '../../registry/declaration.js';
import type { Definition } from '../../registry/outline.js';

/**
 * The templates that a module's names come from: the original and then, on Spark, its twin in `templates/spark/`.
 * A twin defines anew what touches Polars, and shares the rest.
 */
export function versionsOf(module: string, engine: Engine, registry: Registry): string[] {
  const name = module.replace(/^(support|spark)\./, '');
  const originals = module.startsWith('spark.') ? [`support.${name}`, name] : [module];
  const original = originals.filter((one) => registry.outline(one)).slice(0, 1);
  // `json` and `time` are Python's own, whatever a twin is called.
  const mayHaveTwin = engine === 'spark' && (name !== module || original.length > 0);
  return mayHaveTwin && registry.outline(`spark.${name}`) ? [...original, `spark.${name}`] : original;
}

/** An original's definitions and its twin's, each list in its own order, and each after those of the other that it reads. */
export function woven<One extends Definition>(original: readonly One[], twin: readonly One[]): One[] {
  const [ours, theirs] = [[...original], [...twin]];
  const waits = (one: One, rest: readonly One[]): boolean =>
    rest.some(({ binds }) => binds.some((name) => one.reads.includes(name)));
  const all: One[] = [];
  while (ours[0] && theirs[0]) all.push((waits(ours[0], theirs) && !waits(theirs[0], ours) ? theirs : ours).shift()!);
  return [...all, ...ours, ...theirs];
}
