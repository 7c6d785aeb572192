import { bearing, distance, within, type Compass, type Point } from '../../../geometry/index.ts';
import { inchesOf } from '../effects.ts';
import { profileOf } from '../profile.ts';
import { Cover } from '../combat/cover.ts';
import { isBehind } from '../combat/flanking.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import type { Campaign, Unit } from '../state.ts';
import { isFielded, type Placed } from '../units.ts';
import { groundEnemiesOf } from './offer.ts';
import type { Plan } from '../order.ts';

/** How a unit will stand once its order is done, if the enemy stays where it is. */
export interface Footing {
  at: Point;
  facing: Compass | undefined;
  /** The name of what covers it (FC-15). */
  cover: string | undefined;
  /** The enemies in whose rear it stands, within its range (FC-13). */
  flanks: string[];
  /** The enemies that stand in its rear, within theirs. */
  flankedBy: string[];
}

/** Null for a unit that does not end on the ground, and where the ground and facing decide nothing. */
export function footingOf(view: Campaign, unit: Unit, plan?: Plan): Footing | null {
  const { flankArc, coverArmour } = mechanismsOf(view);
  const route = plan?.route ?? (unit.at ? [unit.at] : []);
  const [before, at] = [route.at(-2), route.at(-1)];
  if (!at || unit.layer || flankArc + coverArmour === 0) return null;
  const facing = plan?.order.facing ?? (before && bearing(before, at)) ?? unit.facing;
  const placed: Placed = { ...unit, at, facing };
  const catches = (attacker: Placed, target: Placed) =>
    profileOf(view, attacker).damage !== null &&
    isBehind(view, attacker, target) &&
    within(distance(attacker.at, target.at), inchesOf(view, attacker, 'range'));
  const enemies = groundEnemiesOf(view, unit).filter(isFielded);
  return {
    at,
    facing,
    cover: coverArmour > 0 ? new Cover(view).of(placed) : undefined,
    flanks: enemies.filter((enemy) => catches(placed, enemy)).map(({ id }) => id),
    flankedBy: enemies.filter((enemy) => catches(enemy, placed)).map(({ id }) => id),
  };
}

/** Those of some places at which a unit would be in cover (FC-15). */
export function coveredAmong(view: Campaign, unit: Unit, places: readonly Point[]): Point[] {
  if (mechanismsOf(view).coverArmour === 0) return [];
  const cover = new Cover(view);
  return places.filter((at) => cover.of({ ...unit, at }) !== undefined);
}
