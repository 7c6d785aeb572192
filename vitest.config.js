import { defineConfig } from 'vitest/config';

/** Tests that lie beside their source, but run the built command. */
const OF_THE_COMMAND = 'src/cli/commands/*.test.ts';

const SHARED = {
  // Loading the source afresh for each file costs more than most files' tests. A test must put back what it changes.
  isolate: false,
  restoreMocks: true,
  // Limits that only catch a hang: speed belongs to the benchmarks.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 60_000, interval: 20 } },
};

const project = (name, include, exclude = []) => ({ test: { ...SHARED, name, include, exclude } });

export default defineConfig(({ mode }) => ({
  test: {
    projects: [
      // These two are `npm run test:quick`, so nothing in them may need dist/.
      project('unit', ['src/**/*.test.ts'], [OF_THE_COMMAND]),
      project('contract', ['test/contract/**/*.test.ts']),
      project('system', ['test/**/*.test.ts', OF_THE_COMMAND], ['test/contract/**', 'test/browser/**']),
      project('browser', ['test/browser/**/*.test.ts']),
    ],
    // Most tests wait on a server or a browser, so no core needs to be kept free. In a project, this would beat --maxWorkers.
    maxWorkers: '100%',
    // Read by test/support/sample.ts.
    provide: { soak: mode === 'soak' },
  },
}));
