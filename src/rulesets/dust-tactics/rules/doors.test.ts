import { expect, test } from 'vitest';
import { battle } from '../testing/table.ts';
import { sees } from './sight.ts';

const map = { rows: 1, doors: [{ id: 'D', from: [8, 0], to: [8, 4] }] };

test('DT-27: a shut door is a wall until a unit beside it spends an action', () => {
  const { state, play, refusal } = battle({ B: 'allied-riflemen A1', R: 'axis-grenadiers C1' }, { map });
  expect(refusal('B shoot R')).toBe('DT-6');
  expect(refusal('B open D')).toBe('DT-27');
  play('B done');
  expect(refusal('R move B1')).toBe('DT-5');
  play('R open door d');
  expect(refusal('R open D')).toBe('DT-27');
  play('R move B1');
  expect(state).toMatchObject({ round: 2, openDoors: ['D'] });
});

test('DT-27: one board serves games in which its door is open and shut', () => {
  const { state } = battle({ B: 'allied-riflemen A1', R: 'axis-grenadiers C1' }, { map });
  const seen = (openDoors) => sees({ ...state, openDoors }, state.units[0], 0, 2);
  expect([[], ['D'], []].map(seen)).toEqual([false, true, false]);
});
