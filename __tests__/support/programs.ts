import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe } from '@jest/globals';

const has = (program: string) => process.env.PATH!.split(delimiter).some((place) => existsSync(join(place, program)));

/** For tests that need a program that .ci/run installs. In CI, a missing one is a failure. */
export const withProgram = (program: string) => (process.env.CI || has(program) ? describe : describe.skip);
