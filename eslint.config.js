import js from '@eslint/js';
import tseslint from 'typescript-eslint';

const PURE_STAGES = [
  'diagnostics',
  'plan',
  'registry',
  'expression',
  'parse',
  'relations',
  'results',
  'functions',
  'lower',
  'passes',
  'sql',
  'lineage',
  'personal',
  'connectors',
  'nodes',
  'validate',
  'compile',
  'compare',
  'report',
];
const OUTSIDE_WORLD = [
  'node:fs*',
  'node:child_process',
  'node:http*',
  'node:net',
  'execa',
  'openai',
  '@actions/*',
  '@octokit/*',
];
const IMPURE_FOLDERS = ['workspace', 'run', 'prepare', 'planner', 'gate', 'bench', 'cli', 'action'].map(
  (folder) => `**/${folder}/*`,
);

export default tseslint.config(
  { ignores: ['dist', '.cache', 'src/parse/ltp/grammar.js'] },
  js.configs.recommended,
  ...tseslint.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
  {
    files: ['src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: PURE_STAGES.map((stage) => `src/${stage}/**/*.ts`),
    rules: { 'no-restricted-imports': ['error', { patterns: [...OUTSIDE_WORLD, ...IMPURE_FOLDERS] }] },
  },
  { files: ['__tests__/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);
