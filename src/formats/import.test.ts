import { createCanvas } from '@napi-rs/canvas';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { DataFile } from './document.ts';
import { openGame } from './game-file.ts';
import { importScenario } from './import.ts';
import { recognise } from './recognise.ts';
import { scenarioText } from './scenario-file.ts';
import { bytesOf, CAMPAIGN, CHANNEL, exportsOf, PNG, SAVE, UVTT, workbook } from './testing/files.ts';

test("a Universal VTT map's walls and doors start from its picture's corner, and stop at its edges", () => {
  const { file, picture, notes } = importScenario(bytesOf(UVTT));
  expect(file.map).toEqual({
    columns: 4,
    rows: 3,
    image: picture.hash,
    walls: [
      [
        [0, 1],
        [2, 1],
        [2, 3],
      ],
      [
        [3, 3],
        [3, 2],
      ],
    ],
    doors: [{ id: 'DOOR-1', from: [2, 1], to: [3, 1], open: true }],
  });
  expect(notes).toEqual([
    'Outside the picture, and left out: 1 wall and 1 door.',
    expect.stringContaining('usually windows: DOOR-1.'),
  ]);
});

test('its squares are the squares of the game', () => {
  expect(importScenario(bytesOf(UVTT), { ruleset: 'dust-tactics' }).file.map.doors[0].from).toEqual([8, 4]);
  const open = importScenario(bytesOf(UVTT), { ruleset: 'arc-of-fire', columns: 8 }).file.map;
  expect(open).toMatchObject({ columns: 8, rows: 6, doors: [{ from: [4, 2] }] });
});

test('a door and its frame are one door, and the leaves of a double door are two', () => {
  const portal = (x1, x2, closed) => ({ bounds: [x1, x2].map((x) => ({ x, y: 21 })), closed });
  const portals = [portal(11, 12, true), portal(12.05, 10.95, false), portal(12, 13, true), portal(12, 13, true)];
  const { file, notes } = importScenario(bytesOf({ ...UVTT, line_of_sight: [], portals }));
  expect([file.map.doors, notes]).toEqual([
    [
      { id: 'DOOR-1', from: [2.05, 1], to: [0.95, 1] },
      { id: 'DOOR-2', from: [2, 1], to: [3, 1] },
    ],
    [],
  ]);
});

test.each([1, 3, 5, 6, 8])('a photo is measured as it is shown, with orientation %i', async (orientation) => {
  const photo = await sharp(createCanvas(80, 40).toBuffer('image/png')).withMetadata({ orientation }).jpeg().toBuffer();
  const { picture, file } = importScenario(photo);
  expect(picture).toMatchObject((await sharp(photo).metadata()).autoOrient);
  expect(file.map).toMatchObject(orientation < 5 ? { columns: 20, rows: 10 } : { columns: 10, rows: 20 });
});

test('a map with no units is not captioned as a finished game', () => {
  const { ruleset, state } = openGame(importScenario(bytesOf(UVTT)).file, { seed: 's' });
  expect(ruleset.scene(state).subtitle).toContain('no units yet');
});

test.each([
  ['picture', Buffer.from(PNG, 'base64')],
  ['uvtt', bytesOf(UVTT)],
  ['tabletop', bytesOf(SAVE)],
  ['scenario', bytesOf(CAMPAIGN)],
  ['scenario', bytesOf({ ...CAMPAIGN, ruleset: undefined })],
  ['scenario', bytesOf(scenarioText({ ...CAMPAIGN, briefing: '"ObjectStates": 1' }, 'json'))],
  ['scenario', bytesOf(scenarioText({ ...CAMPAIGN, orders: exportsOf(CHANNEL).text }, 'yaml'))],
  ['save', bytesOf(openGame(CAMPAIGN, { seed: 's' }).save())],
  ['roster', bytesOf('Callsign;Type\nDOC;medic')],
  ['roster', bytesOf([{ id: 1, name: 'The Tuskers', callsign: 'TUSK', unit_type: 'MAIN_TANK' }])],
  ['roster', workbook({ Units: [['callsign', 'type']] })],
  ...Object.values(exportsOf(CHANNEL)).map((text) => ['channel', bytesOf(text)]),
  [undefined, bytesOf('hello')],
])('a file is recognised as %s', async (kind, bytes) => {
  expect((await recognise(bytes))?.kind).toBe(kind);
});

test('its picture is known by its bytes, and an address is not one', () => {
  const image = createCanvas(4, 3).toBuffer('image/webp').toString('base64');
  expect(importScenario(bytesOf({ ...UVTT, image })).picture.type).toBe('image/webp');
  expect(() => importScenario(bytesOf({ ...UVTT, image: 'file:map.png' }))).toThrow('not base64');
});

test('a picture keeps its proportions, unless both counts are given', () => {
  const picture = createCanvas(100, 45).toBuffer('image/jpeg');
  expect(importScenario(picture, { columns: 10 }).file.map).toMatchObject({ rows: 5, imageBox: [0, 0, 120, 54] });
  expect(importScenario(picture, { columns: 10, rows: 4 }).file.map.imageBox).toBeUndefined();
  expect(importScenario(picture).file.map).toMatchObject({ columns: 20, rows: 9 });
});

test.each(['yaml', 'json'])('a scenario written as %s has a line for each unit, and reads back the same', (format) => {
  const odd = {
    id: '0304',
    side: 'armco',
    type: 'medic',
    at: [1, 2.5],
    player: '301234567890123457',
    battlegroup: 'a: [b]',
  };
  const file = { ...CAMPAIGN, briefing: 'One.\nTwo.', units: [...CAMPAIGN.units, odd] };
  const text = scenarioText(file, format);
  expect(text).toMatch(/^.*ALPHA.*Anvil.*$/m);
  expect(new DataFile('x', text).data).toEqual(file);
});
