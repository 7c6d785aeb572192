import { expect, test } from 'vitest';
import { battle } from '../testing/table.ts';

const R = 'axis-grenadiers L9';
const types = { runner: { class: 'infantry', armour: 1, figures: 1, move: 3 } };

test('DT-5: diagonal steps cost double, but for the first', () => {
  const tryMove = (square) => battle({ B: 'runner A1', R }, { types }).refusal(`B move ${square}`);
  expect(['D1', 'D2', 'C3'].map(tryMove)).toEqual([null, null, null]);
  expect(['E1', 'D3', 'D4', 'A1', 'Z1'].map(tryMove)).toEqual(Array(5).fill('DT-5'));
});

test('DT-5: range is counted as movement is', () => {
  const tryShot = (square) => battle({ B: 'allied-riflemen A1', R: `axis-grenadiers ${square}` }).refusal('B shoot R');
  expect(['E1', 'E2', 'D3'].map(tryShot)).toEqual([null, null, null]);
  expect(['F1', 'E3', 'D4'].map(tryShot)).toEqual(['DT-5', 'DT-5', 'DT-5']);
});

test('DT-5: a friend can be passed but not joined, and an enemy blocks', () => {
  const options = { types, map: { rows: 1 } };
  const friend = battle({ B: 'runner A1', B2: 'lothar B1', R: 'lothar L1' }, options);
  expect(friend.refusal('B move B1')).toBe('DT-5');
  expect(friend.refusal('B move C1')).toBeNull();
  expect(battle({ B: 'runner A1', R: 'axis-observers B1' }, options).refusal('B move C1')).toBe('DT-5');
});

test('DT-5: infantry cuts one blocked corner, and a vehicle none', () => {
  const tryCorner = (type, blocked) => battle({ B: `${type} A1`, R }, { map: { blocked } }).refusal('B move B2');
  expect(tryCorner('allied-riflemen', ['B1'])).toBeNull();
  expect(tryCorner('allied-riflemen', ['B1', 'A2'])).toBe('DT-5');
  expect(tryCorner('luther', [])).toBeNull();
  expect(tryCorner('luther', ['B1'])).toBe('DT-5');
});

test('DT-5: Fast adds a square to either move, but not to both', () => {
  const early = battle({ B: 'assault-rangers A1', R });
  early.play('B move C1');
  expect(early.refusal('B move E1')).toBe('DT-5');
  expect(early.refusal('B move D1')).toBeNull();

  const late = battle({ B: 'assault-rangers A1', R });
  late.play('B move B1', 'B move D1');
  expect(late.unit('B').tile).toBe('D1');
});

test('DT-28: units make no corner', () => {
  expect(battle({ B: 'luther A1', B2: 'lothar B1', R: 'lothar A2' }).refusal('B move B2')).toBeNull();
});
