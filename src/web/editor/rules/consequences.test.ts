import { expect, test } from 'vitest';
import { positionThings, revisionsOf } from '../../../campaign/revisions.ts';
import { copy } from '../../../kernel/index.ts';
import { campaign } from '../../../rulesets/meta-campaign/testing/table.ts';
import { consequencesOf } from './consequences.ts';

const field = (edition) =>
  campaign(
    [
      ['A', 'infantry', 'A1'],
      ['B', 'infantry', 'A2', { health: 2 }],
      ['ENG', 'engineer', 'A3', { supply: 2 }],
      ['X', 'infantry', 'B1'],
    ],
    { edition },
  );

test('it says which units a change would cut, and how many it would raise', () => {
  const outcome = consequencesOf(field('wiki').game.state, { types: { infantry: { fs: 2 }, engineer: { fs: 9 } } });
  expect(outcome).toMatchObject({ cuts: new Map([['Infantry: FS cut to 2', ['A', 'X']]]), raised: 1 });
});

const CHANGES = [
  { types: { infantry: { fs: 1 } } },
  { types: { infantry: { fs: 60, sight: 9, speed: null }, engineer: { supply: null } } },
  { types: { infantry: { hits: 1 } }, rules: { digInDefence: 9 } },
];

test.each(['wiki', 'v5'].flatMap((edition) => CHANGES.map((changes) => [edition, changes])))(
  '%s: undoing %j puts every figure and unit back',
  (edition, changes) => {
    const { game, gm } = field(edition);
    const before = copy(game.state);
    const { command, undoing } = consequencesOf(game.state, changes);
    gm(command);
    expect(game.state).not.toEqual(before);
    expect(revisionsOf(positionThings(game.state), Object.keys(undoing.revisions))).toEqual(undoing.revisions);
    for (const one of undoing.commands) gm(one);
    expect(game.state).toEqual(before);
  },
);
