import { expect } from '@jest/globals';
import { compile } from '../../src/compile/compile.js';
import { parsePlan } from '../../src/parse/parse-plan.js';
import { withChain } from '../../src/parse/step-inputs.js';
import { printJson } from '../../src/plan/print-json.js';
import { printLtp } from '../../src/plan/print-ltp.js';
import { PERMISSIONS } from '../../src/registry/declaration.js';
import { registry, sourceOf, validated } from './plans.js';

/** Holds a graph and its print in LTP to the same steps, edges and parameters and, if it is valid, the same app.py. */
export function sameInLtp(graph: object | string) {
  const plan = withChain(parsePlan(sourceOf(graph)).plan!, registry);
  const ltp = printLtp(plan);
  const [one, other] = [graph, ltp].map((text) => validated(text, undefined, undefined, PERMISSIONS));
  expect(printJson({ ...parsePlan(sourceOf(ltp)).plan!, steps: other.steps })).toBe(printJson(plan));
  expect(other.checked && compile('x', other.checked, registry).program!.app).toBe(
    one.checked && compile('x', one.checked, registry).program!.app,
  );
}
