import { expect, test } from 'vitest';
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
