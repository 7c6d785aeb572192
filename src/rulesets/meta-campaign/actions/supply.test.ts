import { expect, test } from 'vitest';
import { campaign } from '../testing/table.ts';

const supplies = (war, ...ids) => ids.map((id) => (war.unit(id) ?? war.game.state.structures[id]).supply);
const empty = (id, at = 'B1') => [id, 'engineer', at, { supply: 0 }];

test('MC-43: Resupply fills units within 12 inches to their capacity, and rival claims go by id', () => {
  const war = campaign([['L', 'logistics', 'A1', { supply: 6 }], empty('E2'), empty('E1'), empty('E0', 'B2')]);
  war.round([['L', 'resupply']]);
  expect(supplies(war, 'E0', 'E1', 'E2', 'L')).toEqual([0, 4, 2, 0]);
});

test('MC-43, MC-60: a unit can draw for itself, from a truck or a depot', () => {
  const war = campaign([['L', 'logistics', 'A1'], empty('E1'), empty('E2', 'F5')], {
    structures: [{ id: 'D', kind: 'depot', at: 'F6' }],
  });
  war.round([
    ['E1', 'resupply'],
    ['E2', 'resupply'],
  ]);
  expect(supplies(war, 'E1', 'L', 'E2', 'D')).toEqual([4, 6, 4, 16]);
});

test("MC-43: an enemy's depot gives nothing", () => {
  const war = campaign([empty('E')], { structures: [{ kind: 'depot', at: 'B1', side: 'red' }] });
  expect(war.round([['E', 'resupply']]).failure('E')).toMatch(/no Supply/);
});

test('MC-60: a truck stocks an empty depot that it names, and an airfield', () => {
  const structures = [
    { id: 'D', kind: 'depot', at: 'A1', supply: 0 },
    { id: 'F', kind: 'airfield', at: 'F5', supply: 15 },
  ];
  const war = campaign(
    [
      ['L1', 'logistics', 'A1'],
      ['L2', 'logistics', 'F5'],
    ],
    { structures },
  );
  war.round([
    ['L1', 'resupply', { target: 'D' }],
    ['L2', 'resupply'],
  ]);
  expect(supplies(war, 'L1', 'D', 'L2', 'F')).toEqual([0, 10, 5, 20]);
});
