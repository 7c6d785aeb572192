import { expect, test } from 'vitest';
import { duel } from '../testing/table.ts';

test('AF-11: in Advance some move while others fire, and each does one thing', () => {
  const table = duel().play('A.1 move 10,11', 'A.2 fire B.1');
  const again = ['A.1 fire B.1', 'A.1 move 10,12', 'A.2 move 11,11', 'A.2 fire B.1'];
  expect(again.map(table.refuses)).toEqual(['AF-11', 'AF-11', 'AF-11', 'AF-11']);
});

test('AF-12: in Defence all may fire and none may move', () => {
  const table = duel({ a: { mode: 'defence' } });
  expect([table.refuses('A.1 move 10,11'), table.refuses('A move 10,11')]).toEqual(['AF-12', 'AF-12']);
  expect(table.play('A fire B').events('fired')).toHaveLength(4);
});

test('AF-13: a Confused unit moves or fires', () => {
  const confused = () => duel({ a: { mode: 'confused' } });
  expect(confused().play('A.1 fire B.1', 'A.2 fire B.1').refuses('A.3 move 12,11')).toBe('AF-13');
  expect(confused().play('A.1 move 10,11', 'A.2 move 11,11').refuses('A.3 fire B.1')).toBe('AF-13');
});

test('AF-14: changing mode is a TAC test, and failing it leaves the unit Confused', () => {
  const modeAfter = (roll) =>
    duel({ rolls: { A: [roll] } })
      .play('A mode defence')
      .unit('A').mode;
  expect([modeAfter(6), modeAfter(5)]).toEqual(['defence', 'confused']);
});

test('AF-14: it comes first, and once', () => {
  expect(duel().play('A.1 move 10,11').refuses('A mode defence')).toBe('AF-14');
  expect(duel().play('A mode defence').refuses('A mode advance')).toBe('AF-14');
  expect(duel().play('A overwatch never').refuses('A mode defence')).toBeUndefined();
});

test("AF-35: a wounded figure acts only on its unit's first card of each turn", () => {
  const table = duel({ a: { figures: [{ wounded: true }] }, cards: 'AC AS KH KD AS' }).play('A.1 move 10,9', 'A done');
  expect([table.refuses('A.1 move 10,8'), table.refuses('A.1 fire B')]).toEqual(['AF-35', 'AF-35']);
  expect(
    table
      .play('A fire B')
      .events('fired')
      .map(({ figure }) => figure),
  ).toEqual(['A.2', 'A.3', 'A.4']);
  expect(table.play('A done', 'B done', 'B done').refuses('A.1 fire B')).toBeUndefined();
});

test('AF-35: a first card that is held stays the first, and the rule can be switched off', () => {
  const wounded = { a: { figures: [{ wounded: true }] }, cards: 'AS AC KH KD' };
  const table = duel(wounded).play('A hold');
  expect(table.refuses('A.1 fire B')).toBe('AF-35');
  expect(table.play('A done', 'A interrupt').refuses('A.1 fire B')).toBeUndefined();
  expect(
    duel({ ...wounded, rules: { woundedFirstCard: false } })
      .play('A done')
      .refuses('A.1 fire B'),
  ).toBeUndefined();
});
