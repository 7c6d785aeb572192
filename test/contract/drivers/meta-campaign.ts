import { centreOf, tileCount } from '../../../src/geometry/index.ts';
import { copy, REFEREE } from '../../../src/kernel/index.ts';
import { isFielded, metaCampaign, unitsOf } from '../../../src/rulesets/meta-campaign/index.ts';
import { Watch } from '../../../src/rulesets/meta-campaign/knowledge/sight.ts';
import { randomEdit, randomOrders } from '../../../src/rulesets/meta-campaign/testing/random.ts';
import type { Driver } from '../driver.ts';

/** Whether one rifleman, alone on the map, sees another. */
function sees(state, from, to) {
  const watcher = { id: 'EYE', side: state.sides[0].id, type: 'infantry', at: from, health: 1, upgrades: [] };
  const smoke = state.zones?.filter(({ watches }) => !watches);
  return new Watch({ ...state, units: { EYE: watcher }, effects: [], zones: smoke }, watcher.side).seesPlace(to);
}

export const driver: Driver = {
  commands: 6,

  next(game, random) {
    const edit = randomEdit(game.state, random);
    const editing = random.below(3) === 0 && !game.check(REFEREE, edit);
    return { seat: REFEREE, command: editing ? edit : { type: 'resolve', orders: randomOrders(game.state, random) } };
  },

  wrong: ({ state }) => [
    { seat: state.sides[0].id, command: { type: 'resolve', orders: [] } },
    { seat: REFEREE, command: { type: 'remove-unit', unit: 'NOBODY' } },
  ],

  sight(state, random) {
    const units = unitsOf(state).filter(isFielded);
    return units.map((a) => {
      const b = random.pick(units);
      return { between: `${a.id} and ${b.id}`, there: sees(state, a.at, b.at), back: sees(state, b.at, a.at) };
    });
  },

  twin(state, seat, random) {
    const known = metaCampaign.view(state, seat).units;
    const other = copy(state);
    const secret = unitsOf(other).filter((unit) => isFielded(unit) && !(unit.id in known));
    if (secret.length === 0) return null;
    const { grid } = state.board;
    Object.assign(random.pick(secret), { at: centreOf(grid, random.below(tileCount(grid))), health: 1, supply: 0 });
    return other;
  },
};
