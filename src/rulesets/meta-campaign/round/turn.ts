import { boxAround, distance, SpatialIndex, within, type Point, type Tile } from '../../../geometry/index.ts';
import { must, type Seat, type Table } from '../../../kernel/index.ts';
import type { Overrule } from '../commands.ts';
import type { Overruled } from '../events.ts';
import type { OrderType, Plan } from '../orders/order.ts';
import type { Watch } from '../knowledge/sight.ts';
import type { Campaign, Unit } from '../state.ts';
import type { Track } from './track.ts';
import type { CampaignTypes } from '../types.ts';
import { isFielded, unitsOf, type Placed } from '../units.ts';

/** A round being resolved: the table, and what one step leaves for the next. None of it outlives the round. */
export interface Turn extends Table<CampaignTypes> {
  /** Each living unit's plan, in order of id. */
  plans: Map<string, Plan>;
  /** Each unit on the map, once it has moved. */
  tracks: Map<string, Track>;
  watches: Map<Seat, Watch>;
  /** The sides whose guns cover each tile with Defensive Fire. */
  covered: Map<Tile, string[]>;
  /** The tiles bombarded this round. */
  shelled: Set<Tile>;
  /** The aircraft that bombed a structure. */
  bombings: Set<string>;
  /** The units that were pushed. */
  dislodged: Set<string>;
  /** The GM's overrules, in order of id. */
  overrules: Map<string, Overrule>;
}

/** The living units on the map whose orders are of some types, with their plans, in order of id. */
export function carryingOut(turn: Turn, ...types: OrderType[]): [Placed, Plan][] {
  const found: [Placed, Plan][] = [];
  for (const plan of turn.plans.values()) {
    const unit = types.includes(plan.type) ? turn.state.units[plan.unit] : undefined;
    if (isFielded(unit)) found.push([unit, plan]);
  }
  return found;
}

export function orderOf(turn: Pick<Turn, 'plans'>, unit: Unit): OrderType {
  return turn.plans.get(unit.id)?.type ?? 'hold';
}

export function watchOf(turn: Turn, seat: Seat): Watch {
  return must(turn.watches.get(seat), `a watch for ${seat}`);
}

export function fail(turn: Turn, unit: Unit, rule: string, reason: string): void {
  turn.emit({ type: 'failed', unit: unit.id, rule, reason });
}

/** Records that the GM overruled something, or with `stale`, why the overrule no longer fits. */
export function noteOverrule(turn: Turn, unit: string, what: Overruled, stale?: string): void {
  const overrule = turn.overrules.get(unit);
  const text = what === 'ruling' ? overrule?.ruling : overrule?.note;
  turn.emit({
    type: 'overruled',
    unit,
    what,
    ...(text !== undefined && { text }),
    ...(stale !== undefined && { stale }),
  });
}

/** Finds the units on the map within a radius of a point, in order of id, as they stood when it was made. */
export function unitFinder(campaign: Campaign): (at: Point, radius: number) => Placed[] {
  let index: SpatialIndex<Placed> | undefined;
  return (at, radius) => {
    index ??= new SpatialIndex(unitsOf(campaign).filter(isFielded), (unit) => boxAround([unit.at]));
    return index.near(at, radius + 1).filter((unit) => isFielded(unit) && within(distance(unit.at, at), radius));
  };
}

export function inReach({ data }: Campaign, a: Point, b: Point): boolean {
  return within(distance(a, b), data.rules.reach);
}
