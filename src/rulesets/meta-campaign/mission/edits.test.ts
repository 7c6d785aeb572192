import { describe, expect, test } from 'vitest';
import { campaign } from '../testing/table.ts';

const start = () =>
  campaign(
    [
      ['A', 'infantry', 'B2', { battlegroup: 'Ironside' }],
      ['X', 'infantry', 'M9', { battlegroup: 'Hive' }],
    ],
    { map: { places: { Mill: 'A1' }, terrain: { woods: ['C2:D2'] } } },
  );
const stories = ({ game }, seat) => game.replay(seat).seen.filter(({ type }) => type === 'narrated');

describe('MC-70: stories', () => {
  test("a battlegroup's story and its picture reach its side alone", () => {
    const table = start();
    const story = { text: 'The ground shakes.', picture: 'abc' };
    table.round([], {}, { interludes: [{ stage: 'after-movement', battlegroups: ['ironside'], ...story }] });
    expect(stories(table, 'blue')).toMatchObject([{ ...story, battlegroups: ['Ironside'], stage: 'after-movement' }]);
    expect(stories(table, 'red')).toEqual([]);
  });

  test('no side learns of a channel, or of the others that were told', () => {
    const table = start();
    table.gm({ type: 'narrate', text: 'For the channel.', channel: '123' });
    table.gm({ type: 'narrate', text: 'For both.', battlegroups: ['Ironside', 'Hive'], channel: '123' });
    expect(stories(table, 'red')).toEqual([
      { type: 'narrated', text: 'For both.', audience: ['red'], battlegroups: ['Hive'] },
    ]);
  });

  test('a misspelled battlegroup is refused', () => {
    const interludes = [{ stage: 'end', text: 'Hello', battlegroups: ['Ironsid'] }];
    expect(() => start().round([], {}, { interludes })).toThrow('Ironside');
  });
});

test('MC-71: a unit that is flooded can move off the water', () => {
  const table = start();
  table.gm({ type: 'change-map', terrain: { water: ['B2'] } });
  table.round([['A', 'advance', 'A2']]);
  expect(table.tile('A')).toBe('A2');
});

test('MC-71: the briefing, places, terrain and picture change for everyone, and the rules follow the new ground', () => {
  const table = start();
  table.gm({ type: 'set-briefing', text: '# Hold' });
  const changes = { places: { mill: null, Ford: 'C3' }, clear: ['C2'], terrain: { water: ['C1:C10'] }, image: 'abc' };
  table.gm({ type: 'change-map', ...changes });
  const { briefing, board } = table.game.view('red');
  expect([briefing, board.places, board.terrain.woods, board.picture.hash]).toEqual([
    '# Hold',
    [{ name: 'Ford', at: [30, 30] }],
    [17],
    'abc',
  ]);
  table.round([['A', 'advance', 'D2']]);
  expect(table.tile('A')).toBe('B2');
  expect(() => table.gm({ type: 'change-map', terrain: { wods: ['A1'] } })).toThrow('woods');
});
