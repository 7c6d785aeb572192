import { describe, expect, test } from 'vitest';
import { REFEREE } from '../../kernel/index.ts';
import { campaign, PLAIN_TYPES as types } from './testing/table.ts';

const front = () =>
  campaign(
    [
      ['A', 'infantry', 'A1'],
      ['X1', 'crowd', [10, 6]],
      ['X2', 'crowd', 'B1'],
    ],
    { types },
  );
const overruled = (round) =>
  round.all('overruled').map(({ unit, what, stale }) => `${unit} ${what}${stale ? ' stale' : ''}`);

describe("the GM's edits", () => {
  test('MC-63: add, move, edit and remove a unit', () => {
    const war = front();
    war.gm({ type: 'add-unit', unit: { id: 'T', side: 'blue', type: 'ifv', at: 'C3' } });
    war.gm({ type: 'move-unit', unit: 't', to: 'D4' });
    war.gm({ type: 'edit-unit', unit: 'T', changes: { health: 1, broken: ['weapon'] } });
    war.gm({ type: 'remove-unit', unit: 'X1' });
    expect(war.unit('T')).toMatchObject({ at: [42, 42], health: 1, broken: ['weapon'] });
    expect(war.seenBy('blue')).toEqual(['X2']);
  });

  test('MC-63: a faulty edit is refused with the reason, and so is any command from a side', () => {
    const { game } = front();
    expect(game.check(REFEREE, { type: 'edit-unit', unit: 'A', changes: { health: 9 } }).reason).toBe(
      'A has at most 6 FS.',
    );
    expect(
      game.check(REFEREE, { type: 'add-unit', unit: { id: 'a', side: 'blue', type: 'ifv', at: 'A1' } }).reason,
    ).toMatch(/taken/);
    expect(game.check('blue', { type: 'resolve', orders: [] }).rule).toBe('MC-63');
  });

  test('MC-63: removing a transport sets its passengers down', () => {
    const war = campaign([
      ['V', 'ifv', 'C3', { passengers: ['A'] }],
      ['A', 'infantry'],
    ]);
    war.gm({ type: 'remove-unit', unit: 'V' });
    expect(war.tile('A')).toBe('C3');
  });

  test("changing a type's numbers in play cuts its units down to them", () => {
    const war = front();
    war.gm({ type: 'change-rules', changes: { types: { infantry: { fs: 4, speed: 2 } } } });
    war.round([['A', 'advance', 'A3']]);
    expect([war.health('A'), war.tile('A')]).toEqual([4, 'A3']);
  });

  test('MC-53: the campaign goes on until the GM ends it, even with one side wiped out', () => {
    const war = campaign([
      ['A', 'infantry', 'A1'],
      ['X', 'medic', 'B1'],
    ]);
    war.round([], { A: 6 });
    expect(war.game.state.result).toBeNull();
    war.gm({ type: 'end-campaign', winner: 'blue', reason: 'The valley is clear.' });
    expect(war.game.state.result).toEqual({ winner: 'blue', reason: 'The valley is clear.' });
    expect(war.game.check(REFEREE, { type: 'resolve', orders: [] }).rule).toBe('MC-53');
  });
});

describe('overrules', () => {
  test('MC-19: the GM overrules a choice of target, or holds its fire', () => {
    expect(
      front()
        .round([], {}, { overrules: { A: { target: 'X2' } } })
        .attack('A'),
    ).toMatchObject({ target: 'X2', overruled: ['target'] });
    expect(
      front()
        .round([], {}, { overrules: { A: { target: null } } })
        .attack('A'),
    ).toBeUndefined();
  });

  test('MC-63: a roll is overruled with the real dice still on record, and the other side can see that it was', () => {
    const war = front();
    const { working } = war.round([], { A: 2 }, { overrules: { A: { roll: 5 } } }).attack('A');
    expect([working.faces, working.roll, war.health('X1')]).toEqual([[2], 5, 45]);
    expect(war.game.replay('red').seen.find(({ type }) => type === 'attacked').overruled).toEqual(['roll']);
  });

  test('MC-63: an order, the damage and an outcome are overruled', () => {
    const war = front();
    const overrules = {
      A: { order: war.order(['A', 'advance', 'A2']), damage: 9 },
      X2: { outcome: { health: 7, at: 'N9' } },
    };
    expect(overruled(war.round([['A', 'dig-in']], {}, { overrules }))).toEqual(['A order', 'A damage', 'X2 outcome']);
    expect([war.tile('A'), war.health('X1'), war.health('X2'), war.tile('X2')]).toEqual(['A2', 41, 7, 'N9']);
  });

  test('MC-63: one that no longer fits is flagged as stale, to the GM alone', () => {
    const war = front();
    const overrules = { A: { roll: 6, against: 'X2' }, X1: { target: 'A' }, GONE: { outcome: { health: 1 } } };
    expect(overruled(war.round([], { A: 2 }, { overrules }))).toEqual([
      'A roll stale',
      'X1 target stale',
      'GONE outcome stale',
    ]);
    expect(war.health('X1')).toBe(48);
    expect(war.game.replay('blue').seen.filter(({ type }) => type === 'overruled')).toEqual([]);
  });

  test('MC-51: a special order moves and attacks as on Advance, and takes a ruling', () => {
    const war = front();
    const round = war.round(
      [['A', 'special', 'A2', { text: 'Search the wreck' }]],
      {},
      { overrules: { A: { ruling: 'You find a map.' } } },
    );
    expect([war.tile('A'), round.target('A'), round.all('overruled')[0].text]).toEqual(['A2', 'X1', 'You find a map.']);
  });
});

test('MC-63: an ambush written in after movement fights that round, and its words reach only their audience', () => {
  const war = campaign([['A', 'infantry', 'A1']]);
  const edits = [{ type: 'add-unit', unit: { id: 'X', side: 'red', type: 'infantry', at: 'C1' } }];
  const interludes = [{ stage: 'after-movement', text: 'The hedge opens fire.', audience: ['blue'], edits }];
  war.round([['A', 'advance', 'B1']], { X: 3 }, { interludes });
  const told = (side) => war.game.replay(side).seen.some(({ type }) => type === 'narrated');
  expect([war.health('A'), told('blue'), told('red')]).toEqual([3, true, false]);
});
