import { distanceToSegment, legs, tileAt, within, type Point } from '../../../geometry/index.ts';
import { copy, sameJson } from '../../../kernel/index.ts';
import type { Order, Plan } from '../order.ts';
import type { Unit } from '../state.ts';
import { pathOf } from '../ground/track.ts';
import type { Turn } from '../actions/turn.ts';

/** Settles what each unit takes into the next round: its foxholes (MC-28) and its standing order (MC-5). */
export function settle(turn: Turn, stillFollowing: ReadonlySet<string>): void {
  const { state } = turn;
  for (const plan of turn.plans.values()) {
    const unit = state.units[plan.unit];
    if (!unit) continue;
    const active = unit.health > 0 && unit.aboard === undefined;
    const dugIn = active && (plan.steps ? unit.dugIn : plan.type === 'dig-in') && !turn.dislodged.has(unit.id);
    const standing = !active ? undefined : stillFollowing.has(unit.id) ? unit.standing : carriedOver(turn, unit, plan);
    if (dugIn === unit.dugIn && sameJson(standing, unit.standing)) continue;
    turn.emit({ type: 'settled', unit: unit.id, dugIn, ...(standing && { standing: copy(standing) }) });
  }
}

/** The orders that are done once, on arriving, and do not go on by themselves. */
const ONCE = [
  'construct',
  'repair',
  'crew-repair',
  'load',
  'unload',
  'land',
  'take-off',
  'orbit',
  'deploy',
  'air-strike',
  'special',
];

function carriedOver({ state, tracks }: Turn, unit: Unit, { order }: Plan): Order | undefined {
  const { grid } = state.board;
  if (!order.standing) return undefined;
  if (order.with !== undefined) return { unit: unit.id, type: 'join', with: order.with, standing: true };
  const next: Order = { ...order };
  delete next.rp;
  if (order.steps) {
    // Its actions are done once, but for those that it could go on with for as long as it stands still.
    next.steps = order.path ? [] : order.steps.filter(({ action }) => ['bombard', 'heal', 'resupply'].includes(action));
    delete next.text;
    if (!order.path && next.steps.length === 0 && order.steps.length > 0) return undefined;
    if (order.type === 'charge') return undefined;
  }
  const destination = order.path?.at(-1);
  if (!destination) return ONCE.includes(order.type) ? undefined : next;
  if (!unit.at || tileAt(grid, unit.at) === tileAt(grid, destination)) return undefined;
  // Once in the air, the rest of a flight is an Advance.
  if (order.type === 'take-off' || order.type === 'deploy') next.type = 'advance';
  const track = tracks.get(unit.id);
  return { ...next, path: waypointsLeft(order.path ?? [], track ? pathOf(track) : []) };
}

/** The waypoints that a unit has not yet passed through. The destination always stays. */
function waypointsLeft(waypoints: readonly Point[], walked: readonly Point[]): Point[] {
  let passed = 0;
  const next = () => (passed < waypoints.length - 1 ? waypoints[passed] : undefined);
  for (const [from, to] of legs(walked)) {
    for (let point = next(); point && within(distanceToSegment(point, from, to), 0); point = next()) passed++;
  }
  return waypoints.slice(passed);
}
