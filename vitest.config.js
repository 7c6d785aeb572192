import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    // Most tests wait on a server or a browser, so no core needs to be kept free.
    maxWorkers: '100%',
    // A limit that only catches a hang: speed belongs to the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
