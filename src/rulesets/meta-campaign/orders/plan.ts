import {
  centreOf,
  labelAt,
  tileAt,
  tileCount,
  distance,
  within,
  type Point,
  type Tile,
} from '../../../geometry/index.ts';
import { LIMITS } from '../../../kernel/index.ts';
import { budgetOf } from './eligibility.ts';
import { Going, type Walk } from '../ground/going.ts';
import type { Order, OrderNote, OrderType, Plan } from '../order.ts';
import { profileOf } from '../profile.ts';
import type { Campaign, Unit } from '../state.ts';
import { structureNamed } from '../structures.ts';
import { pathOf, trackOf } from '../ground/track.ts';
import { unitNamed } from '../units.ts';
import { tilesAround } from '../zones.ts';
import type { TypedOrder } from './vetting.ts';
import { inchesPerSpeed } from './price.ts';

/** Works out where an accepted order takes a unit, on what its side knows, and warns if that is not where it says (MC-12). */
export function planMove(
  view: Campaign,
  going: Going,
  unit: Unit,
  order: TypedOrder,
  budget: number,
): { plan: Plan; warning?: OrderNote } {
  const { grid } = view.board;
  const start = unit.layer === 'orbit' ? (order.at ?? null) : unit.at;
  const quarry = order.type === 'air-strike' ? quarryOf(view, order)?.at : null;
  const waypoints = quarry ? [quarry] : (order.path ?? []);
  const named = waypoints.at(-1) ?? order.at;
  const plan: Plan = {
    unit: unit.id,
    type: order.type,
    order,
    route: start ? [start] : [],
    beyond: [],
    budget,
    tile: named ? labelAt(grid, named) : null,
  };
  if (!start || !named || waypoints.length === 0) return { plan };

  const { role } = profileOf(view, unit);
  const path = going.routeRound(role, [start, ...waypoints]);
  const walk = going.walk(role, path, budget);
  plan.route = pathOf(trackOf(walk.paces));
  const end = plan.route.at(-1) ?? start;
  if (walk.stopped) plan.beyond = [end, ...walk.rest];
  if (!walk.stopped || (!quarry && tileAt(grid, end) === tileAt(grid, named))) return { plan };

  const rush = order.type === 'maneuver' || quarry ? null : going.walk(role, path, budgetOf(view, unit, 'maneuver'));
  return { plan, warning: fallsShort(view, plan, walk, rush) };
}

/** The unit or structure that an order names. */
export function quarryOf(
  campaign: Campaign,
  { target }: Pick<Order, 'target'>,
): { id: string; at: Point | null } | undefined {
  return unitNamed(campaign, target) ?? structureNamed(campaign, target);
}

function fallsShort(view: Campaign, { unit, order, tile, budget }: Plan, walk: Walk, rush: Walk | null): OrderNote {
  const endOf = ({ paces }: Walk) => labelAt(view.board.grid, pathOf(trackOf(paces)).at(-1) ?? [0, 0]);
  const goal = tile ?? '';
  if (walk.stopped === 'obstacle') {
    return { unit, rule: 'MC-13', reason: `${unit} has no way to ${goal} on the ground, and stops in ${endOf(walk)}.` };
  }
  const reason = `${goal} is too far for ${unit}'s ${budget} inches of movement: it stops in ${endOf(walk)}.`;
  if (!rush || budget === 0) return { unit, rule: 'MC-12', reason };
  const offer = endOf(rush) === goal ? 'would get it there' : `would take it to ${endOf(rush)}`;
  const price = view.data.rules.maneuverAttacks ? '' : ', without attacking';
  const readings: Order[] = [{ unit, type: 'maneuver', path: order.path ?? [] }];
  return { unit, rule: 'MC-12', reason: `${reason} Maneuver ${offer}${price}.`, readings };
}

/** The tiles whose centres a unit would get to under an order, or on so many inches of it, as far out as is worth the wait to shade. */
export function reachOf(view: Campaign, unit: Unit, type: OrderType, budget = budgetOf(view, unit, type)): Tile[] {
  const { grid } = view.board;
  const { at } = unit;
  if (!at)
    return unit.layer === 'orbit' && type === 'deploy'
      ? Array.from({ length: tileCount(grid) }, (_, tile) => tile)
      : [];
  const { role } = profileOf(view, unit);
  const going = new Going(view);
  const radius = Math.min(budget, LIMITS.shadedReach * grid.size);
  // A unit may stand up to a tile from the centre of its own.
  const tiles = tilesAround(grid, at, radius / grid.size + 2).sort((a, b) => a - b);
  return tiles.filter((tile) => {
    const centre = centreOf(grid, tile);
    if (budget === 0 || !within(distance(at, centre), radius)) return false;
    return !going.walk(role, going.routeRound(role, [at, centre]), budget, inchesPerSpeed(view, type)).stopped;
  });
}
