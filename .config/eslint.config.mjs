import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.e2e.ts', 'harness/dev/testing/**'];
const forbid = (message, ...group) => ({ group, message });
const HARNESS = forbid('Imports go one way, from harness to spec.', '**/harness/**');
const REFERENCE = forbid('Nothing of the reference may reach a student.', '**/reference/**');
const NODE = forbid('The spec knows nothing of files or workers.', 'node:*');
const restricted = (files, ...patterns) => ({
  files,
  ignores: [...TESTS, 'harness/dev/measure/**'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores([
    'dist',
    'grades',
    '**/coverage/lcov-report',
    'student-template/*/coverage',
    'reference/examples',
    'reference/held-out*',
    'reference/cases',
    'reference/stored',
    'reference/assignments',
    'reference/deadline',
    'reference/demo',
    'harness/assignment/new-assignment',
  ]),
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { curly: ['error', 'multi-line'] } },
  {
    files: ['**/*.{js,cjs,mjs}'],
    languageOptions: {
      globals: { process: 'readonly', module: 'readonly', describe: 'readonly', it: 'readonly' },
    },
  },
  {
    files: ['**/*.ts'],
    ignores: [...TESTS, '**/*.d.ts'],
    languageOptions: {
      parserOptions: { project: 'tsconfig.json', tsconfigRootDir: `${import.meta.dirname}/..` },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // The browser's types declare these everywhere, so the type checker would pass a variable that is missing.
      'no-restricted-globals': [
        'error',
        'name',
        'event',
        'status',
        'length',
        'origin',
        'parent',
        'top',
        'open',
        'close',
        'stop',
      ],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-call': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  restricted(['harness/**'], REFERENCE),
  restricted(['spec/**'], HARNESS, REFERENCE, NODE),
  {
    // A stub has no use for its parameters yet, and shows the two constructors as the assignment states them.
    files: ['student-template/**/src/**', 'reference/life-*/**'],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { args: 'none' }],
      '@typescript-eslint/no-extraneous-class': 'off',
    },
  },
);
