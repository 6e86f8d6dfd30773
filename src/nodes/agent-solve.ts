import { opaque } from '../lower/calls.js';
import type { Lower } from '../lower/lowering.js';

export const agentSolve: Lower = (step) =>
  step.names('tools').includes('fetch_page') && !step.has('hosts')
    ? step.refuse("needs 'hosts' for fetch_page", 'hosts')
    : opaque(step);
