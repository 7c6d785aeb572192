import { describe, expect, test } from 'vitest';
import { readOrders, readPosts, writeForm } from './index.ts';
import { gameOf, summary } from './testing/field.ts';

const unit = (id, type, at, more = {}) => ({ id, side: 'blue', type, at, ...more });
const onHexes = (map = {}) =>
  gameOf({
    map: { columns: 20, rows: 20, grid: 'hex', labels: 'numbers', separator: 'dot', digits: 2, ...map },
    structures: [],
    units: [
      unit('BISON', 'main-battle-tank', '03.16'),
      unit('VOLE', 'infantry', '04.16', { health: 3 }),
      unit('DOC', 'medic', '04.16'),
      unit('ORGAN', 'artillery', '03.15'),
      unit('TAXI', 'ifv', '05.16'),
    ],
  }).state;
const HEXES = onHexes();

const form = (callsign, type, tracker, start, end) =>
  `Unit Callsign: ${callsign}\nOrder Type: ${type}\nMovement/Action Tracker: ${tracker}\nStarting Coords: ${start}\nEnding Coords: ${end}`;

describe("MC-2: a tile is read as the GM's map prints it", () => {
  test.each(['05.16', '05:16', '5.16', '0516', '05-16', '(05, 16)', '5,16', '05/16', 'hex 05.16'])('%s', (tile) => {
    expect(summary(`BISON advance ${tile}`, HEXES)).toEqual({ BISON: 'advance 05.16' });
    expect(summary(form('BISON', 'Advance', '2 speed', '03.16', `${tile} SE`), HEXES)).toEqual({
      BISON: 'advance 05.16 facing SE',
    });
  });

  test.each([
    'Unit Callsign — BISON\nOrder Type — Advance\nStarting Coords — 03.16\nEnding Coords — 05.16',
    'Bee — Today at 9:45 PM\nBISON 3.16 Main Battle Tank\nMOVEMENT - 5.16\nACTION - none',
    'Bee — Today at 9:45 PM\nBISON - 05:16',
    'BISON - 05:16',
  ])('after a dash it is no time of day: %j', (text) => {
    expect(summary(text, HEXES)).toEqual({ BISON: 'advance 05.16' });
  });

  test('a compass point after it is a facing, unless it is called an edge', () => {
    expect(summary('BISON advance 04.16 SE', HEXES)).toEqual({ BISON: 'advance 04.16 facing SE' });
    expect(summary('BISON advance 04.16 N edge', HEXES)).toEqual({ BISON: 'advance 04.16 N edge' });
  });

  test('steps follow the way that the hexes lie', () => {
    expect(summary('BISON move 1 hex NE', HEXES)).toEqual({ BISON: 'advance 04.15' });
    expect(summary('BISON move 1 hex NE', onHexes({ shifted: 'first' }))).toEqual({ BISON: 'advance 04.16' });
    expect(summary('BISON move 1 hex east', onHexes({ pointy: true }))).toEqual({ BISON: 'advance 04.16' });
    expect(summary('BISON move 1 hex north', onHexes({ pointy: true }))).toEqual({ BISON: '?' });
  });
});

describe('FC-33: Order Type and Ending Coords are the skeleton, and the tracker adds to it or contradicts it', () => {
  test.each([
    ['BISON', 'Advance', '2 speed', '03.16', '05.16', 'advance 05.16'],
    ['BISON', 'Advance', '1.5 speed on movement, 0.5 left (1.5/2)', '03.16', '04.16', 'advance 04.16'],
    ['BISON', 'Advance', '\n- 04.15 (1)\n- 05.16 (2)', '03.16', '05.16', 'advance 04.15 05.16'],
    ['BISON', 'Advance', 'we grumble our way over there, moaning', '03.16', '05.16', 'advance 05.16'],
    ['BISON', 'Rush', 'advance 4 hexes', '03.16', '07.16', 'maneuver 07.16'],
    ['BISON', 'Hold', 'rotate to face NE', '03.16', '03.16', 'hold facing NE'],
    ['BISON', 'Advance', 'move to 04.15', '03.16', '05.16', '?'],
    ['BISON', 'Advance', '2 hexes north', '03.16', '05.16', '?'],
    ['BISON', 'Hold', '0/2', '03.16', '05.16', '?'],
    ['BISON', 'Advance', '', '03.16', '03.16', '?'],
    ['BISON', 'Melee Charge', '', '03.16', '04.16', '?'],
    ['BISON', 'Advance', '1 speed', '02.16', '04.16', 'advance 04.16 !'],
    ['VOLE', 'Hold', 'dig in (1 speed)', '04.16', '04.16', 'dig in'],
    ['DOC', 'Heal', 'VOLE +1 FS', '04.16', '04.16', 'aid VOLE'],
    ['ORGAN', 'Bombard', 'ten rounds for 06.15, please', '03.15', '03.15', 'bombard 06.15'],
    ['TAXI', 'Advance', 'drive to 04.16 (1), pick up VOLE (0.5)', '05.16', '04.16', 'move 04.16 then load VOLE'],
    ['TAXI', 'Advance', 'pick up VOLE (0.5), then drive to 07.16', '05.16', '07.16', '?'],
  ])('%s, %s, %j, %s to %s', (callsign, type, tracker, start, end, expected) => {
    expect(summary(form(callsign, type, tracker, start, end), HEXES)).toEqual({ [callsign]: expected });
  });

  test('the older form has a heading, and a line of figures', () => {
    const older =
      '**BISON** 03:16 N Main Battle Tank\nCool Downs: None\nLimited Ammo Weapons: AP (3/2)\nMOVEMENT: 05.16 SE\nACTION: Attack, AP 2\nIncidental Action:\nH3 A3 S2 R2';
    expect(summary(older, HEXES)).toEqual({ BISON: 'advance 05.16 facing SE' });
  });

  test.each([
    'BISON advance 04.15 05.16 facing NE',
    'VOLE dig in',
    'DOC aid VOLE',
    'ORGAN bombard 06.15',
    'TAXI move 04.16 then load VOLE',
    'BISON special search it',
  ])('"%s" reads back from the form that is written for it', (line) => {
    const [{ order }] = readPosts(HEXES, line);
    expect(readOrders(HEXES, writeForm(HEXES, order))).toMatchObject({ orders: [{ order }], warnings: [] });
  });
});
