import { expect, test } from 'vitest';
import { battle, HIT } from '../testing/table.ts';

const types = { militia: { class: 'infantry', armour: 1, figures: 3 } };
const weaponsOf = (rolls) => rolls.map(({ weapon, target }) => `${weapon} at ${target}`);

test("DT-7: the target's armour picks the entry, which each carrier rolls", () => {
  const diceAt = (target, weapon) =>
    battle({ B: 'assault-rangers A1', R: `${target} B1` }, { types }).fire(`B shoot R with ${weapon}`)[0].dice.length;
  expect(diceAt('militia', 'shotguns')).toBe(4 * 6);
  expect(diceAt('axis-grenadiers', 'shotguns')).toBe(4 * 3);
  expect(diceAt('militia', 'flamethrower')).toBe(3);
});

test('DT-7: a dash cannot harm, and nor can a friend be shot', () => {
  const { refusal } = battle({ B: 'allied-riflemen A1', B2: 'axis-snipers A2', R: 'lothar C1' });
  expect(['B shoot R', 'B shoot R with rifle', 'B shoot B2', 'B shoot R with laser'].map(refusal)).toEqual(
    Array(4).fill('DT-7'),
  );
});

test('DT-7: each weapon has one target, and all are declared before any fires', () => {
  const units = { B: 'lothar A1', R: 'luther F1', R2: 'axis-grenadiers A3' };
  const { fire, refusal, unit } = battle(units, { rolls: { B: [HIT] } });
  expect(refusal('B shoot R with nebelwerfer, R2 with nebelwerfer')).toBe('DT-7');
  expect(refusal('B shoot R2 with mg44, R with nebelwerfer x2')).toBe('DT-19');
  expect(unit('R2').health).toBe(5);
  expect(weaponsOf(fire('B shoot R2 with mg44, R with nebelwerfer'))).toEqual(['mg44 at R2', 'nebelwerfer at R']);
});

test('DT-31: with no weapon named, every weapon that can fire does', () => {
  const fireAt = (square) => weaponsOf(battle({ B: 'lothar A1', R: `axis-grenadiers ${square}` }).fire('B shoot R'));
  expect(fireAt('D1')).toEqual(['mg44 at R']);
  expect(fireAt('E1')).toEqual(['nebelwerfer at R', 'mg44 at R']);
  expect(fireAt('F1')).toEqual(['nebelwerfer at R']);
});

test('DT-10: range C needs an adjacent enemy, and range U has no limit', () => {
  expect(battle({ B: 'luther A1', R: 'lothar C1' }).refusal('B shoot R with claw')).toBe('DT-10');
  expect(battle({ B: 'allied-snipers A1', R: 'axis-grenadiers L9' }).refusal('B shoot R')).toBeNull();
});

test('DT-19: a limited weapon spends one shot, or as many as it is told and has', () => {
  const { fire, play, refusal, unit } = battle({ B: 'steel-rain A1', R: 'axis-grenadiers H1' });
  expect(fire('B sustain R')[0].dice).toHaveLength(5);
  play('R done', 'first blue');
  expect(['B shoot R with rockets x4', 'B shoot R with rockets x0'].map(refusal)).toEqual(['DT-19', 'DT-19']);
  expect(fire('B sustain R with rockets x3')[0].dice).toHaveLength(15);
  play('R done', 'first blue');
  expect(unit('B').notes).toContain('rockets 0/4');
  expect(['B shoot R', 'B reload', 'B reload rockets'].map(refusal)).toEqual(['DT-19', 'DT-19', 'DT-19']);
});
