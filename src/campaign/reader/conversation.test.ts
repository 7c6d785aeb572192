import { describe, expect, test } from 'vitest';
import { readOrders, writeOrder } from './index.ts';
import { channel, gameOf, SCENARIO, summary } from './testing/field.ts';

const PLAYERS = { BISON: 'ash', 'FOX-1': 'birch', STITCH: '301234567890123457', ORGAN: 'cedar', RAVEN: 'cedar' };
const campaign = gameOf({
  map: { ...SCENARIO.map, places: { "Miller's Ford": 'D3' } },
  units: [
    ...SCENARIO.units.map((unit) => ({ ...unit, player: PLAYERS[unit.id] })),
    { id: "O'HARA", side: 'blue', type: 'main-battle-tank', at: 'B4' },
  ],
}).state;

const said = (...posts) => summary(channel(...posts), campaign);
const queried = (input) =>
  readOrders(campaign, input).queries.map(({ unit, readings }) => [
    unit,
    ...readings.map((order) => writeOrder(campaign, order)),
  ]);

describe("MC-49: the reader knows each author's units", () => {
  test("an order with no callsign is for its author's only unit", () => {
    expect(said(['ash', 'advance to E3'])).toEqual({ BISON: 'advance E3' });
    expect(summary('Sam [TAXI] — Today at 9:00 AM\nadvancing to D7', campaign)).toEqual({ TAXI: 'advance D7' });
    expect(summary([{ text: 'heal FOX-2', line: 1, author: 'Doc', authorId: PLAYERS.STITCH }], campaign)).toEqual({
      STITCH: 'aid FOX-2',
    });
  });

  test('with several units, or none, it is a query', () => {
    expect(queried(channel(['cedar', 'move to C5']))).toEqual([[null, 'ORGAN advance C5', 'RAVEN advance C5']]);
    expect(queried(channel(['stranger', 'advance to E3']))).toEqual([[null]]);
    expect(said(['cedar', 'move to C5'], ['stranger', 'advance to E3'])).toEqual({});
  });

  test('a player may be followed by name', () => {
    expect(said(['birch', 'FOX-1 advance E5'], ['dale', 'FOX-2 follow @birch'])).toMatchObject({
      'FOX-2': 'with FOX-1',
    });
    expect(said(['dale', 'STITCH aid'], ['ash', `BISON follow <@${PLAYERS.STITCH}>`])).toHaveProperty('BISON');
    expect(said(['dale', 'FOX-2 follow @nobody'])).toEqual({ 'FOX-2': '?' });
  });

  test('half of a callsign is the one that its author plays', () => {
    expect(said(['birch', 'Callsign: Fox\nMovement: E5'])).toEqual({ 'FOX-1': 'advance E5 !' });
  });

  test("a player's guess is no order for the enemy", () => {
    expect(said(['dale', 'WATCH hold\nZ1 will assault E3'])).toEqual({ WATCH: 'hold' });
    expect(said(['ash', 'Z1 assault E3'])).toEqual({});
    expect(queried(channel(['ash', 'Z1 assault E3']))).toEqual([['Z1']]);
    expect(said(['GM', 'Z1 assault E4\nK2 holds'])).toEqual({ Z1: 'assault E4', K2: 'hold' });
  });
});

describe('MC-49: a post that may be an order is a query, and changes nothing', () => {
  test.each([
    ['a picture by name', 'BISON see pic\nImage', [['BISON']]],
    ['a picture alone', 'Image', [['BISON']]],
    ['a file that was not read', 'message.txt\n3 KB', [['BISON']]],
    ['a bare tile', 'D4', [['BISON', 'BISON assault D4']]],
    ['a verb that is not known', 'BISON flumphs D4', [['BISON', 'BISON advance D4']]],
    ['a photo with talk', 'Image\nlook at my cat', []],
    ['a question', 'is D4 safe?', []],
  ])('%s', (_, text, queries) => {
    const posts = channel(['ash', 'BISON assault E3'], ['ash', text]);
    expect(queried(posts)).toEqual(queries);
    expect(readOrders(campaign, posts).orders).toMatchObject([
      { order: { type: 'assault', path: [[54, 30]] }, line: 2 },
    ]);
  });

  test('its author answers it by giving the order', () => {
    expect(queried(channel(['ash', 'BISON see pic\nImage'], ['ash', 'BISON advance D4']))).toEqual([]);
  });
});

describe('MC-5: a correction finds its order', () => {
  const posts = [
    { id: '1', author: 'dale', line: 1, text: 'TAXI advance D7' },
    { id: '2', author: 'dale', line: 2, text: 'CAMEL maneuver E7' },
  ];
  const corrected = (more) => summary([...posts, { id: '3', author: 'dale', line: 3, ...more }], campaign);

  test('by the post that it replies to, by the tile that it takes back, or else it is the latest', () => {
    const taxi = { TAXI: 'advance D8', CAMEL: 'maneuver E7' };
    expect(corrected({ text: 'no wait, D8', replyTo: { id: '1' } })).toEqual(taxi);
    expect(corrected({ text: 'no wait, D8', replyTo: { author: 'dale', text: 'TAXI advance D7' } })).toEqual(taxi);
    expect(corrected({ text: 'D8 not D7' })).toEqual(taxi);
    expect(corrected({ text: 'no wait, D8' })).toEqual({ TAXI: 'advance D7', CAMEL: 'maneuver D8' });
  });
});

test('MC-49: an apostrophe is one, however it is typed', () => {
  expect(summary("O'HARA advance C4\nO´HARA advance D4\nBISON won´t advance to D3", campaign)).toEqual({
    "O'HARA": 'advance D4',
  });
  for (const mark of ["'", '’', '´', '`', ''])
    expect(summary(`BISON advance to Miller${mark}s Ford`, campaign)).toEqual({ BISON: 'advance D3' });
});

test('MC-49: lines of our own report, pasted back, are passed over', () => {
  const report = [
    '- **BISON** (Main Battle Tank, 3/3 Hits, C3) Sent nothing, so held.',
    '- **Z1** (Main Battle Tank, 3/3 Hits, F4)',
    'TAXI (IFV, 2/3 Hits, C7) Advanced from B7 to C7. Fired on K2.',
  ];
  const reading = readOrders(campaign, `${report.join('\n')}\n\nWATCH advance D6`);
  expect(reading).toMatchObject({ orders: [{ order: { unit: 'WATCH' } }], problems: [], warnings: [], queries: [] });
});

test('MC-14: a list of 201 callsigns is one group', () => {
  const ids = Array.from({ length: 201 }, (_, index) => `PAWN-${index + 1}`);
  const { state } = gameOf({ units: ids.map((id) => ({ id, side: 'blue', type: 'infantry', at: 'B2' })) });
  for (const text of [`${ids.join(', ')} advance C2`, `Callsigns: ${ids.join(', ')}\nMovement: C2`]) {
    const { orders, problems } = readOrders(state, text);
    expect([orders.length, problems]).toEqual([201, []]);
    expect(new Set(orders.map(({ plan }) => plan.group))).toEqual(new Set(['PAWN-1 and 200 others']));
  }
});
