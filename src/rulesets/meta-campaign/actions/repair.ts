import { labelOf, tileAt, type Tile } from '../../../geometry/index.ts';
import { listWords, must } from '../../../kernel/index.ts';
import { whyInVain } from '../orders/eligibility.ts';
import type { Order, Subsystem } from '../order.ts';
import { profileOf } from '../profile.ts';
import { areEnemies, areFriends } from '../sides.ts';
import type { Bombardment, Campaign, Structure, Unit } from '../state.ts';
import { fullHits, kindOf, structureNamed } from '../structures.ts';
import { fail, inReach, reaches, tasksOf, type Task, type Turn } from './turn.ts';
import { isAirborne, isFielded, unitNamed, unitsOf } from '../units.ts';
import { object, type Objection, type Vetting } from '../orders/vetting.ts';

const isHurt = (campaign: Campaign, unit: Unit) => unit.health < profileOf(campaign, unit).full;
const isMachine = (campaign: Campaign, unit: Unit) => profileOf(campaign, unit).class !== 'infantry';

/** The shelling of a tile that counts against a side. */
function cratersIn(campaign: Campaign, tile: Tile, side: string): Bombardment | undefined {
  return campaign.bombarded.find((shelling) => shelling.tile === tile && areEnemies(campaign, shelling.by, side));
}

/** The subsystem that an order means. Of two broken ones, "subsystem" takes mobility first (MC-59). */
function subsystemFor({ broken }: Unit, mend: Order['mend']): Subsystem | undefined {
  return (
    broken.find((subsystem) => mend === subsystem) ??
    (mend === 'mobility' || mend === 'weapon' ? undefined : broken.toSorted()[0])
  );
}

export function checkRepair(vetting: Vetting): Objection | null {
  const { view, unit, order, warn } = vetting;
  if (order.target === undefined) return checkRepairOfAPlace(vetting);
  const structure = structureNamed(view, order.target);
  if (structure) {
    return structure.hits > 0 ? null : object('MC-59', `${structure.id} is destroyed, and must be built anew.`);
  }
  const target = unitNamed(view, order.target);
  if (!isFielded(target) || !areFriends(view, unit.side, target.side)) {
    return object('MC-38', `${unit.id}'s side has nothing on the map called ${order.target} to Repair.`);
  }
  if (!isMachine(view, target)) return object('MC-38', `${target.id} is infantry: it needs a Medic's Aid, not Repair.`);
  if (isAirborne(target))
    warn('MC-59', `${target.id} is airborne, and is repaired only if it ends the round within reach.`);
  if (order.mend || profileOf(view, target).health === 'FS') return null;

  if (isHurt(view, target) === target.broken.length > 0) {
    const readings = (['hits', 'subsystem'] as const).map((mend) => ({ ...order, mend }));
    return object('MC-38', `${unit.id} must say whether it repairs ${target.id}'s Hits or a Subsystem.`, readings);
  }
  order.mend = isHurt(view, target) ? 'hits' : 'subsystem';
  return null;
}

/** A Repair that names no unit is for the tile's lost Defence, or else for the one damaged machine in reach. */
function checkRepairOfAPlace(vetting: Vetting): Objection | null {
  const { view, unit, order, end } = vetting;
  if (!end) return null;
  const { grid } = view.board;
  const tile = tileAt(grid, order.at ?? end);
  if (order.at || (!order.mend && cratersIn(view, tile, unit.side))) {
    if (tile === tileAt(grid, end)) return null;
    const readings = [{ ...order, path: [order.at ?? end] }];
    return object('MC-30', `${unit.id} must end its move in ${labelOf(grid, tile)} to restore its Defence.`, readings);
  }
  const damaged = unitsOf(view).filter(
    (other) =>
      isFielded(other) &&
      inReach(view, other.at, end) &&
      areFriends(view, unit.side, other.side) &&
      isMachine(view, other) &&
      (isHurt(view, other) || other.broken.length > 0),
  );
  const ids = damaged.map(({ id }) => id);
  if (ids.length === 0) return object('MC-38', `${unit.id} named nothing to Repair, and nothing in reach is damaged.`);
  if (ids.length > 1) {
    const readings = ids.map((target) => ({ ...order, target }));
    return object('MC-38', `${unit.id} did not say what to Repair: ${listWords(ids, 'or')}.`, readings);
  }
  order.target = must(ids[0]);
  return checkRepair(vetting);
}

export function checkCrewRepair({ unit, order, warn }: Vetting): Objection | null {
  const plain: Order[] = [{ unit: unit.id, type: 'crew-repair' }];
  if ((order.target ?? unit.id) !== unit.id)
    return object('MC-39', `${unit.id}'s crew repairs only its own vehicle.`, plain);
  if (order.mend === 'hits')
    return object('MC-39', `A crew mends subsystems: only an Engineer can repair ${unit.id}'s Hits.`, plain);
  const vain = whyInVain(unit, order.type);
  if (vain) warn(vain.rule, `${vain.reason} It loses its Armour and its attack for nothing.`);
  return vain || subsystemFor(unit, order.mend)
    ? null
    : object('MC-39', `${unit.id}'s ${order.mend ?? ''} is not broken.`, plain);
}

/** Crews mend first, so that an Engineer at the same vehicle spends its Supply on what is left. */
export function repair(turn: Turn): void {
  const { state } = turn;
  for (const { unit: vehicle, details: order } of tasksOf(turn, 'crew-repair')) {
    const mended = subsystemFor(vehicle, order.mend);
    if (mended) turn.emit({ type: 'repaired', unit: vehicle.id, target: vehicle.id, mended, gained: 0, cost: 0 });
    else fail(turn, vehicle, 'MC-39', `${vehicle.id}'s crew found nothing to mend.`);
  }
  for (const task of tasksOf(turn, 'repair')) {
    const { unit: engineer, details: order } = task;
    const target = unitNamed(state, order.target) ?? structureNamed(state, order.target);
    let hitch: string | undefined;
    if (engineer.supply < state.data.rules.repairCost) hitch = 'it had too little Supply';
    else if (order.target === undefined) hitch = restoreTile(turn, task);
    else if (!target?.at || !reaches(turn, task, target)) hitch = `${order.target} was out of reach`;
    else if ('kind' in target) hitch = mendStructure(turn, engineer, target);
    else hitch = mendUnit(turn, engineer, target, order);
    if (hitch !== undefined)
      fail(turn, engineer, order.target === undefined ? 'MC-30' : 'MC-40', `${engineer.id} made no Repair: ${hitch}.`);
  }
}

/** Each of these three returns what stopped it, if anything did. */
function restoreTile(turn: Turn, { unit: engineer, details, from }: Task): string | undefined {
  const { state } = turn;
  const { grid } = state.board;
  const tile = tileAt(grid, details.at ?? from);
  const craters = cratersIn(state, tile, engineer.side);
  if (tile !== tileAt(grid, from)) return `it did not end its move in ${labelOf(grid, tile)}`;
  if (turn.shelled.has(tile)) return `${labelOf(grid, tile)} is still being bombarded`;
  if (!craters) return `${labelOf(grid, tile)} has lost no Defence`;
  turn.emit({ type: 'restored', unit: engineer.id, tile, cost: state.data.rules.repairCost });
  turn.emit({ type: 'bombardment-changed', tile, by: craters.by, loss: craters.loss - 1 });
  return undefined;
}

function mendStructure(turn: Turn, engineer: Unit, structure: Structure): string | undefined {
  if (structure.hits === 0) return `${structure.id} was destroyed`;
  if (structure.hits >= fullHits(kindOf(turn.state, structure))) return `${structure.id} was not damaged`;
  const cost = turn.state.data.rules.repairCost;
  turn.emit({ type: 'repaired', unit: engineer.id, target: structure.id, mended: 'health', gained: 1, cost });
  turn.emit({ type: 'structure-changed', structure: { ...structure, hits: structure.hits + 1 } });
  return undefined;
}

function mendUnit(
  turn: Turn,
  engineer: Unit,
  target: Unit,
  { mend = 'hits' }: Pick<Order, 'mend'>,
): string | undefined {
  const { state } = turn;
  const { health, full } = profileOf(state, target);
  if (target.health === 0) return `${target.id} was destroyed`;
  const mended = mend === 'hits' ? isHurt(state, target) && 'health' : subsystemFor(target, mend);
  if (!mended) return `${target.id} had no such damage`;
  const gained = mended !== 'health' ? 0 : health === 'FS' ? full - target.health : 1;
  turn.emit({
    type: 'repaired',
    unit: engineer.id,
    target: target.id,
    mended,
    gained,
    cost: state.data.rules.repairCost,
  });
  return undefined;
}
