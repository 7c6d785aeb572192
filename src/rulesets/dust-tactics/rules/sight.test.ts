import { expect, test } from 'vitest';
import { battle } from '../testing/table.ts';

const squads = { B: 'allied-riflemen A1', R: 'axis-grenadiers D1' };

test('DT-6: a blocked square stops sight, and water does not', () => {
  expect(battle(squads, { map: { blocked: ['C1'] } }).refusal('B shoot R')).toBe('DT-6');
  expect(battle(squads, { map: { terrain: { water: ['C1'] } } }).refusal('B shoot R')).toBeNull();
});

test('DT-6: any unit stops a squad seeing, and only a vehicle stops a vehicle', () => {
  const look = (viewer, between) => battle({ ...squads, B: `${viewer} A1`, ...between }).refusal('B shoot R');
  expect(look('allied-riflemen', { R2: 'axis-observers B1' })).toBe('DT-6');
  expect(look('allied-riflemen', { B2: 'allied-observers B1' })).toBe('DT-6');
  expect(look('allied-riflemen', { B2: 'steel-rain B1' })).toBe('DT-6');
  expect(look('luther', { R2: 'axis-observers B1' })).toBeNull();
  expect(look('luther', { R2: 'lothar B1' })).toBe('DT-6');
});

test('DT-6: an exact corner stops sight only if both of its sides do', () => {
  const look = (blocked, more = {}) =>
    battle({ ...squads, R: 'axis-grenadiers C3', ...more }, { map: { blocked } }).refusal('B shoot R');
  expect(look(['B1'])).toBeNull();
  expect(look(['B1', 'B3'])).toBeNull();
  expect(look(['B1', 'A2'])).toBe('DT-6');
  expect(look(['B1'], { R2: 'lothar A2' })).toBe('DT-6');
});

test('DT-27: a wall stops sight, and its end is one side of a corner', () => {
  const look = (map) => battle({ ...squads, R: 'axis-grenadiers C3' }, { map }).refusal('B shoot R');
  expect(
    look({
      walls: [
        [
          [4, 0],
          [4, 8],
        ],
      ],
    }),
  ).toBe('DT-6');
  expect(
    look({
      walls: [
        [
          [4, 0],
          [4, 4],
        ],
      ],
    }),
  ).toBeNull();
  expect(
    look({
      walls: [
        [
          [4, 0],
          [4, 4],
          [0, 4],
        ],
      ],
    }),
  ).toBe('DT-6');
  expect(
    look({
      walls: [
        [
          [4, 0],
          [4, 4],
        ],
      ],
      blocked: ['A2'],
    }),
  ).toBe('DT-6');
});
