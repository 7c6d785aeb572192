import { expect, test } from 'vitest';
import { distance } from '../../geometry/index.ts';
import { sideColour } from '../sides.ts';
import { at, token } from '../testing/scenes.ts';
import { layoutTokens, tokenAt } from './layout.ts';

const overlap = (a, b) => (a.size + b.size) / 2 - Math.max(Math.abs(a.at[0] - b.at[0]), Math.abs(a.at[1] - b.at[1]));

test('a token on its own stays where it is', () => {
  expect(layoutTokens({ tokens: [token('A', 'B2')] })).toMatchObject([{ at: [18, 18], size: 4 }]);
});

test.each([2, 3, 5, 9])('%i tokens on one spot fan out inside their tile, and each can be clicked', (count) => {
  const scene = { tokens: Array.from({ length: count }, (_, index) => token(`U${index}`, 'B2')) };
  const placed = layoutTokens(scene);
  expect(placed).toHaveLength(count);
  for (const one of placed) {
    expect(distance(one.at, at('B2'))).toBeLessThan(6);
    expect(tokenAt(scene, one.at)).toBe(one.token);
    for (const other of placed) if (other !== one) expect(overlap(one, other)).toBeLessThanOrEqual(0);
  }
});

test('neighbours that would overlap are eased apart', () => {
  const [west, east] = layoutTokens({ tokens: [token('A', 'B2'), token('B', 'B2', { at: [21, 18] })] });
  expect([west.at, east.at]).toEqual([
    [17.5, 18],
    [21.5, 18],
  ]);
});

test('a click beside a token finds it only within the slack', () => {
  const scene = { tokens: [token('A', 'B2')] };
  expect(tokenAt(scene, [21, 18])).toBeNull();
  expect(tokenAt(scene, [21, 18], 1.5)?.id).toBe('A');
});

test('allies share a frame but not a colour, and a chosen colour is kept', () => {
  const sides = [
    ...['a', 'b', 'c'].map((id) => ({ id, name: id, frame: 'friend' })),
    { id: 'd', frame: 'hostile', colour: '#123456' },
  ];
  expect(new Set(sides.map(({ id }) => sideColour(sides, id))).size).toBe(4);
  expect(sideColour(sides, 'd')).toBe('#123456');
});
