import { expect, test } from 'vitest';
import { campaign, PLAIN_TYPES as types } from '../testing/table.ts';

const build = (structure, at = undefined, ...path) => ['E', 'construct', ...path, { structure, ...(at && { at }) }];

test.each(['trench', 'sandbags', 'wire', 'tank-traps', 'mash', 'depot', 'airfield'])(
  'MC-35, MC-36: %s costs 1 Supply',
  (kind) => {
    const war = campaign([['E', 'engineer', 'A1']]);
    war.round([build(kind, 'B1')]);
    expect(Object.values(war.game.state.structures)).toMatchObject([{ kind, at: [18, 6], side: 'blue' }]);
    expect(war.unit('E').supply).toBe(3);
  },
);

test('MC-35: an Engineer bridges a river from its bank, and the next round it is crossed', () => {
  const war = campaign(
    [
      ['E', 'engineer', 'A1'],
      ['T', 'main-battle-tank', 'A1'],
    ],
    { map: { terrain: { water: ['B1:B10'] } } },
  );
  war.round([build('bridge', 'B1')]);
  war.round([['T', 'advance', 'C1']]);
  expect(war.tile('T')).toBe('C1');
});

test('MC-36: it needs an Engineer, Supply, and a site within 12 inches of the end of its move', () => {
  const rules = (type, more, order) =>
    campaign([['E', type, 'A1', more]])
      .review(order)
      .problems.map(({ rule }) => rule);
  expect(rules('infantry', {}, build('trench'))).toEqual(['MC-35']);
  expect(rules('engineer', { supply: 0 }, build('trench'))).toEqual(['MC-36']);
  expect(rules('engineer', {}, build('trench', 'C1'))).toEqual(['MC-36']);
  expect(rules('engineer', {}, build('trench', 'C1', 'B1'))).toEqual([]);
});

test('MC-36: an Engineer that falls short builds nothing, and keeps its Supply', () => {
  const war = campaign([['E', 'engineer', 'A1']]);
  expect(war.round([build('trench', 'F1', 'F1')]).failure('E')).toMatch(/too far/);
  expect([war.game.state.structures, war.unit('E').supply]).toEqual([{}, 4]);
});

test.each([
  ['trench', 'infantry', 2],
  ['trench', 'artillery', 0],
  ['trench', 'ifv', 0],
  ['sandbags', 'infantry', 1],
  ['sandbags', 'artillery', 1],
  ['pillbox', 'ifv', 4],
])('MC-36, MC-56: a %s gives %s %i Defence', (kind, type, defence) => {
  const scenario = {
    types,
    structureKinds: { pillbox: { defence: 4 } },
    structures: [{ kind, at: 'A1', side: 'red' }],
  };
  const war = campaign(
    [
      ['A', type, 'A1'],
      ['X', 'gun', 'B1'],
    ],
    scenario,
  );
  expect(war.round().attack('X').working.defence).toBe(defence);
});

test('MC-56: only a bridge is built on water', () => {
  const war = campaign([['E', 'engineer', 'A1']], { map: { terrain: { water: ['B1'] } } });
  expect(war.review(build('trench', 'B1')).problems[0].rule).toBe('MC-56');
});

test('MC-58: an Engineer at work still attacks', () => {
  expect(
    campaign([
      ['E', 'engineer', 'A1'],
      ['X', 'medic', 'B1'],
    ])
      .round([build('trench')])
      .target('E'),
  ).toBe('X');
});
