import { sees } from '../../../src/rulesets/halo-tactics/rules/sight.ts';
import { stanceOf } from '../../../src/rulesets/halo-tactics/state.ts';
import type { Driver } from '../driver.ts';

export const driver: Driver = {
  sight(fight) {
    const standing = fight.characters.filter(({ health }) => health > 0);
    return standing.flatMap((a, index) =>
      standing.slice(0, index).map((b) => ({
        between: `${a.id} and ${b.id}`,
        there: sees(fight, stanceOf(a), b.at),
        back: sees(fight, stanceOf(b), a.at),
      })),
    );
  },
};
