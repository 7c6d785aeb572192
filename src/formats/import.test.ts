import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { DataFile } from './document.ts';
import { importScenario } from './import.ts';
import { scenarioText } from './scenario-file.ts';
import { bytesOf, CAMPAIGN, UVTT } from './testing/files.ts';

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
  expect(notes).toEqual(['Outside the picture, and left out: 1 wall and 1 door.']);
});

test('its squares are the squares of the game', () => {
  expect(importScenario(bytesOf(UVTT), { ruleset: 'dust-tactics' }).file.map.doors[0].from).toEqual([8, 4]);
  const open = importScenario(bytesOf(UVTT), { ruleset: 'arc-of-fire', columns: 8 }).file.map;
  expect(open).toMatchObject({ columns: 8, rows: 6, doors: [{ from: [4, 2] }] });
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
