import { expect, test } from 'vitest';
import { dustTactics } from './index.ts';
import { battle } from './testing/table.ts';

const units = { B: 'lothar A1', B2: 'axis-snipers A2', R: 'luther H1' };

test('DT-25: a side may field up to the points limit', () => {
  expect(battle(units, { points: 46 }).state.units).toHaveLength(3);
  expect(() => battle(units, { points: 45 })).toThrow('blue fields 46 points, and the limit is 45 (DT-25)');
});

test("a scenario changes one of a weapon's numbers, adds a weapon and takes one away", () => {
  const weapons = { nebelwerfer: { vehicle: ['7/1'] }, mg44: null, ray: { range: 'U', vehicle: ['-', '2/1'] } };
  const { fire, refusal, unit } = battle(units, { types: { lothar: { health: 9, weapons } } });
  expect(refusal('B shoot R with mg44')).toBe('DT-7');
  expect(fire('B shoot R').map(({ dice }) => dice.length)).toEqual([7, 2]);
  expect(unit('B')).toMatchObject({ health: 9, ammunition: { nebelwerfer: 0 } });
});

test("a scenario changes the rules' numbers", () => {
  expect(battle(units, { rules: { artilleryMinimum: 8 } }).refusal('B shoot R')).toBe('DT-11');
});

test('a scenario states what a unit has left, and whom it keeps', () => {
  const { game } = battle(units);
  const { units: read } = dustTactics.readScenario({
    ruleset: 'dust-tactics',
    map: { columns: 2, rows: 1 },
    sides: game.state.sides,
    units: [
      { id: 'A', side: 'blue', type: 'steel-rain', at: 'A1', ammunition: { rockets: 2, petard: 0 } },
      { id: 'B', side: 'red', type: 'axis-command', at: 'B1', protect: ['medic'] },
    ],
  });
  expect([read[0].ammunition, read[1].ranks]).toEqual([
    [2, 0, 1],
    [3, 0, 1, 2, 4],
  ]);
});

test.each([
  [{ B: 'lotar A1' }, {}, 'Did you mean "lothar"?'],
  [{ B: 'lothar A1 5' }, {}, 'The most that a unit of lothar has is 4.'],
  [{ B: 'lothar A2' }, {}, 'A2 already holds B'],
  [{}, { map: { blocked: ['A1'] } }, 'A1 is marked blocked'],
  [{}, { types: { lothar: { weapons: { mg45: {} } } } }, 'Did you mean "mg44"?'],
  [{}, { types: { lothar: { weapons: { mg44: { infantry: ['3-1'] } } } } }, 'Write dice/damage'],
  [{}, { types: { lothar: { weapons: { nebelwerfer: { shots: 2 } } } } }, 'cannot be reloaded'],
  [{}, { types: { mob: { class: 'infantry', armour: 5, figures: 3 } } }, 'Infantry armour runs from 1 to 4'],
])('a mistake is explained: %j %j', (changed, options, message) => {
  expect(() => battle({ ...units, ...changed }, options)).toThrow(message);
});

test('the force builder has every type, with the published points marked apart from house ones', () => {
  const points = dustTactics.unitTypes.map(({ id, figures: [first] }) => [id, first.value, first.house]);
  expect(points).toHaveLength(33);
  expect(points.filter(([, , house]) => !house).map(([id, value]) => `${id} ${value}`)).toEqual([
    'lothar 36',
    'luther 35',
    'axis-command 30',
    'axis-grenadiers 16',
    'axis-tank-hunters 22',
    'axis-observers 5',
    'axis-snipers 10',
    'sigrid 20',
    'manfred 16',
    'markus 20',
    'lara 21',
    'laser-grenadiers 27',
    'heavy-laser-grenadiers 30',
    'axis-gorillas 24',
    'ludwig 40',
    'rhino 22',
    'blackhawk 22',
  ]);
});
