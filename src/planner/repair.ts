import type { Schema } from '../registry/declaration.js';
import type { Stage } from './loop.js';
import type { Message } from './model.js';
import { MOST_REPAIRS, repairRequest } from './prompt.js';
import type { Trial, Trials } from './trials.js';

/** Asks for a plan, and sends it back with its diagnostics until it is valid enough to run. */
export function repairing(opening: readonly Message[], schema: Schema | undefined, trials: Trials): Stage<Trial> {
  return {
    opening,
    schema,
    mostReplies: 1 + MOST_REPAIRS,
    identify: (reply) => trials.identify(reply),
    attempt: (reply) => trials.attempt(reply),
    tell: ({ failure, runs }) => (failure && runs.length === 0 ? [repairRequest(failure.text)] : undefined),
  };
}
