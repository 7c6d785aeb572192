import { expect, test } from 'vitest';
import { copy } from '../../kernel/index.ts';
import { campaign } from '../../rulesets/meta-campaign/testing/table.ts';
import { settingsUndone } from './undone.ts';

test('a roll back names each change to the rules and the counters that it undoes', () => {
  const { game, gm } = campaign([['A', 'infantry', 'A1', { battlegroup: 'North' }]]);
  const published = copy(game.state);
  expect(settingsUndone(published, game.state)).toEqual([]);
  gm({ type: 'change-rules', changes: { rules: { halt: false }, types: { infantry: { fs: 8, sight: 5 } } } });
  gm({ type: 'colour-battlegroup', side: 'blue', battlegroup: 'North', colour: '#112233' });
  expect(settingsUndone(published, game.state)).toEqual([
    'The rule "halt" goes back from off to on.',
    'The figure "fs" of infantry goes back from 8 to 6.',
    'The figure "sight" of infantry goes back from 5 to none.',
    'The battlegroups’ colours go back to what they were.',
  ]);
});
