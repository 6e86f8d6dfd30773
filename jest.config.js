export default {
  testMatch: [process.env.OUTSIDE_DATA ? '<rootDir>/__tests__/outside/*.test.ts' : '<rootDir>/__tests__/**/*.test.ts'],
  testPathIgnorePatterns: process.env.OUTSIDE_DATA ? [] : ['/outside/'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  transform: {
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        diagnostics: false,
        tsconfig: {
          module: 'ESNext',
          moduleResolution: 'Bundler',
          target: 'ES2023',
          isolatedModules: true,
          esModuleInterop: true,
        },
      },
    ],
  },
  globalSetup: '<rootDir>/__tests__/support/setup.js',
  globalTeardown: '<rootDir>/__tests__/support/teardown.js',
  testTimeout: 180_000,
  maxWorkers: 2,
};
