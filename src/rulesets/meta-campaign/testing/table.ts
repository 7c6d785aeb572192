import { labelAt, pointNamed } from '../../../geometry/index.ts';
import { EnteredDice, Game, REFEREE } from '../../../kernel/index.ts';
import { commandSchema, metaCampaign, reviewOrders } from '../index.ts';

/**
 * A small campaign of `blue` against `red`. A unit is `[id, type, place, more]`, and is red if its id starts with X.
 * An order is `[unit, type, ...places, more]`: the places are its path, or for the guns, the tile.
 */
export function campaign(units, scenario = {}) {
  const { map = {}, ...rest } = scenario as Record<string, object>;
  const data = {
    ruleset: 'meta-campaign',
    map: { columns: 14, rows: 10, ...map },
    sides: [{ id: 'blue' }, { id: 'red' }],
    units: units.map(([id, type, at, more]) => ({ id, side: id.startsWith('X') ? 'red' : 'blue', type, at, ...more })),
    ...rest,
  };
  const game = Game.start(metaCampaign, metaCampaign.readScenario(data), { seed: 'test' });
  const { grid } = game.state.board;
  const point = (place) => (typeof place === 'string' ? pointNamed(grid, place) : place);

  const order = ([unit, type, ...words]) => {
    const isPlace = (word) => typeof word === 'string' || Array.isArray(word);
    const path = words.filter(isPlace).map(point);
    const more = { ...words.find((word) => !isPlace(word)) };
    if (more.at) more.at = point(more.at);
    if (type === 'bombard' || type === 'defensive-fire') return { unit, type, at: path[0], ...more };
    return { unit, type, ...(path.length > 0 && { path }), ...more };
  };

  const gm = (command, rolls = undefined) => {
    const played = game.play(REFEREE, commandSchema.parse(command), rolls && new EnteredDice({ rolls }));
    if (!played.ok) throw new Error(played.refusal.reason);
    return played.events;
  };

  return {
    game,
    gm,
    order,
    unit: (id) => game.state.units[id],
    at: (id) => game.state.units[id].at,
    tile: (id) => labelAt(grid, game.state.units[id].at),
    health: (id) => game.state.units[id].health,
    review: (...orders) => reviewOrders(game.state, orders.map(order)),
    /** The ids of the other sides' units that a side has in sight. */
    seenBy: (side) => Object.values(game.view(side).units).flatMap((unit) => (unit.side === side ? [] : [unit.id])),

    /** Resolves a round. Dice that are not scripted show 1. */
    round(orders = [], rolls = {}, more = {}) {
      const faces = Object.entries({ '*': 1, ...rolls }).map(([id, face]) => [id, [face].flat()]);
      const events = gm({ type: 'resolve', orders: orders.map(order), ...more }, Object.fromEntries(faces));
      const all = (type, unit = undefined) =>
        events.filter((event) => event.type === type && (!unit || event.unit === unit));
      return {
        events,
        all,
        attack: (unit) => all('attacked', unit)[0],
        target: (unit) => all('attacked', unit)[0]?.target,
        ordered: (unit) => all('ordered', unit)[0],
        failure: (unit) => all('failed', unit)[0]?.reason,
      };
    },
  };
}

/** Types that make arithmetic plain: a big gun that does not prefer anything, and a target that never fires back. */
export const PLAIN_TYPES = {
  gun: { class: 'vehicle', hits: 9, speed: 1, range: 1, damage: 'd20' },
  crowd: { class: 'infantry', fs: 50, speed: 1 },
};
