import { describe, expect, test } from 'vitest';
import { REFEREE, replayFor, verify } from '../../kernel/index.ts';
import { campaignFile, metaCampaign } from './index.ts';
import { campaign } from './testing/table.ts';

describe.each(['wiki', 'v5'])('in the %s edition', (edition) => {
  const field = (more = []) =>
    campaign(
      [
        ['A', 'infantry', 'A1'],
        ['HURT', 'infantry', 'A2', { health: 2 }],
        ['DEAD', 'infantry', 'A3', { health: 0 }],
        ['ENG', 'engineer', 'A4'],
        ['X', 'infantry', 'B1'],
        ...more,
      ],
      { edition, types: { infantry: { fs: 6 }, engineer: { supply: 4 } } },
    );
  const change = (types, more = {}) => ({ type: 'change-rules', changes: { types }, ...more });

  test('raising a figure leaves units as hurt as they were, and the dead dead', () => {
    const war = field();
    war.gm(change({ infantry: { fs: 8 }, engineer: { supply: 6 } }));
    expect(['A', 'HURT', 'DEAD'].map(war.health)).toEqual([8, 4, 0]);
    expect(war.unit('ENG').supply).toBe(6);
    expect(war.game.view('blue').units.X.health).toBe(8);
  });

  test('a side is not told of the unseen units that a change touches', () => {
    const told = [[], [['X2', 'infantry', 'N10']]].map((more) => {
      const war = field(more);
      war.gm(change({ infantry: { fs: 8 } }));
      return replayFor(metaCampaign, war.game.rounds[0], 'blue');
    });
    expect(told[1]).toEqual(told[0]);
  });

  test('a saved change from before units were raised still verifies', () => {
    const war = field();
    war.gm(change({ infantry: { fs: 8 }, engineer: { supply: 1 } }, { refit: false }));
    expect([war.health('A'), war.unit('ENG').supply]).toEqual([6, 1]);
    const save = JSON.parse(JSON.stringify(war.game.save()));
    const { command, events } = save.rounds[0].entries.at(-1);
    delete command.refit;
    expect(events.map(({ type }) => type)).toEqual(['rules-changed', 'unit-placed']);
    expect(verify(metaCampaign, save).faults).toEqual([]);
  });

  test('null empties a figure, which stays empty in a scenario written from the campaign', () => {
    const war = field();
    war.gm({ type: 'change-rules', changes: { types: { infantry: { sight: 5 } }, terrain: { scenery: {} } } });
    war.gm(change({ infantry: { sight: null, speed: null } }));
    const { data } = war.game.state;
    expect(Object.keys(data.types.infantry).filter((name) => ['sight', 'speed'].includes(name))).toEqual([]);
    expect(data.types.infantry.published ?? []).not.toContain('speed');
    expect(metaCampaign.readScenario(campaignFile(war.game.state)).position.data).toEqual(data);
    expect(war.game.check(REFEREE, change({ infantry: { fs: null } })).reason).toMatch(/"fs" or "hits"/);
  });
});
