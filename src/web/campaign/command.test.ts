import { expect, test } from 'vitest';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import { campaign } from '../../rulesets/meta-campaign/testing/table.ts';
import { dimOthers } from './command.ts';

test("a battlegroup's board dims its side's other units, and a side's board dims none", () => {
  const view = campaign([
    ['A', 'infantry', 'B2', { battlegroup: 'North' }],
    ['B', 'infantry', 'B3', { battlegroup: 'South' }],
    ['C', 'infantry', 'B4'],
    ['X', 'infantry', 'C2'],
  ]).game.view('blue');
  const dimmed = (battlegroup) =>
    dimOthers(metaCampaign.scene(view), view, { side: 'blue', battlegroup, name: '' }).tokens.map(
      (token) => token.dimmed && token.id,
    );
  expect(dimmed('North')).toEqual([undefined, 'B', 'C', undefined]);
  expect(dimmed(null)).toEqual([undefined, undefined, undefined, undefined]);
});
