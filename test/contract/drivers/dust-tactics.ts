import { sees } from '../../../src/rulesets/dust-tactics/rules/sight.ts';
import { profileOf } from '../../../src/rulesets/dust-tactics/rules/units.ts';
import type { Driver } from '../driver.ts';

export const driver: Driver = {
  // A vehicle sees over squads and a squad does not, so only like units are paired.
  sight(battle, random) {
    const living = battle.units.filter(({ health }) => health > 0);
    if (living.length === 0) return [];
    const unit = random.pick<(typeof living)[number]>(living);
    return living
      .filter((other) => other !== unit && profileOf(battle, other).class === profileOf(battle, unit).class)
      .map((other) => ({
        between: `${unit.id} and ${other.id}`,
        there: sees(battle, unit, unit.tile, other.tile),
        back: sees(battle, other, other.tile, unit.tile),
      }));
  },
};
