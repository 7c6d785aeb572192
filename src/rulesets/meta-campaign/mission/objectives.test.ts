import { describe, expect, test } from 'vitest';
import { copy, REFEREE, SPECTATOR } from '../../../kernel/index.ts';
import { campaignFile, metaCampaign } from '../index.ts';
import { campaign, PLAIN_TYPES } from '../testing/table.ts';

const BRIDGE = { id: 'bridge', name: 'Ashby Bridge', at: 'C3' };
const field = (units, objective = {}, more = {}) =>
  campaign(units, { types: PLAIN_TYPES, objectives: [{ ...BRIDGE, ...objective }], ...more });
const standing = (table, seat = REFEREE) =>
  table.game.view(seat).objectives?.map(({ holder, state }) => `${holder} ${state}`)[0];

describe.each(['wiki', 'v5'])('objectives in the edition %s', (edition) => {
  test('MC-64: one goes to the only side with ground units at it, and stays when they leave', () => {
    const table = field([['A', 'infantry', 'B3']], {}, { edition, types: {} });
    expect(standing(table)).toBe('null open');
    table.round([['A', 'advance', 'C3']]);
    expect(standing(table)).toBe('blue open');
    table.round([['A', 'advance', 'D3']]);
    expect([standing(table), standing(table, 'blue')]).toEqual(['blue open', 'blue open']);
  });
});

describe('who holds an objective', () => {
  const after = (...setting: Parameters<typeof field>) => {
    const table = field(...setting);
    table.round();
    return standing(table);
  };
  const both = [
    ['A', 'crowd', 'C3'],
    ['X', 'crowd', 'C3'],
  ];

  test('rivals contest it, and it keeps its holder', () => {
    expect(after(both, { holder: 'red' })).toBe('red contested');
  });

  test('allies count as one, and neutrals, aircraft and the dead not at all', () => {
    expect(after(both, { holder: 'red' }, { sides: [{ id: 'blue', allies: ['red'] }, { id: 'red' }] })).toBe(
      'red open',
    );
    expect(after(both, {}, { sides: [{ id: 'blue', neutral: true }, { id: 'red' }] })).toBe('red open');
    expect(after([['A', 'fighter', 'C3']])).toBe('null open');
    expect(after([['A', 'crowd', 'C3', { health: 0 }]])).toBe('null open');
  });

  test('a radius widens it, and the GM can take it out of play', () => {
    expect(after([['A', 'crowd', 'D3']])).toBe('null open');
    expect(after([['A', 'crowd', 'D3']], { radius: 1 })).toBe('blue open');
    expect(after([['A', 'crowd', 'C3']], { manual: true })).toBe('null open');
    expect(after([['A', 'crowd', 'C3']], { state: 'failed' })).toBe('null failed');
  });
});

describe('MC-65: what a side knows of an objective', () => {
  const known = ({ game }, seat) => game.replay(seat);

  test('one that falls out of its sight looks as it would have, even when the GM renames it', () => {
    const [taken, left] = ['C3', 'C5'].map((at) => {
      const table = field(
        [
          ['A', 'crowd', 'N10'],
          ['X', 'crowd', at],
        ],
        { holder: 'blue' },
        { fog: true },
      );
      table.round();
      table.gm({ type: 'set-objective', objective: { ...BRIDGE, name: 'The Ford' } });
      return table;
    });
    expect([standing(taken), standing(taken, 'red'), standing(taken, 'blue')]).toEqual([
      'red open',
      'red open',
      'blue open',
    ]);
    for (const seat of ['blue', SPECTATOR]) expect(known(taken, seat)).toEqual(known(left, seat));

    taken.gm({ type: 'move-unit', unit: 'A', to: 'D3' });
    taken.round();
    expect(standing(taken, 'blue')).toBe('red open');
  });

  test('a hidden unit at it does not give itself away', () => {
    const [lurking, elsewhere] = ['C3', 'M9'].map((at) => {
      const table = field([
        ['A', 'crowd', 'C3'],
        ['X', 'crowd', at, { visibility: 'hidden' }],
      ]);
      table.round();
      return table;
    });
    expect(standing(lurking)).toBe('null contested');
    expect(known(lurking, 'blue')).toEqual(known(elsewhere, 'blue'));
  });

  test("one side's own objective is nothing to the other", () => {
    const table = field([['A', 'crowd', 'C3']], { knownTo: ['red'] });
    const plain = campaign([['A', 'crowd', 'C3']], { types: PLAIN_TYPES });
    for (const each of [table, plain]) each.round();
    table.gm({ type: 'remove-objective', objective: 'bridge' });
    expect(known(table, 'blue')).toEqual(known(plain, 'blue'));
  });

  test("following a side's events gives its view, and the GM's word is told to all", () => {
    const table = field([['A', 'crowd', 'N10']], {}, { fog: true });
    table.gm({ type: 'set-objective', objective: { ...BRIDGE, holder: 'red', state: 'failed' } });
    table.gm({ type: 'set-objective', objective: { id: 'hill', at: 'N10' } });
    table.round();
    const { before, seen, after } = table.game.replay('blue');
    const view = copy(before);
    for (const event of seen) metaCampaign.follow(view, event);
    expect(view).toEqual(after);
    expect(standing(table, 'blue')).toBe('red failed');
    expect(campaignFile(table.game.state).objectives).toEqual([
      { ...BRIDGE, holder: 'red', state: 'failed' },
      { id: 'hill', name: 'hill', at: 'N10', holder: 'blue' },
    ]);
  });
});
