// These need what a contributor may not have: outside data, or servers that take long to start.
const APART = ['outside', 'servers'];
const suite = process.env.OUTSIDE_DATA ? 'outside' : process.env.npm_lifecycle_event?.match(/^test:(\w+)/)?.[1];

export default {
  testMatch: [`<rootDir>/__tests__/${suite ?? '**'}/*.test.ts`],
  testPathIgnorePatterns: suite ? [] : APART.map((folder) => `/__tests__/${folder}/`),
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  transform: { '\\.ts$': '<rootDir>/__tests__/support/transform.js' },
  globalSetup: '<rootDir>/__tests__/support/setup.js',
  globalTeardown: '<rootDir>/__tests__/support/teardown.js',
  testTimeout: 180_000,
  maxWorkers: 2,
};
