import { expect, test } from 'vitest';
import { bundled } from '../testing/bundled.ts';
import { battle, BLANK, HIT, tableFor } from '../testing/table.ts';

/** The gun is behind a rock, and the observer has a clear view. */
const hidden = (units = {}, options = {}) =>
  battle(
    { GUN: 'lothar A1', OBS: 'axis-observers G4', R: 'allied-riflemen G1', R2: 'allied-riflemen L9', ...units },
    { map: { blocked: ['B1'] }, ...options },
  );

test('DT-11: artillery reaches from 4 squares outwards, and other weapons are unaffected', () => {
  const tryAt = (square, weapon) =>
    battle({ B: 'lothar A1', R: `allied-riflemen ${square}` }).refusal(`B shoot R with ${weapon}`);
  expect(['D1', 'E1', 'L9'].map((square) => tryAt(square, 'nebelwerfer'))).toEqual(['DT-11', null, null]);
  expect(['D1', 'F1'].map((square) => tryAt(square, 'mg44'))).toEqual([null, 'DT-5']);
  expect(hidden({ R: 'allied-riflemen D1' }).refusal('OBS strike R by GUN')).toBe('DT-11');
});

test('DT-12: a direct shot needs sight, and costs one action', () => {
  const { play, refusal } = hidden({ R: 'allied-riflemen G2' });
  expect(refusal('GUN shoot R')).toBe('DT-12');
  play('GUN move A2');
  expect(refusal('GUN shoot R')).toBeNull();
});

test('DT-13: only Artillery Strike calls a shot, and a command squad needs its radio', () => {
  const call = (observer) => hidden({ OBS: observer }).refusal('OBS strike R by GUN');
  expect(call('axis-snipers G4')).toBe('DT-13');
  expect(call('axis-command G4 2')).toBeNull();
  expect(call('axis-command G4 1')).toBe('DT-13');
});

test('DT-13: an observer may attack and then call', () => {
  expect(
    hidden()
      .fire('OBS shoot R', 'OBS strike R by GUN')
      .map(({ unit }) => unit),
  ).toEqual(['OBS', 'GUN']);
});

test('DT-14: the observer must see the target', () => {
  expect(hidden({}, { map: { blocked: ['B1', 'G3'] } }).refusal('OBS strike R by GUN')).toBe('DT-14');
});

test('DT-15: a gun that has activated cannot be called', () => {
  const { play, refusal } = hidden();
  play('GUN done', 'R done');
  expect(refusal('OBS strike R by GUN')).toBe('DT-15');
});

test('DT-16: a gun that sees the target is not called', () => {
  expect(hidden({}, { map: {} }).refusal('OBS strike R by GUN')).toBe('DT-16');
});

test('DT-17: a call spends both units at once, and is not sustained', () => {
  const { fire, state, unit } = hidden({}, { rolls: { GUN: [HIT, HIT, BLANK] } });
  expect(fire('OBS strike R by GUN')).toMatchObject([{ unit: 'GUN', hits: 2, rerolls: [] }]);
  expect([unit('OBS').activated, unit('GUN').activated, state.toAct]).toEqual([true, true, 'red']);
});

test("DT-17: the gun's other weapons fire only at what it sees", () => {
  const { fire, refusal } = hidden({ R: 'allied-riflemen E1', R2: 'allied-riflemen A3' });
  expect(refusal('OBS strike R by GUN, R with mg44')).toBe('DT-6');
  expect(fire('OBS strike R by GUN, R2 with mg44').map(({ target }) => target)).toEqual(['R', 'R2']);
});

test('DT-20: a shot has no splash, and an empty gun cannot answer', () => {
  const { play, refusal, unit } = hidden({ R2: 'allied-riflemen H1' }, { rolls: { GUN: [HIT] } });
  play('OBS strike R by GUN', 'R2 done', 'first blue');
  expect([unit('R').health, unit('R2').health]).toEqual([0, 5]);
  expect(refusal('OBS strike R2 by GUN')).toBe('DT-20');
});

test('the lesson in direct fire: the Lothar sustains its shot, or fires once and reloads', () => {
  const rolls = { LOTHAR: [HIT, ...Array(7).fill(BLANK), HIT, HIT, BLANK] };
  const sustained = tableFor(bundled('dust-direct-fire'), rolls);
  const [volley] = sustained.fire('LOTHAR sustain RANGERS');
  expect(volley).toMatchObject({ weapon: 'nebelwerfer', hits: 3, rerolls: [6, 6, 1, 1, 1, 1, 1] });
  expect(sustained.unit('LOTHAR').notes).toEqual(['activated', 'nebelwerfer empty']);
  expect(sustained.state.toAct).toBe('allies');

  for (const second of ['LOTHAR reload', 'LOTHAR move H3']) {
    const { play, state, unit } = tableFor(bundled('dust-direct-fire'), { LOTHAR: [HIT, BLANK] });
    play('LOTHAR shoot RANGERS', second);
    expect([unit('RANGERS').health, state.toAct]).toEqual([4, 'allies']);
  }
});

test('the lesson in calling a strike: the squad steps out, radios the Steel Rain, and the Axis plays', () => {
  const { fire, refusal, state, unit } = tableFor(bundled('dust-indirect-fire'), { RAIN: [HIT, BLANK] });
  expect(refusal('RAIN shoot LUTHER')).toBe('DT-12');
  expect(refusal('COMMAND strike LUTHER by RAIN')).toBe('DT-14');
  expect(fire('COMMAND move E5', 'COMMAND strike LUTHER by RAIN')).toMatchObject([{ weapon: 'rockets', rerolls: [] }]);
  expect(unit('RAIN').notes).toEqual(['activated', 'rockets 3/4', 'petard loaded']);
  expect([unit('COMMAND').activated, unit('LUTHER').health, state.toAct]).toEqual([true, 3, 'axis']);
});
