import { expect, test } from 'vitest';
import { haloTactics } from '../../rulesets/halo-tactics/index.ts';
import { table } from '../../rulesets/halo-tactics/testing/table.ts';
import { describeChances } from './chances.ts';
import { planOf } from './plans.ts';

test("a grenade's chance is that of harming the enemy, though a friend is easier to hit", () => {
  const t = table(['A1 A1', 'A2 D2 corpsman', 'B1 E1 hunter']);
  const footing = { ruleset: haloTactics, view: t.game.state, side: 'red', grid: t.game.scenario.board.grid };
  const plan = planOf(footing, t.action('A1 grenade {target}'), { target: 'E1' }, []);
  expect(describeChances(plan.attacks)).toBe('42% to harm, 1.3 on average; may harm your own A2');
  expect(plan.caution).toBe('The blast would catch your own A2.');
});
