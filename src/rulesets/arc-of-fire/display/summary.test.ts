import { expect, test } from 'vitest';
import { box, duel } from '../testing/table.ts';

test("a unit's notes name its cards in words", () => {
  const table = duel({ map: { terrain: { field: box(0, 16, 48, 32) } } });
  expect(table.unit('B', 'red').notes).toEqual(['not spotted', 'acts on the king of hearts and the king of diamonds']);
  expect(table.play('A hold').unit('A').notes).toContain('holds the ace of spades');
});
