import { expect, test } from 'vitest';
import { BULKHEAD, OPEN_TABLE, table } from '../testing/table.ts';

test('HT-22: a grenade deals 3 at the centre, and 2 with a knock back next to it', () => {
  const t = table(['A1 A3', 'B1 F3', 'B2 G4', 'B3 H3']).play('A1 grenade F3');
  expect(t.health('B1', 'B2', 'B3')).toEqual([1, 2, 4]);
  expect([t.unit('B1').tile, t.unit('B2').tile]).toEqual(['F3', 'H5']);
});

test('HT-22: the same holds on an open table', () => {
  const t = table(['A1 1,3', 'B1 6,3', 'B2 6,4', 'B3 8,3'], { map: OPEN_TABLE }).play('A1 grenade 6,3');
  expect(t.health('B1', 'B2', 'B3')).toEqual([1, 2, 4]);
  expect(t.unit('B2')).toMatchObject({ x: 6, y: 5 });
});

test('HT-22: it is thrown within 5 and in sight, and is used up', () => {
  const t = table(['A1 A3', 'A2 A5', 'B1 T1'], { map: { blocked: ['C3'] }, types: { marine: { grenades: 1 } } });
  expect(['G1', 'E3', 'C3'].map((at) => t.ruleAgainst(`A1 grenade ${at}`))).toEqual(Array(3).fill('HT-22'));
  t.play('A1 grenade F1', 'A2 push A1');
  expect(t.refusal('A1 grenade F1')).toEqual({ rule: 'HT-22', reason: 'A1 has no grenade left.' });
});

test('HT-8: a grenade after a long move is thrown at −3', () => {
  expect(table(['A1 A1', 'B1 K1']).play('A1 move F1 grenade K1').health('B1')).toEqual([4]);
});

test('HT-32: one roll meets each Defense, spares no friend, and moves only those that it hits', () => {
  const t = table(['A1 D3', 'A2 E2', 'B1 F3 zealot'], { rolls: { A1: [3, 4] } }).play('A1 grenade E3');
  expect(t.health('A1', 'A2', 'B1')).toEqual([2, 2, 8]);
  expect(['A1', 'A2', 'B1'].map((id) => t.unit(id).tile)).toEqual(['C3', 'E1', 'F3']);
});

test('HT-32: a wall or a closed door shelters from the blast', () => {
  expect(table(['A1 A3', 'B1 F3', 'B2 F4'], { map: BULKHEAD }).play('A1 grenade E3').health('B1', 'B2')).toEqual([
    4, 4,
  ]);
});
