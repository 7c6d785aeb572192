import { expect, test } from 'vitest';
import { dustTactics } from '../index.ts';
import { battle, HIT } from '../testing/table.ts';

const R = 'axis-grenadiers D1';
const waiting = (more = {}) => ({ B: { type: 'assault-rangers', enters: ['A1:A3'], ...more }, R });

test('DT-49: a unit enters with its first move, whose first square counts 1', () => {
  const { refusal, unit } = battle(waiting());
  expect(unit('B')).toMatchObject({ tile: null, x: null, notes: expect.arrayContaining(['enters by A1 to A3']) });
  expect(['B shoot R', 'B move C1', 'B move A5'].map(refusal)).toEqual(Array(3).fill('DT-49'));
  expect(refusal('B move B2')).toBeNull();
  expect(unit('B').notes).toContain('Fast used');
});

test('DT-49: a reinforcement cannot act or be attacked before its round, and its side has not lost', () => {
  const { play, refusal, state } = battle(waiting({ round: 2 }));
  expect([state.result, state.toAct]).toEqual([null, 'red']);
  expect(['B move A1', 'R shoot B'].map(refusal)).toEqual(['DT-49', 'DT-49']);
  expect(dustTactics.odds(state, { attacker: 'B', target: 'R' })).toMatchObject({ rule: 'DT-49' });
  play('R done', 'first blue');
  expect(refusal('B move A1')).toBeNull();
});

test.each([
  [{ at: 'A1' }, 'not both'],
  [{ enters: undefined }, 'This is missing'],
  [{ enters: undefined, at: 'A1', round: 2 }, 'Only a unit with "enters"'],
  [{ round: 21 }, 'ends with round 20'],
  [{ enters: ['Z9'] }, 'Z9'],
])('DT-49: an arrival of %j is explained', (fields, message) => {
  expect(() => battle(waiting(fields))).toThrow(message);
});

test('DT-50: a side that must hold wins unless the enemy has more objectives', () => {
  const ending = (at) => {
    const options = { rounds: 1, objectives: [{ id: 'gate', at }], mission: { side: 'red', aim: 'hold' } };
    const { play, state } = battle({ B: 'luther A1', R, R2: 'lothar L9 0' }, options);
    play('pass all', 'pass all');
    return state.result;
  };
  expect(ending('G5')).toEqual({ winner: 'red', reason: 'The position is held, with 0 objectives to 0.' });
  expect(ending('A2').winner).toBe('blue');
});

test('DT-50: a breakthrough wins at once, and is lost with the time or the units for it', () => {
  const after = (...lines) => {
    const mission = { side: 'blue', aim: 'break-through', to: ['C1:C9'], units: 2 };
    const units = { B: 'allied-observers B1', B2: 'allied-riflemen C5', H: { type: 'joe', joins: 'B2' }, R };
    const { play, state } = battle(units, { rounds: 1, mission, rolls: { R: [HIT] } });
    play(...lines);
    return state.result?.winner;
  };
  expect(after()).toBeUndefined();
  expect(after('B move C1')).toBe('blue');
  expect(after('pass all', 'pass all')).toBe('red');
  expect(after('B2 done', 'R shoot B')).toBe('red');
});

test.each([
  [{ aim: 'hold' }, 'nothing to hold'],
  [{ aim: 'break-through' }, 'needs the squares'],
  [{ aim: 'break-through', to: ['A1'], side: 'blu' }, 'Did you mean "blue"?'],
])('DT-50: a mission of %j is explained', (mission, message) => {
  expect(() => battle({ B: 'luther A1', R }, { mission: { side: 'blue', ...mission } })).toThrow(message);
});
