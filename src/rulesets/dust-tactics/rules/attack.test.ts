import { expect, test } from 'vitest';
import { battle, BLANK, HIT } from '../testing/table.ts';

const squads = { B: 'allied-riflemen A1', R: 'axis-grenadiers D1' };

test('DT-1: 5 and 6 are hits', () => {
  const [{ hits }] = battle(squads, { rolls: { B: [2, 3, 4, 5, 6] } }).fire('B shoot R');
  expect(hits).toBe(2);
});

test('DT-4: misses are rolled again, once', () => {
  const { fire, state, unit } = battle(squads, { rolls: { B: [HIT, 1, 2, 3, 4, HIT, BLANK, BLANK, BLANK, HIT] } });
  expect(fire('B sustain R')[0]).toMatchObject({ rerolls: [6, 1, 1, 1], hits: 2 });
  expect(unit('R').health).toBe(3);
  expect(state.toAct).toBe('red');
});

test('DT-7: a Panzerschreck does 3 damage, and one flame hit destroys a vehicle', () => {
  const left = (type, weapon) => {
    const { play, unit } = battle({ B: `${type} A1`, R: 'luther B1' }, { rolls: { B: [HIT, BLANK] } });
    play(`B shoot R with ${weapon}`);
    return unit('R').health;
  };
  expect(left('axis-tank-hunters', 'panzerschreck')).toBe(1);
  expect(left('assault-rangers', 'flamethrower')).toBe(0);
});

test('DT-10: the survivors of ranged fire strike back, at the same time as the blow that kills them', () => {
  const rolls = { B: [HIT, HIT, BLANK, BLANK, BLANK, HIT], R: [HIT] };
  const { fire, unit } = battle({ ...squads, R: 'axis-grenadiers B1' }, { rolls });
  expect(fire('B shoot R with knife, rifle')).toMatchObject([
    { weapon: 'rifle', damage: 2 },
    { weapon: 'knife', unit: 'B', damage: 5 },
    { weapon: 'knife', unit: 'R', manner: 'back', carriers: 3 },
  ]);
  expect([unit('B').health, unit('R').health]).toEqual([2, 0]);
});

test('DT-10: nobody strikes back at ranged fire, or once destroyed by it', () => {
  const adjacent = { ...squads, R: 'axis-grenadiers B1' };
  expect(battle(adjacent).fire('B shoot R with rifle')).toHaveLength(1);
  expect(battle(adjacent, { rolls: { B: [HIT] } }).fire('B shoot R with rifle, knife')).toHaveLength(1);
});

test('DT-10: an attacker that is cut down loses its other action', () => {
  const units = { B: 'allied-observers A1', B2: 'lothar L9', R: 'axis-grenadiers B1' };
  const { play, state } = battle(units, { rolls: { R: [HIT] } });
  play('B shoot R with knife');
  expect(state).toMatchObject({ active: null, toAct: 'red' });
});

test('DT-31: every ranged weapon rolls before a figure is removed', () => {
  const { fire } = battle({ B: 'assault-rangers A1', R: 'axis-grenadiers B1' }, { rolls: { B: [HIT] } });
  expect(fire('B shoot R').map(({ dice }) => dice.length)).toEqual([12, 5]);
});

test('DT-22: a sniper ignores cover, and hits on blanks while the spotter lives and holds fire', () => {
  const map = { terrain: { 'hard-cover': ['B1'] } };
  const snipe = (team, face, line = 'B shoot R with sniper-rifle') =>
    battle({ B: team, R: 'axis-grenadiers B1' }, { map, rolls: { B: [face] } }).fire(line)[0].damage;
  expect(snipe('allied-snipers A1', BLANK)).toBe(1);
  expect(snipe('allied-snipers A1', HIT)).toBe(0);
  expect(snipe('allied-snipers A1 1', BLANK)).toBe(0);
  expect(snipe('allied-snipers A1 1', HIT)).toBe(1);
  expect(snipe('allied-snipers A1', BLANK, 'B shoot R with sniper-rifle, pistol')).toBe(0);
});
