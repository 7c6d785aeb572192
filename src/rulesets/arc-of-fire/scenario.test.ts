import { expect, test } from 'vitest';
import { arcOfFire } from './index.ts';
import { blue, box, duel, red, scenarioOf } from './testing/table.ts';

test('AF-1: an SMG team is four figures of TAC 6 and Morale 6, and scores run from 4 to 8', () => {
  const [unit] = scenarioOf([red('A', [5, 5])]).units;
  expect([unit.tac, ...unit.figures.map(({ morale }) => morale)]).toEqual([6, 6, 6, 6, 6]);
  expect(() => scenarioOf([red('A', [5, 5], { tac: 3 })])).toThrow('at least 4');
  expect(() => scenarioOf([red('A', [5, 5], { morale: 9 })])).toThrow('at most 8');
});

test('figures stand an inch apart eastward unless placed singly, and health says how many are left', () => {
  const [unit] = scenarioOf([red('A', [5, 5], { health: 3, figures: [{}, [9, 9]] })]).units;
  expect(unit.figures.map(({ at }) => at)).toEqual([[5, 5], [9, 9], [7, 5], null]);
});

test('a unit with no cards is dealt a pair that nobody has', () => {
  const units = [red('A', [5, 5], { cards: undefined }), blue('B', [5, 9], { cards: ['as'] })];
  expect(scenarioOf(units).units.map(({ cards }) => cards)).toEqual([['AH', 'AD'], ['AS']]);
});

test('AF-25: a side may not field more than the points allow', () => {
  expect(() => scenarioOf([red('A', [5, 5]), red('C', [5, 9])], { points: 63 })).toThrow('red fields 64 points');
  expect(arcOfFire.unitTypes.find(({ id }) => id === 'smg-team').points).toBe(32);
});

test('a scenario changes numbers, and adds weapons and types', () => {
  const table = duel({
    rules: { move: 8 },
    weapons: { musket: { ranges: [{ upTo: 10, dice: 2, soft: 9 }] } },
    types: { militia: { tac: 8, morale: 7, figures: [{ count: 2, weapons: ['Musket'] }] } },
    a: { type: 'militia' },
  });
  expect(table.play('A.1 move 2,10', 'A.2 fire B.1').events('fired')).toMatchObject([{ factor: 9, rolls: [1, 1] }]);
});

test.each([
  [{ type: 'smg-tem' }, 'Did you mean "smg-team"?'],
  [{ mode: 'advnce' }, 'Did you mean "advance"?'],
  [{ cards: ['1S'] }, 'Write a card like AS'],
  [{ cards: ['AS', 'AS'] }, 'listed twice'],
  [{ health: 5 }, '4 at most'],
  [{ at: undefined }, 'A.1 has no place'],
  [{ at: [46, 5] }, 'A.4 would stand at [49, 5], off the table'],
  [{ at: [20, 20] }, 'nobody can enter'],
  [{ figures: [{ weapons: ['rifel'] }] }, 'Did you mean "rifle"?'],
])('a unit with %j is a mistake', (fields, message) => {
  expect(() => scenarioOf([red('A', [5, 5], fields)], { map: { blocked: box(20, 20, 2, 2) } })).toThrow(message);
});
