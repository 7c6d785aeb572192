import { describe, expect, test } from 'vitest';
import { describePath } from '../../../kernel/index.ts';
import { check } from './check.ts';
import { removeThing, unplacedUnits } from './things.ts';
import { EDITED_GAMES } from './games.ts';
import { blankWork } from './work.ts';

const scenario = (ruleset, fields) => ({ ...blankWork(ruleset).file, ...fields });
const unit = (id, at, more = {}) => ({ id, side: 'blue', type: 'infantry', at, ...more });

function checked(file) {
  const { mistakes, scene } = check(file);
  return {
    at: mistakes.map(({ path }) => describePath(path)),
    drawn: scene.tokens.map(({ id }) => id),
    mistakes,
    scene,
  };
}

test.each(EDITED_GAMES.map(({ ruleset }) => ruleset.id))('a blank scenario of %s has no mistake', (ruleset) => {
  expect(checked(blankWork(ruleset).file).at).toEqual([]);
});

describe('every mistake is found at its own place, and the rest is drawn', () => {
  test('among units, even after one has been set aside', () => {
    const units = [
      unit('A', 'Z99'),
      unit('B', 'B2', { health: 9 }),
      unit('C', 'C3', { type: 'dragon' }),
      unit('D', 'D4'),
    ];
    const { at, drawn, mistakes } = checked(scenario('meta-campaign', { units }));
    expect(at).toEqual(['units[0].at', 'units[1].health', 'units[2].type']);
    expect(mistakes[1].message).toBe('B has at most 6 FS.');
    expect(drawn).toEqual(['B', 'D']);
  });

  test('two mistakes in one unit', () => {
    const units = [unit('A', 'A1', { health: 9, layer: 'orbit' })];
    expect(checked(scenario('meta-campaign', { units })).at).toEqual(['units[0].health', 'units[0].layer']);
  });

  test('a type that is not finished is not blamed on its units', () => {
    const file = scenario('meta-campaign', {
      types: { golem: { name: 'Golem' } },
      units: [unit('A', 'A1', { type: 'golem' })],
    });
    expect(checked(file).at).toEqual(['types.golem.class']);
  });

  test('a transport with no place is not blamed on its passengers', () => {
    const units = [
      unit('BUS', undefined, { type: 'light-vehicle' }),
      unit('A', undefined, { aboard: 'BUS' }),
      unit('B', 'B2'),
    ];
    expect(checked(scenario('meta-campaign', { units }))).toMatchObject({ at: ['units[0].at'], drawn: ['B'] });
  });

  test('on the map itself', () => {
    const map = { columns: 4, rows: 4, terrain: { woods: ['A1', 'Z9'], lava: ['B2'] }, places: { Mill: 'Q7' } };
    const { at, scene } = checked(scenario('meta-campaign', { map }));
    expect(at).toEqual(['map.terrain.woods[1]', 'map.terrain.lava', 'map.places.Mill']);
    expect(scene.board.terrain).toEqual({ woods: [0] });
  });

  test('a skirmish whose sides share a name still shows its map', () => {
    const file = scenario('dust-tactics', {
      map: { columns: 3, rows: 3, terrain: { water: ['A1'] } },
      sides: [{ id: 'a' }, { id: 'A' }],
    });
    const { at, scene } = checked(file);
    expect(at).toEqual(['sides[1].id']);
    expect(scene.board.terrain).toEqual({ water: [0] });
  });

  test('a hero who joins a squad and a unit that enters later need no square, even once the squad is removed', () => {
    const units = [
      unit('ABLE', undefined, { type: 'allied-riflemen', enters: ['A1:A3'], round: 2 }),
      unit('JOE', undefined, { type: 'joe', joins: 'ABLE' }),
    ];
    const file = scenario('dust-tactics', { units });
    expect(checked(file).at).toEqual([]);
    const alone = removeThing(file, ['units', 0]);
    expect(alone.units).toMatchObject([{ id: 'JOE', enters: ['A1:A3'], round: 2 }]);
    expect(unplacedUnits(alone)).toEqual([]);
  });

  test('two units on one square, and a side over its points', () => {
    const units = ['A1', 'A1', 'C1', 'D1'].map((at, index) => unit(`U${index}`, at, { type: 'lothar' }));
    expect(checked(scenario('dust-tactics', { points: 80, units })).at).toEqual(['units[1].at', 'units[3]']);
  });
});

test('a file that is wrong throughout is not searched to the end, and its first mistakes are told', () => {
  const units = Array.from({ length: 300 }, (_, index) => unit(`U${index}`, 'Z99'));
  const { at, scene } = checked(scenario('meta-campaign', { units }));
  expect(at.slice(0, 2)).toEqual(['units[0].at', 'units[1].at']);
  expect(at.length).toBeLessThan(300);
  expect(scene.board.grid.columns).toBe(12);
});

test('AF-29: a vehicle that could never move is warned of, and is no mistake', () => {
  const map = { columns: 24, rows: 24, grid: 'none', terrain: { woods: [{ box: [7, 7, 7, 6] }] } };
  const units = [
    unit('EDGE', [10, 12.5], { type: 'truck' }),
    unit('DEEP', [10, 10], { type: 'truck' }),
    unit('FORT', [12, 9], { type: 'bunker' }),
    unit('WRECK', [9, 9], { type: 'truck', figures: [{ wounded: true }] }),
  ];
  const { mistakes, warnings } = check(scenario('arc-of-fire', { map, units }));
  expect(mistakes).toEqual([]);
  expect(warnings).toEqual([{ path: ['units', 1], message: expect.stringMatching(/^DEEP .* can never move/) }]);
});
