export default {
  testMatch: [process.env.OUTSIDE_DATA ? '<rootDir>/__tests__/outside/*.test.ts' : '<rootDir>/__tests__/**/*.test.ts'],
  testPathIgnorePatterns: process.env.OUTSIDE_DATA ? [] : ['/outside/'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  transform: { '\\.ts$': '<rootDir>/__tests__/support/transform.js' },
  globalSetup: '<rootDir>/__tests__/support/setup.js',
  globalTeardown: '<rootDir>/__tests__/support/teardown.js',
  testTimeout: 180_000,
  maxWorkers: 2,
};
