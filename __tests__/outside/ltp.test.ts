import { expect, test } from '@jest/globals';
import { parsePlan } from '../../src/parse/parse-plan.js';
import { listing, read, ROOT } from '../support/folders.js';
import { sameInLtp } from '../support/ltp.js';
import { DATA } from './data.js';
import { TASKS } from './recorded.js';

test('printing as LTP and parsing back is the identity on the recorded and PrepBench plans', () => {
  const prepbench = listing(`${ROOT}/__tests__/prepbench`).filter((file) => file.startsWith('case_'));
  const plans = [
    ...TASKS.map(({ plan }) => plan),
    ...prepbench.map((file) => read(ROOT, `__tests__/prepbench/${file}`)),
  ];
  expect(plans).toHaveLength(280);
  plans.forEach((plan) => sameInLtp(plan));
});

test("the write-up's examples parse as printed", () => {
  const examples = read(DATA, '../sources/ltp.txt').match(/(^ *(S\d+:.*|PLAN_(START|END))\n)+/gm)!;
  expect(
    examples
      .map((text) => parsePlan({ file: 'plan.ltp', text }))
      .map(({ plan, faults }) => [plan?.steps.length, faults]),
  ).toEqual([
    [2, []],
    [3, []],
    [3, []],
  ]);
});
