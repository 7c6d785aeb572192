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

const stepTo = (square, units, options = {}) =>
  battle({ R, ...units }, { types, ...options }).refusal(`B move ${square}`);

test('DT-28: a friend makes no corner', () => {
  expect(stepTo('B2', { B: 'luther A1', B2: 'lothar B1', B3: 'axis-grenadiers A2' })).toBeNull();
});

test('DT-34: infantry cannot slip between an enemy and another corner, nor a vehicle past one enemy', () => {
  const [B, R2, R3] = ['allied-riflemen A1', 'axis-observers B1', 'axis-observers A2'];
  expect(stepTo('B2', { B, R2 })).toBeNull();
  expect(stepTo('B2', { B, R2, R3 })).toBe('DT-34');
  expect(stepTo('B2', { B, R2 }, { map: { blocked: ['A2'] } })).toBe('DT-34');
  expect(stepTo('B2', { B: 'luther A1', R2 })).toBe('DT-34');
});

test('DT-34: a vehicle cannot move through a friendly squad', () => {
  const corridor = { types: { luther: { move: 2 } }, map: { rows: 1 } };
  expect(stepTo('C1', { B: 'luther A1', B2: 'axis-grenadiers B1', R: 'lothar L1' }, corridor)).toBe('DT-34');
  expect(stepTo('C1', { B: 'luther A1', B2: 'lothar B1', R: 'lothar L1' }, corridor)).toBeNull();
});

test("DT-35: tank traps are closed to vehicles, and stop only infantry's sight", () => {
  const map = { terrain: { 'tank-traps': ['B1'] } };
  expect(stepTo('B1', { B: 'allied-riflemen A1' }, { map })).toBeNull();
  expect(stepTo('B1', { B: 'luther A1' }, { map })).toBe('DT-35');
  expect(stepTo('B2', { B: 'luther A1' }, { map })).toBe('DT-5');
  expect(() => battle({ B: 'luther B1', R }, { map })).toThrow('B1 has tank traps');
  const shot = (type, at) => battle({ B: `${type} A1`, R: `axis-grenadiers ${at}` }, { map }).refusal('B shoot R');
  expect([shot('allied-riflemen', 'C1'), shot('allied-riflemen', 'B1'), shot('luther', 'C1')]).toEqual([
    'DT-6',
    null,
    null,
  ]);
});

test('DT-43: every diagonal costs an Agile unit 1', () => {
  expect(stepTo('C3', { B: 'axis-gorillas A1' })).toBeNull();
  expect(stepTo('C3', { B: 'rhino A1' })).toBe('DT-5');
});
