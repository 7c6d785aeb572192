import { expect, test } from 'vitest';
import { campaign, resolved, unit } from '../../campaign/report/testing/round.ts';
import { lineTest } from './log-filter.ts';
import { roundReel } from './round-reel.ts';

const game = campaign([
  unit('OX-1 armco infantry B2', { battlegroup: 'North', player: 'Kit' }),
  unit('OX-10 armco medic B9', { battlegroup: 'South' }),
  unit('FANG raiders infantry C2', { health: 2 }),
  unit('LURKER raiders infantry L12'),
]);
const { replay } = resolved(game, 'OX-1 hold\nOX-10 advance H9');

function found(filter, seat = undefined) {
  const told = replay(seat);
  const lines = roundReel(told).beats.flatMap((beat) => beat.lines);
  return lines.filter(lineTest(told.after, filter)).map(({ text }) => text);
}

test('an empty filter is no filter', () => {
  expect(lineTest(replay().after, { search: '  ' })).toBeUndefined();
});

test('a whole callsign finds that unit alone, and a part finds every one', () => {
  expect(found({ search: 'ox-1', topic: 'order' })).toEqual(['OX-1: Hold.']);
  expect(found({ search: 'ox', topic: 'order' })).toHaveLength(2);
});

test("a search takes in a unit's player and type, and what was done to it", () => {
  expect(found({ search: 'kit fires' })).toEqual(['FANG fires on OX-1: 2 FS.', 'OX-1 fires on FANG: 4 FS.']);
  expect(found({ search: 'medic' })).toEqual(found({ side: 'armco', battlegroup: 'South' }));
});

test('a topic keeps its own lines', () => {
  expect(found({ topic: 'death' })).toEqual(['FANG loses 2 FS, and is destroyed.']);
  expect(found({ topic: 'setback' })).toEqual([expect.stringMatching(/^OX-10 moves to \w+, as far as it can go/)]);
});

test('a side finds nothing by what it does not know', () => {
  expect(found({ search: 'lurker' })).toHaveLength(1);
  for (const search of ['kit', 'north']) expect(found({ search }, 'raiders')).toEqual([]);
  expect(found({ search: 'lurker' }, 'armco')).toEqual([]);
});
