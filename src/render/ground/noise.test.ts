import { expect, test } from 'vitest';
import { ripple, wavesAt, wavesOver } from './noise.ts';

test('waves over a mesh are as they are at each point, so that trees stand within their wood', () => {
  const waves = ripple(0.7, [0.4, 1.1], 3);
  const sums = wavesOver(waves, { first: [-7, -2], step: 0.3, columns: 30, rows: 6 }, 0.5);
  expect(sums).toHaveLength(180);
  sums.forEach((sum, index) => {
    const [x, y] = [((index % 30) - 7) * 0.3, (Math.floor(index / 30) - 2) * 0.3];
    expect(sum).toBeCloseTo(0.5 + wavesAt(waves, x, y), 5);
  });
});
