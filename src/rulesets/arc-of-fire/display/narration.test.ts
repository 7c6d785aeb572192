import { expect, test } from 'vitest';
import { duel } from '../testing/table.ts';

test('a shot is told with its dice, working and line of fire', () => {
  const log = duel({ a: { mode: 'confused' }, rolls: { A: [8, 7, 2], B: [6] } })
    .play('A.1 fire B.1')
    .log('blue');
  expect(log.slice(-3)).toMatchObject([
    {
      text: 'A.1 fires at B.1 (submachine gun: 8, 7, 2).',
      working: [
        '3 dice against a factor of 5, at 8 inches',
        '−1 Confused firer',
        '8 counts as 7: a wound',
        '7 counts as 6: a harder Morale test',
        '2 counts as 1: nothing',
      ],
      motion: {
        kind: 'hit',
        points: [
          [10, 10],
          [10, 18],
        ],
      },
    },
    { text: 'B.1 is wounded.' },
    {
      text: 'B.1 keeps its nerve.',
      working: ['d6 rolls 6', '−1 close shot', '5 against Morale 6: the top face always passes'],
    },
  ]);
});
