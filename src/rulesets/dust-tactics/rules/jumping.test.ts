import { expect, test } from 'vitest';
import { dustTactics } from '../index.ts';
import { battle } from '../testing/table.ts';

const R = 'axis-grenadiers L9';

test.each([
  ['a blocked square', { blocked: ['B1:B2'] }, {}],
  ['tank traps', { terrain: { 'tank-traps': ['B1:B2'] } }, {}],
  ['an enemy', {}, { R2: 'lothar B1' }],
])('DT-41: at Move 1, a jump over %s takes both actions', (_, map, others) => {
  const { play, state, unit } = battle({ B: 'steel-rain A1', R, ...others }, { map });
  const jump = dustTactics.prompt(state, 'blue').actions.find(({ kind }) => kind === 'jump');
  expect(jump.blanks[0]).toMatchObject({ tiles: expect.arrayContaining([2]) });
  expect(dustTactics.caution(state, { type: 'jump', unit: 'B', to: 2 })).toContain('both');
  play('B jump C1');
  expect([unit('B').tile, state.toAct]).toEqual(['C1', 'red']);
});

test('DT-41: a Fast walker jumps two squares for one action, or three for both', () => {
  const near = battle({ B: 'mickey A1', R }, { map: { blocked: ['B1'] } });
  near.play('B jump C1');
  expect(near.state).toMatchObject({ actionsLeft: 1, usedFast: true });
  expect(near.refusal('B jump E1')).toBe('DT-41');
  expect(battle({ B: 'mickey A1', R }).refusal('B jump D1')).toBeNull();
});

test('DT-41: a jump needs the skill, room to land and no wall in the way', () => {
  const tryJump = (type, map = {}) => battle({ B: `${type} A1`, R }, { map }).refusal('B jump C1');
  expect(tryJump('luther')).toBe('DT-41');
  expect(tryJump('hot-dog', { terrain: { 'tank-traps': ['C1'] } })).toBe('DT-35');
  expect(
    tryJump('hot-dog', {
      walls: [
        [
          [4, 0],
          [4, 4],
        ],
      ],
    }),
  ).toBe('DT-41');
});

test('a jump is not offered where walking does as well', () => {
  const { actions } = dustTactics.prompt(battle({ B: 'steel-rain C3', R }).state, 'blue');
  expect(actions.find(({ kind }) => kind === 'jump').unavailable.rule).toBe('DT-41');
});
