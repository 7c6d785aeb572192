import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { ownTable } from './scripts/own-table.js';

const tests = ['**/*.test.ts', '**/testing/**'];

// Engines round these differently, and a saved game must replay the same in Node and in a browser.
const inexact =
  'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh';

export default defineConfig(
  { ignores: ['dist/', 'report/', '**/node_modules/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: tests,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: tests,
    plugins: { storage: { rules: { 'own-table': ownTable } } },
    rules: { 'storage/own-table': 'error' },
  },
  {
    files: ['src/server/storage/*.ts'],
    ignores: [...tests, '**/codec.ts'],
    rules: {
      'no-restricted-properties': ['error', { object: 'JSON', property: 'parse', message: 'Use a jsonColumn.' }],
    },
  },
  { files: ['src/web/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['src/{geometry,kernel,skirmish,rulesets}/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-properties': [
        'error',
        ...inexact.split(' ').map((property) => ({ object: 'Math', property, message: 'Engines disagree on it.' })),
        { object: 'Math', property: 'random', message: 'Draw from the dice that you were handed.' },
        { property: 'localeCompare', message: 'Ids sort by code point: use compareIds.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: "BinaryExpression[operator='**']", message: 'Engines disagree on powers: multiply.' },
      ],
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'crypto', 'fetch', 'window', 'document'],
    },
  },
);
