// These take long, or need what a contributor may not have. Each runs when it is named, as in `npm test -- servers`.
const APART = ['action', 'servers', 'spark', 'outside'];
export const isNamed = (suite) =>
  process.argv.some((argument) => new RegExp(`(^|__tests__/)${suite}(/|$)`).test(argument));

export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  testPathIgnorePatterns: APART.filter((suite) => !isNamed(suite)).map((suite) => `/__tests__/${suite}/`),
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  transform: { '\\.ts$': '<rootDir>/__tests__/support/transform.js' },
  globalSetup: '<rootDir>/__tests__/support/setup.js',
  globalTeardown: '<rootDir>/__tests__/support/teardown.js',
  testTimeout: 180_000,
  maxWorkers: 2,
};
