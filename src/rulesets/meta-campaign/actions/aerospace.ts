import { distance, labelAt, tileAt, within } from '../../../geometry/index.ts';
import { budgetOf } from '../orders/eligibility.ts';
import { quarryOf } from '../orders/plan.ts';
import { profileOf } from '../profile.ts';
import { areEnemies, areFriends } from '../sides.ts';
import type { Campaign, Structure, Unit } from '../state.ts';
import { structureNamed, structuresThat, usableFrom } from '../structures.ts';
import { BOMBING_DIE, rollFault } from './rolls.ts';
import { terrainOf } from '../terrain.ts';
import { carryingOut, fail, noteOverrule, type Turn } from './turn.ts';
import { isAirborne, isFielded, unitNamed, type Placed } from '../units.ts';
import { object, type Objection, type Vetting } from '../orders/vetting.ts';

export function checkAirStrike({ view, unit, order }: Vetting): Objection | null {
  const { target } = order;
  if (target === undefined)
    return object('MC-33', `An Air Strike names a unit or structure, and ${unit.id} named none.`);
  delete order.path;
  const structure = structureNamed(view, target);
  if (structure) return structure.hits > 0 ? null : object('MC-34', `${target} is already destroyed.`);

  // A unit that is hidden and one that does not exist must get the same answer.
  const enemy = unitNamed(view, target);
  if (enemy?.health === 0) return object('MC-34', `${target} is already destroyed.`);
  if (!isFielded(enemy)) return object('MC-34', `${unit.id}'s side sees no unit or structure called ${target}.`);
  return areEnemies(view, unit.side, enemy.side) ? null : object('MC-33', `${target} is not an enemy of ${unit.id}.`);
}

/** Settles where an aircraft comes down from orbit: where it says, or else where its path or its strike begins (MC-46). */
export function checkDeploy(vetting: Vetting): Objection | null {
  const { view, unit, order } = vetting;
  if (unit.layer !== 'orbit') return null;
  if (order.type === 'hold' || order.type === 'special') {
    delete order.at;
    return null;
  }
  const waypoint = view.round === 1 ? order.path?.[0] : order.path?.at(-1);
  const at = order.at ?? waypoint ?? quarryOf(view, order)?.at;
  if (!at) return order.type === 'air-strike' ? null : object('MC-46', `${unit.id} gave no place to Deploy to.`);
  if (!order.at && view.round > 1) delete order.path;
  order.at = at;
  vetting.end ??= at;
  return null;
}

export function checkLanding({ view, unit, order, end }: Vetting): Objection | null {
  if (order.at && !order.path?.length) order.path = [order.at];
  const spot = order.path?.at(-1) ?? end;
  if (!spot || canLandAt(view, unit, spot)) return null;
  const where = labelAt(view.board.grid, spot);
  if (profileOf(view, unit).vtol) return object('MC-61', `${unit.id} cannot land on the ground in ${where}.`);

  const airfields = structuresThat(view, (kind) => kind.airfield).filter(
    ({ side = unit.side, at }) =>
      areFriends(view, side, unit.side) && within(distance(at, unit.at ?? at), budgetOf(view, unit, 'land')),
  );
  const [only] = airfields;
  if (only && airfields.length === 1 && !order.path?.length) {
    order.path = [only.at];
    return null;
  }
  const readings = airfields.map(({ at }) => ({ ...order, path: [at] }));
  return object('MC-47', `${unit.id} lands only at an airfield, and its side has none at ${where}.`, readings);
}

export function canLandAt(campaign: Campaign, unit: Unit, at: Placed['at']): boolean {
  if (profileOf(campaign, unit).vtol) return terrainOf(campaign).cost[tileAt(campaign.board.grid, at)] !== Infinity;
  return (
    usableFrom(
      campaign,
      structuresThat(campaign, (kind) => kind.airfield),
      unit.side,
      at,
    ).length > 0
  );
}

/** Aircraft deploy and take off as the round begins. */
export function takeToTheAir(turn: Turn): void {
  for (const { unit: id, type, route, steps } of turn.plans.values()) {
    const [at] = route;
    const starts = type === 'take-off' || turn.state.units[id]?.layer === 'orbit';
    if (starts && at && !steps) turn.emit({ type: 'flew', unit: id, layer: 'airborne', at });
  }
}

/** They land and reach orbit only as it ends, so they are in the air for its fighting (MC-45). */
export function leaveTheAir(turn: Turn): void {
  for (const [id, { grounded, done }] of turn.progress) {
    const unit = turn.state.units[id];
    if (!isFielded(unit) || !isAirborne(unit)) continue;
    if (grounded) turn.emit({ type: 'flew', unit: id, layer: 'landed', at: unit.at });
    else if (done.some(({ step }) => step.action === 'orbit'))
      turn.emit({ type: 'flew', unit: id, layer: 'orbit', at: null });
  }
  for (const [unit, { type }] of carryingOut(turn, 'land', 'orbit')) {
    if (!isAirborne(unit)) continue;
    if (type === 'orbit') turn.emit({ type: 'flew', unit: unit.id, layer: 'orbit', at: null });
    else if (canLandAt(turn.state, unit, unit.at))
      turn.emit({ type: 'flew', unit: unit.id, layer: 'landed', at: unit.at });
    else fail(turn, unit, 'MC-47', `${unit.id} ended its move with nowhere to land, and stays airborne.`);
  }
}

export function mustRearm(campaign: Campaign, unit: Unit): boolean {
  const profile = profileOf(campaign, unit);
  return profile.class === 'aircraft' && !profile.vtol;
}

/** One d6, from a bomber or a gun (MC-37). */
export function bombStructure(turn: Turn, bomber: Unit, structure: Structure): void {
  const { state } = turn;
  const { at } = structure;
  const { bombingHits, bombingDestroys } = state.data.rules;
  const overruled = turn.overrules.get(bomber.id)?.roll;
  const stale = turn.errata ? rollFault(bomber.id, [BOMBING_DIE], overruled) : undefined;
  if (overruled !== undefined) noteOverrule(turn, bomber.id, 'roll', stale);
  const face = (stale === undefined ? overruled : undefined) ?? turn.dice.roll(BOMBING_DIE.faces, bomber.id);
  const hits = face >= bombingDestroys ? 0 : Math.max(0, structure.hits - (face >= bombingHits ? 1 : 0));
  const spent = mustRearm(state, bomber) && { spent: true as const };
  turn.bombings.add(bomber.id);
  turn.emit({
    type: 'bombed',
    unit: bomber.id,
    structure: structure.id,
    at,
    face,
    hits,
    ...spent,
    ...(!bomber.layer && { shelled: true }),
  });
  turn.emit({ type: 'structure-changed', structure: { ...structure, hits } });
}
