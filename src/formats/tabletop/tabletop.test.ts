import { expect, test } from 'vitest';
import { tileAt } from '../../geometry/index.ts';
import { REFEREE } from '../../kernel/index.ts';
import { openGame } from '../game-file.ts';
import { importScenario } from '../import.ts';
import { bytesOf, CAMPAIGN, RED, SAVE, token } from '../testing/files.ts';
import { joinTabletop, readTabletop, tokensOf, writeTabletop } from './index.ts';

const tableOf = (...ObjectStates) => readTabletop(bytesOf({ ObjectStates }));
const TABLE = readTabletop(bytesOf(SAVE));
const unit = ({ file }, id) => file.units.find((listed) => listed.id === id);
const idsOf = (callsigns, ...names) =>
  tokensOf(tableOf(...names.map((name) => token(name, 0, 0))), callsigns).tokens.map(({ id }) => id);

test('tokens move the units that they name, and the others join the side of their colour', () => {
  const joined = joinTabletop(CAMPAIGN, TABLE, { tokens: { ALPHA: { health: 3 } } });
  expect(unit(joined, 'ALPHA')).toMatchObject({ at: 'C3', health: 3, facing: 'N', battlegroup: 'Anvil' });
  expect(unit(joined, 'Raider tank')).toMatchObject({ side: 'raiders', type: 'main-battle-tank', at: 'I5' });
  expect(joined.tokens.map((row) => row.token.description)).toEqual(['FS 3/6', '', 'Hits 2']);
  expect(joined.absent).toEqual(['TAXI']);
  expect(joined.leftOut.map(({ name }) => name)).toEqual(['The map', 'Reserves']);
});

test('a name is a callsign only where that is plain', () => {
  expect(idsOf(['RED', 'RED-1'], 'red 1 (tank)', 'RED-12', 'Near RED')).toEqual(['RED-1', 'RED-12', 'Near RED']);
  expect(idsOf(['ALPHA'], 'ALPHA trench', 'Alpha')).toEqual(['ALPHA trench', 'ALPHA']);
  expect(idsOf(['ALPHA'], 'ALPHA', 'alpha')).toEqual([]);
});

test('tokens that share a name, or have none, get ids that find them again', () => {
  const names = ['Raider', 'Raider', 'Raider 1', 'Gun (2)', 'Gun (1)', '', '', 'constructor'];
  const ids = idsOf([], ...names);
  expect(ids).toEqual([
    'Raider-2',
    'Raider-3',
    'Raider 1',
    'Gun 2',
    'Gun 1',
    'CUSTOM-TOKEN-1',
    'CUSTOM-TOKEN-2',
    'CONSTRUCTOR',
  ]);
  expect(idsOf(ids, ...names)).toEqual(ids);
});

test('two known points fix the scale and the turn, and facings turn with them', () => {
  const table = tableOf(token('ALPHA', 0, 0), token('TAXI', 0, 4), token('R1', 2, 2, { ColorDiffuse: RED }));
  const anchors = [
    { table: 'alpha', map: 'B2' },
    { table: '0,4', map: '[66, 18]' },
  ];
  const joined = joinTabletop(CAMPAIGN, table, { anchors });
  expect(unit(joined, 'R1')).toMatchObject({ at: 'D4', facing: 'E' });
  expect(joined.alignment.description).toContain('12 on the map, turned 90° clockwise');
  expect(() => joinTabletop(CAMPAIGN, table, { anchors: [anchors[0], anchors[0]] })).toThrow('must be apart');
});

test('a token off the map, of no side or with too much health changes nothing', () => {
  const table = tableOf(
    token('ALPHA', 500, 0),
    token('R1', 0, 0),
    token('Stray', 0, 0, { ColorDiffuse: { r: 0, g: 1, b: 0 } }),
  );
  const joined = joinTabletop(CAMPAIGN, table, { tokens: { R1: { health: 9 } } });
  expect(joined.tokens.map(({ problem }) => problem)).toEqual([
    'It lies off the map.',
    'R1 has at most 6 FS.',
    'No side is chosen for green tokens.',
  ]);
  expect(joined.file).toEqual(CAMPAIGN);
});

test.each(['meta-campaign', 'dust-tactics', 'arc-of-fire', 'halo-tactics'])(
  'a save alone makes a game of %s',
  (ruleset) => {
    const { ruleset: rules, state } = openGame(importScenario(bytesOf(SAVE), { ruleset }).file, { seed: 's' });
    expect(
      rules
        .units(state)
        .map(({ id, side }) => `${id} ${side}`)
        .sort(),
    ).toEqual(['R1 red', 'Raider tank red', 'alpha blue']);
  },
);

const WRITTEN = JSON.stringify(SAVE, null, '\t').replaceAll('\n', '\r\n').replaceAll('1.1', '1.10E+00');

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('a copy of a save in %s differs only in the numbers that moved', (_, encode) => {
  const game = openGame(joinTabletop(CAMPAIGN, TABLE).file, { seed: 's' });
  expect(Buffer.from(writeTabletop(encode(WRITTEN), game).bytes)).toEqual(encode(WRITTEN));

  game.play(REFEREE, { type: 'edit-unit', unit: 'ALPHA', changes: { at: [18.5, 30], facing: 'SW' } });
  game.play(REFEREE, { type: 'edit-unit', unit: 'R1', changes: { health: 0 } });
  const { bytes, moved, unmatched } = writeTabletop(encode(WRITTEN), game);
  const expected = WRITTEN.replace(/-30,([^}]*)18,([^}]*)"rotY": 0/, '-41.5,$118.0,$2"rotY": 225.0');
  expect(Buffer.from(bytes)).toEqual(encode(expected));
  expect(moved).toEqual(['ALPHA']);
  expect(unmatched.map(({ name }) => name)).toEqual(['R1', 'TAXI']);
});

test('positions written under two known points read back as they were', () => {
  const anchors = [
    { table: '-3,1', map: 'A1' },
    { table: '7,-9', map: 'J8' },
  ];
  const { bytes } = writeTabletop(bytesOf(SAVE), openGame(CAMPAIGN, { seed: 's' }), anchors);
  const joined = joinTabletop(CAMPAIGN, readTabletop(bytes), { anchors });
  expect([unit(joined, 'ALPHA').at, unit(joined, 'R1').at]).toEqual(['B2', 'H2']);
});

const at = (posX, posZ, more = {}) => ({ Transform: { posX, posZ, rotY: 0, ...more } });
const campaignOf = (...units) => ({
  ...CAMPAIGN,
  units: units.map((each) => ({ side: 'armco', type: 'infantry', ...each })),
});
const written = (file, ObjectStates, anchors?) =>
  writeTabletop(bytesOf({ ObjectStates }), openGame(file, { seed: 's' }), anchors);

test('a figurine is a token, and so is whatever is attached under a name of its own', () => {
  const ChildObjects = [token('ECHO', 0, 3), token('', 0, 0), token('DELTA turret', 0, 0), token('Delta', 0, 0)];
  const table = tableOf(
    token('DELTA', 0, 0, { ...at(6, -6, { rotY: 90, scaleX: 2, scaleZ: 2 }), ChildObjects }),
    token('FOX', 18, -6, { Name: 'Figurine_Card_Bot' }),
  );
  const { tokens, leftOut } = tokensOf(table, ['DELTA']);
  expect(tokens.map(({ id, at: [x, z], heading }) => [id, Math.round(x), Math.round(z), Math.round(heading)])).toEqual([
    ['DELTA', 6, -6, 90],
    ['ECHO', 12, -6, 90],
    ['FOX', 18, -6, 0],
  ]);
  expect(leftOut.map(({ name }) => name)).toEqual(['DELTA turret', 'Delta']);
  const adrift = tokensOf(tableOf(token('DELTA', null, 0, { ChildObjects: [token('ECHO', 0, 3)] })), []);
  expect(adrift.leftOut.map(({ name }) => name)).toEqual(['DELTA', 'ECHO']);
});

test.each([
  ['stays while its parent moves and turns', { at: 'B2', facing: 'S' }, { at: [72, 54], facing: 'E' }],
  ['moves while its parent stays', { at: [66, 54], facing: 'E' }, { at: 'H7', facing: 'NW' }],
])('an attached token that %s reads back in its place', (_, delta, echo) => {
  const file = campaignOf({ id: 'DELTA', ...delta }, { id: 'ECHO', ...echo });
  const parent = { ...at(6, -6, { rotY: 90, rotZ: 180, scaleX: 2, scaleZ: 2 }), ChildObjects: [token('ECHO', 0, 3)] };
  const { bytes, moved } = written(file, [token('DELTA', 0, 0, parent)]);
  expect(moved).toHaveLength(1);
  expect(joinTabletop(file, readTabletop(bytes)).file).toEqual(file);
});

test.each([
  [2, 'square', 'C3'],
  [200, 'square', [0, 0]],
  [30, 'hex', 'C3'],
])(
  '%i units on one point of a %s map get spots of their own in its tile, and read back unmoved',
  (count, grid, place) => {
    const ids = Array.from({ length: count }, (_, index) => `U${index}`);
    const file = {
      ...campaignOf(...ids.map((id) => ({ id, at: place, facing: 'NE' }))),
      map: { ...CAMPAIGN.map, grid },
    };
    const { bytes } = written(
      file,
      ids.map((id, index) => token(id, 0, 0, at(index / 10, 0, { rotY: 37.5 }))),
    );
    const table = readTabletop(bytes);
    expect(new Set(table.objects.map((each) => String(each.at))).size).toBe(count);
    expect(new Set(table.objects.map(({ heading }) => heading))).toEqual(new Set([37.5]));

    const game = openGame(file, { seed: 's' });
    const joined = joinTabletop(file, table);
    const tileOf = (point) => tileAt(game.state.board.grid, point);
    expect(new Set(joined.tokens.map((each) => tileOf(each.at)))).toEqual(new Set([tileOf(game.state.units.U0.at)]));
    expect(joined.file).toEqual(file);
    expect(writeTabletop(bytes, game).moved).toEqual([]);
  },
);

test('a copy warns of a table that is not lined up', () => {
  const file = campaignOf({ id: 'A', at: 'B2' }, { id: 'B', at: 'H7' });
  const small = [token('A', -3, 2), token('B', 3, -3)];
  expect(written(file, small).warnings).toEqual([expect.stringContaining('No known point')]);
  expect(written(file, small, [{ table: '500,0', map: 'A1' }]).warnings).toEqual([
    expect.stringContaining('lie off the map'),
  ]);
  const anchors = [
    { table: 'A', map: 'B2' },
    { table: 'B', map: 'H7' },
  ];
  expect(written(file, small, anchors)).toMatchObject({ warnings: [], moves: [] });
});
