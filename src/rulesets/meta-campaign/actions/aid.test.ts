import { expect, test } from 'vitest';
import { campaign } from '../testing/table.ts';

const wounded = (id, health, at = 'A1', more = {}) => [id, 'infantry', at, { health, ...more }];
const ward = (patients, scenario = {}) => campaign([['DOC', 'medic', 'A1'], ...patients], scenario);

test('MC-41, MC-42: Aid gives 1 FS to the two worst hurt, by id if level', () => {
  const war = ward([wounded('A', 5), wounded('B', 4), wounded('C', 4), wounded('D', 2)]);
  war.round([['DOC', 'aid']]);
  expect(['A', 'B', 'C', 'D'].map(war.health)).toEqual([5, 5, 4, 3]);
});

test('MC-42: named patients come first', () => {
  const war = ward([wounded('A', 5), wounded('B', 4), wounded('C', 2)]);
  war.round([['DOC', 'aid', { target: 'A' }]]);
  expect(['A', 'B', 'C'].map(war.health)).toEqual([6, 4, 3]);
});

test('MC-41, MC-42: a MASH within 12 inches doubles it, up to full strength', () => {
  const war = ward([wounded('A', 5), wounded('B', 2)], { structures: [{ kind: 'mash', at: 'B1' }] });
  war.round([['DOC', 'aid']]);
  expect(['A', 'B'].map(war.health)).toEqual([6, 4]);
});

test('MC-41: two medics do not stack', () => {
  const war = ward([['DOC2', 'medic', 'A1'], wounded('A', 2)]);
  war.round([
    ['DOC', 'aid'],
    ['DOC2', 'aid'],
  ]);
  expect(war.health('A')).toBe(3);
});

test('MC-42, MC-58: it does not reach past 12 inches, the destroyed, a vehicle or the medic itself', () => {
  const war = campaign([
    ['DOC', 'medic', 'A1', { health: 1 }],
    wounded('A', 2, 'B2'),
    wounded('B', 0),
    ['T', 'ifv', 'A1', { health: 1 }],
  ]);
  expect(war.round([['DOC', 'aid']]).failure('DOC')).toMatch(/nobody to treat/);
  expect(['DOC', 'A', 'B', 'T'].map(war.health)).toEqual([1, 2, 0, 1]);
});

test('MC-41, MC-42: treating illness instead works on a 4 or more', () => {
  const war = ward([wounded('A', 2, 'A1', { ill: true }), wounded('B', 3, 'A1', { ill: true })]);
  war.round([['DOC', 'aid', { treat: 'illness' }]], { DOC: [3, 4] });
  expect([war.unit('A'), war.unit('B')]).toMatchObject([
    { ill: true, health: 2 },
    { ill: false, health: 3 },
  ]);
});

test('MC-41: it can treat civilians instead', () => {
  const sides = [{ id: 'blue' }, { id: 'folk', neutral: true }];
  const war = ward([wounded('A', 2), wounded('C', 2, 'A1', { side: 'folk' })], { sides });
  war.round([['DOC', 'aid', { treat: 'civilians' }]]);
  expect(['A', 'C'].map(war.health)).toEqual([2, 3]);
});
