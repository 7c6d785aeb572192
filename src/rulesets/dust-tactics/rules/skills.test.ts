import { expect, test } from 'vitest';
import { battle, HIT } from '../testing/table.ts';

const units = {
  CMD: 'ranger-command B2',
  TANK: 'steel-rain A1 2',
  SQUAD: 'assault-rangers C2 1',
  FAR: 'allied-riflemen B4 1',
  R: 'luther H2',
  R2: 'luther L9',
};

test('DT-21: the mechanic mends an adjacent vehicle, and the medic an adjacent squad', () => {
  const mended = battle(units);
  const wrong = ['mechanic SQUAD', 'medic TANK', 'medic FAR', 'medic CMD', 'mechanic R', 'cook TANK'];
  expect(wrong.map((words) => mended.refusal(`CMD skill ${words}`))).toEqual(Array(6).fill('DT-21'));
  mended.play('CMD skill mechanic TANK');
  expect(mended.unit('TANK').health).toBe(3);

  const treated = battle(units);
  treated.play('CMD skill medic SQUAD');
  expect(treated.unit('SQUAD').figures).toEqual(['flamer', 'sapper']);
});

test('DT-21: a command squad tries one skill a round, the radio included', () => {
  const { play, refusal } = battle(units);
  play('CMD skill medic SQUAD');
  expect(['CMD skill mechanic TANK', 'CMD strike R by TANK'].map(refusal)).toEqual(['DT-21', 'DT-21']);
  play('pass all', 'pass all', 'first blue');
  expect(refusal('CMD skill mechanic TANK')).toBeNull();
});

test("DT-21: the officer's order needs a hit, and a unit that has activated", () => {
  const { play, refusal } = battle(units);
  expect(refusal('CMD skill officer SQUAD')).toBe('DT-21');
  play('SQUAD done', 'R done', 'CMD skill officer SQUAD');
  expect(refusal('SQUAD move D2')).toBe('DT-2');
});

test('DT-29: the ordered unit goes next, with or without waiting for the command squad', () => {
  for (const wait of [true, false]) {
    const { play, refusal, state, unit } = battle(units, { rolls: { CMD: [HIT] } });
    play('SQUAD done', 'R done', 'CMD skill officer SQUAD');
    if (wait) {
      play('CMD move B1');
      expect(refusal('TANK done')).toBe('DT-29');
    }
    play('SQUAD move D2', 'SQUAD move E2');
    expect([unit('SQUAD').tile, state.active, state.toAct]).toEqual(['E2', null, 'red']);
  }
});
