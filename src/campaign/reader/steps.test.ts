import { describe, expect, test } from 'vitest';
import { readOrders, readPosts, writeForm, writeOrder } from './index.ts';
import { gameOf, summary } from './testing/field.ts';

const blue = (id, type, at, more = {}) => ({ id, side: 'blue', type, at, ...more });
const COMPANY = gameOf({
  edition: 'v5',
  structures: [
    { kind: 'sandbags', at: 'B2', side: 'blue' },
    { kind: 'airfield', at: 'A9', side: 'blue' },
  ],
  types: {
    ghost: {
      class: 'infantry',
      fs: 3,
      speed: 2,
      tags: ['stealth'],
      weapons: [{ name: 'rifles', damage: 'd6', range: 1 }],
    },
  },
  units: [
    blue('ALPHA', 'infantry', 'B2', { health: 4, equipment: ['Flack Vests', 'Lucky Spoon', 'Smoke Grenades', 'LAW'] }),
    blue('GUN', 'artillery', 'B4'),
    blue('ORGAN', 'artillery', 'B5', { deployed: true }),
    blue('MULE', 'logistics', 'B2', { supply: 3 }),
    blue('ZIP', 'light-vehicle', 'C3'),
    blue('AXE', 'infantry', 'D3', { equipment: ['Melee Weapons'] }),
    blue('GHOST', 'ghost', 'B4'),
    blue('DOC', 'medic', 'B2'),
    blue('ENG', 'engineer', 'B5'),
    blue('BUS', 'ifv', 'C6', { passengers: ['RIDER'] }),
    blue('RIDER', 'infantry'),
    blue('TANK', 'main-battle-tank', 'C5', { health: 2, equipment: ['AP Ammo'] }),
    blue('HAWK', 'bomber', 'A4'),
    blue('OWL', 'fighter', 'A9', { layer: 'landed', armed: false }),
    blue('KITE', 'fighter', undefined, { layer: 'orbit' }),
    blue('STORK', 'air-transport', 'A7', { passengers: ['PARA'] }),
    blue('PARA', 'infantry'),
    { id: 'R1', side: 'red', type: 'infantry', at: 'E3' },
    { id: 'R2', side: 'red', type: 'main-battle-tank', at: 'E5' },
  ],
}).state;

const NOTATION = [
  'MULE load ALPHA then advance D2 then unload ALPHA',
  'GUN set up then bombard E5',
  'ORGAN funnel R1 N',
  'ORGAN pack up',
  'ZIP evasive F3 facing SE',
  'AXE charge R1',
  'GHOST stealth C4',
  'GHOST stealth C4 then attack',
  'DOC heal ALPHA',
  'ALPHA rush D2',
  'ALPHA dig in',
  'ALPHA construct trench',
  'ALPHA use smoke at C2',
  'ALPHA use Lucky Spoon',
  'ENG dig in ORGAN',
  'ENG repair TANK hits then construct sandbags',
  'TANK advance D5 then use AP Ammo',
  'TANK hold then hold fire',
  'OWL rearm then take off then advance C9',
  'KITE deploy C3 then advance E3',
  'HAWK advance A9 then land',
  'STORK advance E7 then unload PARA then advance G7',
  'RIDER unload',
  'TANK advance D5 special search the wreck',
];
const planOf = (text) => {
  const { orders, problems } = readOrders(COMPANY, text);
  expect(problems, text).toEqual([]);
  return orders[0].plan;
};

describe('FC-2: steps are joined by "then"', () => {
  test.each(NOTATION)('%s', (line) => {
    const [{ order }] = readPosts(COMPANY, line);
    expect(writeOrder(COMPANY, order)).toBe(line);
  });

  test.each(NOTATION)('FC-33: "%s" reads back as the same plan from its notation and from its form', (line) => {
    const plan = planOf(line);
    expect(planOf(writeOrder(COMPANY, plan.order))).toEqual(plan);
    expect(planOf(writeForm(COMPANY, plan.order))).toEqual(plan);
  });
});

const form = (callsign, type, tracker, end, more = '') =>
  `Unit Callsign: ${callsign}\n${more}\nOrder Type: ${type}\nMovement/Action Tracker: ${tracker}\nEnding Coords: ${end}`;

describe("FC-33: a tracker's actions are done where they are listed", () => {
  test.each([
    [
      'MULE',
      'Advance',
      '0.5 load Alpha, 2 speed move, 0.5 unload Alpha',
      'D2',
      'load ALPHA then advance D2 then unload ALPHA',
    ],
    ['STORK', 'Advance', '3 speed move, drop Para, 3 speed move', 'G7', 'advance D7 then unload PARA then advance G7'],
    ['STORK', 'Advance', 'fly, drop Para, fly on', 'G7', '?'],
    ['GUN', 'Hold', 'Deploy (0.5), Primary: bombard E5', 'B4', 'set up then bombard E5'],
    ['ORGAN', 'Bombard', 'already set up, shell E5', 'B5', 'bombard E5'],
    ['AXE', 'Melee Charge', 'run at R1 and chop', 'E3', 'charge R1'],
    ['ALPHA', 'Hold', 'Board Mule (0.5)', 'D2', 'load MULE'],
    ['ALPHA', 'Hold', 'upgrade the sandbags into a trench', 'B2', 'construct trench'],
    ['ALPHA', 'Hold', 'fire the LAW', 'B2', 'use LAW'],
    ['TANK', 'Assault', '1 speed', 'D5', '?'],
    ['ZIP', 'Skirmish', '3 speed', 'F3', 'evasive F3'],
  ])('%s, %s, "%s"', (callsign, type, tracker, end, expected) => {
    expect(summary(form(callsign, type, tracker, end), COMPANY)[callsign]).toBe(expected);
  });

  test('on the older form, a gun is set up before it fires', () => {
    const older = 'GUN B4 Artillery\nCool Downs: none\nMOVEMENT: none\nACTION: Bombard E5\nIncidental Action: Set up';
    expect(summary(older, COMPANY)).toEqual({ GUN: 'set up then bombard E5' });
  });
});

describe("FC-1, FC-32: a player's sums, cargo and ammunition are checked against the truth", () => {
  test.each([
    [form('TANK', 'Advance', 'move 1/3 speed', 'D5'), ['It counts on 3 Speed, and TANK has 2.']],
    [form('BUS', 'Hold', 'unload Rider (1 speed)', 'C6'), ['Unload costs 0.5 Speed, and not 1.']],
    [form('DOC', 'Hold', 'heal Alpha (0.5)', 'B2'), ['Heal costs no Speed, being a primary action, and not 0.5.']],
    [form('BUS', 'Hold', '', 'C6', 'Carrying: None'), ['BUS is carrying RIDER.']],
    [form('BUS', 'Hold', '', 'C6', 'Carrying: Alpha'), ['BUS is not carrying ALPHA.']],
    [form('MULE', 'Hold', '', 'B2', 'Carrying: 5 supply'), ['MULE has 3 Supply, not 5.']],
    [
      form('ALPHA', 'Hold', '', 'B2', 'Equipment: LAW 1/3, Mines 3/3'),
      ['ALPHA has 3 left of its Lightweight Anti-armor Weapon, not 1.', 'ALPHA has no Mines, by our record.'],
    ],
    [form('ALPHA', 'Hold', 'fire LAW', 'B2', 'Equipment: Flak vests, LAW (3/2), Lucky Spoon, a stick'), []],
    [form('BUS', 'Advance', 'move (1.5 speed), unload Rider (0.5), 2/2 speed', 'D6', 'Carrying: Rider (6 FS)'), []],
  ])('%j', (text, reasons) => {
    const { orders, warnings } = readOrders(COMPANY, text);
    expect(orders).toHaveLength(1);
    expect(warnings.map(({ reason }) => reason)).toEqual(reasons);
  });
});
