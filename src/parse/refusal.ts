import type { Fault, Span } from '../diagnostics/diagnostic.js';
import { count } from '../diagnostics/wording.js';
import { LIMITS } from '../diagnostics/limits.js';

/** Unwinds a parser, or the expansion of a shared node, from a fault that it cannot get past. It is returned as that fault. */
export class Refusal extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export function pastLimit(limit: number, noun: string, at: Span): Refusal {
  return new Refusal({ code: 'LIMIT_EXCEEDED', message: `The file is past the limit of ${count(limit, noun)}.`, at });
}

export function checkNesting(depth: number, at: Span): void {
  if (depth > LIMITS.nesting) throw pastLimit(LIMITS.nesting, 'nested level', at);
}
