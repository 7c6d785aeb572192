import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    // A limit that only catches a hang: speed belongs to the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
