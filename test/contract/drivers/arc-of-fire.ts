import { copy } from '../../../src/kernel/index.ts';
import { inSight } from '../../../src/rulesets/arc-of-fire/rules/sight.ts';
import { MODES, STANDING_ORDERS } from '../../../src/rulesets/arc-of-fire/state.ts';
import type { Driver } from '../driver.ts';

const placed = (state) => state.units.flatMap(({ figures }) => figures).filter(({ at }) => at);

function anywhere({ setting }, random) {
  const { columns, rows } = setting.board.grid;
  return [random.below(10 * columns) / 10, random.below(10 * rows) / 10];
}

export const driver: Driver = {
  sight(state, random) {
    return Array.from({ length: 10 }, () => {
      const [a, b] = [random.pick(placed(state)), random.pick(placed(state))];
      const [there, back] = [inSight(state.setting, a.at, b.at), inSight(state.setting, b.at, a.at)];
      return { between: `${a.id} and ${b.id}`, there, back };
    });
  },

  twin(state, seat, random) {
    const twin = copy(state);
    const enemies = twin.units.filter(({ side }) => side !== seat);
    for (const unit of enemies) {
      unit.overwatch = random.pick(STANDING_ORDERS);
      unit.fallback = unit.overwatch === 'ask' ? random.pick(['never', 8]) : undefined;
    }
    for (const unit of enemies.filter(({ spotted }) => !spotted)) {
      unit.mode = random.pick(MODES);
      for (const figure of unit.figures.filter(({ out }) => !out)) {
        figure.at = anywhere(twin, random);
        figure.broken = random.below(2) === 0;
        figure.moving = random.below(2) === 0;
      }
    }
    for (const unit of twin.units.filter(({ side }) => side === seat)) unit.spotted = !unit.spotted;
    for (const call of twin.stack) {
      const unit = enemies.find(({ id }) => id === call.activation?.unit);
      if (unit) Object.assign(call.activation, { acted: true, moved: [unit.figures[0].id], paused: [] });
      if (unit && !unit.spotted && call.kind === 'drawn') call.activation = null;
    }
    twin.glanced = enemies.map(({ id }) => id);
    return twin;
  },

  wrong({ state }, random) {
    const [unit, other] = [random.pick(state.units), random.pick(state.units)];
    const figure = random.pick(unit.figures).id;
    return [
      { type: 'move', unit: unit.id, figure, path: [anywhere(state, random)] },
      { type: 'fire', unit: unit.id, figure, target: random.pick(other.figures).id, weapon: 'grenade' },
      { type: 'volley', unit: unit.id, target: other.id },
      { type: 'spot', unit: unit.id, target: other.id },
      { type: 'interrupt', unit: unit.id },
      { type: 'react', unit: unit.id, fire: true },
    ].map((command) => ({ seat: unit.side, command }));
  },
};
