import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { labelAt, labelOf } from '../geometry/index.ts';
import { REFEREE } from '../kernel/index.ts';
import { splitPlaces } from '../kernel/typed-places.ts';
import { campaignFile, commandSchema } from '../rulesets/meta-campaign/index.ts';
import { DataFile } from './document.ts';
import { openGame } from './game-file.ts';
import { mergeRoster, readSheets, writeRoster } from './roster/index.ts';
import { gridOf, readTypedPlace, scenarioText } from './scenario-file.ts';
import { bytesOf } from './testing/files.ts';

const SPELLINGS = ['03.10', '03:10', '3.10', '0310', '03-10', '(03, 10)', '3,10', '03/10', '003010'];
const MAP = { columns: 24, rows: 24, grid: 'hex', labels: 'numbers' };
const scenario = (map, at = '1,1') => ({
  ruleset: 'meta-campaign',
  map: { ...MAP, ...map },
  sides: [{ id: 'armco' }, { id: 'raiders' }],
  units: [{ id: 'A', side: 'armco', type: 'infantry', at }],
});
const open = (data) => openGame(data, { seed: 's' });
const load = (text) => new DataFile('map.yaml', text).read(open).state;
const yaml = (map, at = '0101') => `ruleset: meta-campaign
map: { columns: 24, rows: 24, grid: hex, labels: numbers, ${map} }
sides: [{ id: armco }, { id: raiders }]
units:
  - { id: A, at: ${at}, side: armco, type: infantry }
`;
const tileOfA = ({ board, units }) => labelAt(board.grid, units.A.at);
const woods = ({ board }) => board.terrain.woods.map((tile) => labelOf(board.grid, tile)).join(' ');

describe('in a scenario, with no quotes', () => {
  test.each(SPELLINGS)('MC-2: %s places a unit and a name, with or without a side', (text) => {
    const state = load(yaml(`places: { Ford: ${text} N }`, text));
    expect(tileOfA(state)).toBe('3,10');
    expect(state.board.places[0].at).toEqual([state.units.A.at[0], state.units.A.at[1] - 4]);
  });

  test.each([
    '03.10:04.11',
    '03:10:04:11',
    '0310:0411',
    '(03, 10):(04, 11)',
    '"3,10:4,11"',
    '03.10, 4.10, 03:11, 0411',
  ])('%s is four tiles of an area', (area) =>
    expect(woods(load(yaml(`terrain: { woods: [${area}] }`)))).toBe('3,10 4,10 3,11 4,11'),
  );

  test('a tile is read through an alias, in JSON and in a list of commands', () => {
    expect(tileOfA(load(yaml('places: { Ford: &ford 03.10 }', '*ford')))).toBe('3,10');
    expect(tileOfA(load(JSON.stringify(scenario({}, 'HERE')).replace('"HERE"', '3.10')))).toBe('3,10');
    const edits = new DataFile('gm.yaml', '- { type: move-unit, unit: A, to: 03.10 }', z.array(commandSchema));
    expect(edits.data).toEqual([{ type: 'move-unit', unit: 'A', to: '03.10' }]);
  });

  test('inches stay inches, and 304 is still 0304', () => {
    expect(load(yaml('', '[03.10, 16]')).units.A.at).toEqual([3.1, 16]);
    expect(tileOfA(load(yaml('', '304')))).toBe('3,4');
  });

  test('what cannot be told is refused, with the cure', () => {
    expect(() => load(yaml('firstColumn: 0, terrain: { woods: [3,16] }'))).toThrow(/map.yaml:2: .*in quotes/);
    expect(() => open(scenario({}, 3.1))).toThrow('in quotes, such as "03.10"');
    expect(() => open(scenario({ terrain: { woods: [3.1] } }))).toThrow('in quotes, such as "03.10"');
    expect(() => load(yaml('terrain: { woods: [30:10] }'))).toThrow('30:10 is off the map');
  });
});

test.each([
  [{ grid: 'square', pointy: true }, 'Only hexes'],
  [{ labels: 'letters', firstColumn: 0 }, 'Letters start at A'],
  [{ labels: 'letters', separator: 'dot' }, 'add labels: numbers'],
  [{ labels: 'compass', rowsFrom: 'top' }, 'from the bottom'],
  [{ firstRow: 990 }, 'past 999'],
])('a map with %o is refused', (map, reason) => {
  expect(() => open(scenario(map))).toThrow(reason);
});

test('a map that chooses nothing gains no field', () => {
  expect(gridOf(scenario({}))).toStrictEqual({ shape: 'hex', columns: 24, rows: 24, size: 12, labels: 'numbers' });
});

const merge = async (file, text) => mergeRoster(file, (await readSheets(bytesOf(text)))[0], {});

describe.each([
  [{}, '3,10'],
  [{ separator: 'dot' }, '3.10'],
  [{ separator: 'dot', digits: 2, pointy: true, shifted: 'first' }, '03.10'],
  [{ separator: 'colon', digits: 2, rowsFrom: 'bottom' }, '03:10'],
  [{ separator: 'none', firstColumn: 0, firstRow: 0 }, '0310'],
  [{ separator: 'dash', rowFirst: true }, '3-10'],
])('a map with %o', (layout, label) => {
  const file = scenario({ ...layout, terrain: { woods: ['0301:0511'] }, places: { Ford: '3,1' } }, '0310');
  const game = open(file);

  test(`lists the unit in ${label}`, () => {
    expect(game.ruleset.units(game.ruleset.view(game.state, REFEREE))[0].tile).toBe(label);
  });

  test.each(['yaml', 'json'])('is written in %s as it was read', (format) => {
    const { board, units } = load(scenarioText(campaignFile(game.state), format));
    expect([board, units]).toEqual([game.state.board, game.state.units]);
  });

  test.each(['3,1', '3,10'])('has a roster that reads back, from %s', async (at) => {
    const placed = scenario(layout, at);
    const merged = await merge(scenario(layout), writeRoster(placed));
    expect(open(merged.file).state.units).toEqual(open(placed).state.units);
  });

  test('takes every spelling where a place is typed', () => {
    const places = SPELLINGS.map((text) => readTypedPlace(game.state.board.grid, text));
    expect(places).toEqual(SPELLINGS.map(() => game.state.units.A.at));
  });
});

describe('in a roster', () => {
  const row = (cell) => merge(scenario({}), `callsign;tile\nA;${cell}\n`);

  test.each([
    ...SPELLINGS.map((text) => [text, '3,10']),
    ['310', '3,10'],
    ['3:10:00', '3,10'],
    ['3.1600000000000001', '3,16'],
    ['3.01', '3,1'],
    ['3.4', '3,4'],
  ])('%s is %s', async (cell, label) => {
    expect((await row(cell)).file.units[0].at).toBe(label);
  });

  test('3.1 is refused, since a spreadsheet makes it of 3.10', async () => {
    expect((await row('3.1')).problems[0].reason).toContain('may be 03.01 or 03.10');
  });
});

test.each([
  ['numbers', '03.16, 04.16 NE; (05, 16) 6, 16 > 07:16 north edge', '03.16|04.16 NE|(05,16)|6,16|07:16 north edge'],
  ['numbers', '3,4, 5,6 0304,0506 3,4:5,6', '3,4|5,6|0304|0506|3,4:5,6'],
  ['letters', 'C4,D5 E5 SW -> F1:G2', 'C4|D5|E5 SW|F1:G2'],
  ['compass', '4N,3E 5N/3E', '4N,3E|5N/3E'],
])('a typed list of %s, %s, is split into its places', (labels, text, places) => {
  expect(splitPlaces(gridOf(scenario({ labels })), text).join('|')).toBe(places);
});

test.each(['dust-tactics', 'halo-tactics'])("%s's notation takes every spelling", (ruleset) => {
  const type = ruleset === 'halo-tactics' ? 'grunt' : 'lothar';
  const units = ['blue', 'red'].map((side, index) => ({ id: side.toUpperCase(), side, type, at: `${index + 1},10` }));
  const map = { columns: 12, rows: 12, labels: 'numbers', separator: 'colon', digits: 2 };
  const game = open({ ruleset, map, sides: [{ id: 'blue' }, { id: 'red' }], first: 'red', units });
  const view = game.ruleset.view(game.state, REFEREE);
  const commands = SPELLINGS.map((text) => game.ruleset.parse(`RED move ${text}`, view));
  expect(commands).toEqual(SPELLINGS.map(() => game.ruleset.parse('RED move 3,10', view)));
  expect(game.ruleset.check(view, 'red', commands[0])).toBeNull();
});
