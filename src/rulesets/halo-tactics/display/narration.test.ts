import { expect, test } from 'vitest';
import { table } from '../testing/table.ts';

test('an attack shows its dice, modifiers, rules and line of fire', () => {
  const map = { terrain: { crates: ['L1'] } };
  const log = table(['A1 A1', 'B1 M1 marine 3'], { map, rolls: { A1: [5, 6] } })
    .play('A1 move F1 attack B1')
    .log();
  expect(log.slice(1, 4).map(({ text }) => text)).toEqual([
    'A1 moves 5 squares to F1.',
    'A1 fires and hits B1.',
    'B1 takes 1 damage and has 2 of 4 Health left: wounded.',
  ]);
  expect(log[2]).toMatchObject({
    working: [
      'Rolled 5 + 6 = 11.',
      'Attack 8.',
      '−3 Attack after a long move (HT-8).',
      '16 against the Defense of B1, 15 + 1 for cover: a hit.',
    ],
    rules: ['HT-7', 'HT-20', 'HT-8', 'HT-21'],
    // prettier-ignore
    motion: { kind: 'hit', points: [[5.5, 0.5], [12.5, 0.5]] },
  });
});
