import { inject } from 'vitest';

/**
 * How many cases a sampled test tries: a few in `npm test`, and the full number in `npm run test:soak`, which runs every
 * file that imports this one. The test's assertions must hold at both sizes.
 */
export const sample = (few: number, full: number) => (inject('soak') ? full : few);
