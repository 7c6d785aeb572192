import { expect, test } from 'vitest';
import { campaign } from '../testing/table.ts';

test('MC-6: a unit sees 3 tiles, or what its type says', () => {
  const units = [
    ['A', 'infantry', 'A1'],
    ['X3', 'infantry', 'D1'],
    ['X4', 'infantry', [42.1, 6]],
  ];
  expect(campaign(units).seenBy('blue')).toEqual(['X3']);
  expect(campaign(units, { types: { infantry: { sight: 4 } } }).seenBy('blue')).toEqual(['X3', 'X4']);
});

test('MC-7: a side remembers where it last saw a unit, and not where it went', () => {
  const war = campaign([
    ['A', 'medic', 'A1'],
    ['X', 'logistics', 'C1'],
  ]);
  war.round([['X', 'maneuver', 'I1']]);
  const { units, lastSeen } = war.game.view('blue');
  expect(units.X).toBeUndefined();
  expect(lastSeen.X.lostIn).toBe(1);
  expect(lastSeen.X.unit.at[0]).toBeGreaterThan(41.5);
  expect(lastSeen.X.unit.at[0]).toBeLessThan(42.02);
});

test('MC-7: a unit that dashes past between two looks is still seen', () => {
  const war = campaign([
    ['A', 'medic', [50, 6]],
    ['X', 'fighter', [0, 41.9]],
  ]);
  war.round([['X', 'maneuver', [144, 41.9]]]);
  expect(Object.keys(war.game.view('blue').lastSeen)).toEqual(['X']);
});

test('MC-7: blocking terrain stops sight both ways', () => {
  const war = campaign(
    [
      ['A', 'infantry', 'A1'],
      ['X', 'infantry', 'C1'],
    ],
    { map: { terrain: { woods: ['B1'] } } },
  );
  expect([war.seenBy('blue'), war.seenBy('red')]).toEqual([[], []]);
});

test('MC-55: terrain hides nothing that stands in it, and nothing from the air', () => {
  const map = { terrain: { woods: ['B1', 'C1'] } };
  const enemies = [
    ['X1', 'infantry', 'B1'],
    ['X2', 'infantry', 'C1'],
  ];
  expect(campaign([['A', 'infantry', 'A1'], ...enemies], { map }).seenBy('blue')).toEqual(['X1']);
  expect(campaign([['A', 'fighter', 'A1'], ...enemies], { map }).seenBy('blue')).toEqual(['X1', 'X2']);
});

test('MC-7: the GM reveals a unit, hides one, and turns fog off', () => {
  const war = campaign([
    ['A', 'infantry', 'A1'],
    ['X1', 'infantry', 'B1'],
    ['X2', 'infantry', 'N9'],
    ['X3', 'infantry', 'N8'],
  ]);
  war.gm({ type: 'reveal-unit', unit: 'X2' });
  war.gm({ type: 'reveal-unit', unit: 'X1', visibility: 'hidden' });
  expect(war.seenBy('blue')).toEqual(['X2']);
  expect(war.round().attack('A')).toBeUndefined();
  war.gm({ type: 'change-rules', changes: { rules: { fog: false } } });
  expect(war.seenBy('blue')).toEqual(['X2', 'X3']);
});

test('MC-57: a side learns of shelling but not of the gun, and of fire but not of an unseen firer', () => {
  const types = { sniper: { class: 'infantry', fs: 6, range: 5, sight: 5, damage: 'd6' } };
  const war = campaign(
    [
      ['A', 'infantry', 'A1'],
      ['XGUN', 'artillery', 'F1'],
      ['XEYE', 'sniper', 'A6'],
    ],
    { types },
  );
  war.round([['XGUN', 'bombard', 'A1']], { XEYE: 2 });
  const { seen, after } = war.game.replay('blue');
  expect(JSON.stringify([seen, after])).not.toMatch(/XGUN|XEYE/);
  expect(seen.filter(({ unit }) => unit === null).map(({ type }) => type)).toEqual(['bombarded', 'attacked']);
});

test('MC-57: what is built out of sight stays off the map, and passengers do not show', () => {
  const war = campaign([
    ['A', 'medic', 'A1'],
    ['XE', 'engineer', 'N9'],
    ['XT', 'ifv', 'D1', { passengers: ['XP'] }],
    ['XP', 'infantry'],
  ]);
  war.round([['XE', 'construct', { structure: 'trench' }]]);
  expect(Object.keys(war.game.view('red').structures)).toEqual(['trench-N9']);
  expect(war.game.view('blue').structures).toEqual({});
  expect(war.seenBy('blue')).toEqual(['XT']);
});

test('MC-53: allies share sight and hold their fire, and nobody fires on civilians', () => {
  const sides = [{ id: 'blue', allies: ['green'] }, { id: 'green' }, { id: 'red' }, { id: 'folk', neutral: true }];
  const war = campaign(
    [
      ['A', 'infantry', 'A1'],
      ['G1', 'infantry', 'B1', { side: 'green' }],
      ['G2', 'medic', 'K1', { side: 'green' }],
      ['C', 'infantry', 'A2', { side: 'folk' }],
      ['X', 'infantry', 'N1'],
    ],
    { sides },
  );
  expect(war.seenBy('blue').sort()).toEqual(['C', 'G1', 'G2', 'X']);
  expect(war.round().all('attacked')).toEqual([]);
});
