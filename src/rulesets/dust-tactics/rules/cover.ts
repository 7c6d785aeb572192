import { columnOf, rowOf, type Tile } from '../../../geometry/index.ts';
import type { Battle, Unit, Weapon } from '../state.ts';
import { lineBetween } from './sight.ts';
import { groundOf, type Ground } from './terrain.ts';
import { profileOf } from './units.ts';

export type Cover = 'none' | 'soft' | 'hard';

/** The cover that a unit has from a weapon fired from a square (DT-8, DT-20). */
export function coverFrom(battle: Battle, from: Tile, weapon: Weapon, target: Unit): Cover {
  if (weapon.ignoresCover || weapon.sniper || profileOf(battle, target).class === 'vehicle') return 'none';
  const ground = groundOf(battle);
  if (weapon.range === 'A' && !ground.roofed[target.tile]) return 'none';
  const layers = (ground.cover[target.tile] ?? 0) + (isBehindCorner(ground, from, target.tile) ? 1 : 0);
  if (layers === 0) return 'none';
  return layers === 1 ? 'soft' : 'hard';
}

/** The fire comes in at exactly 45 degrees, past something solid at the corner of the target's own square. */
function isBehindCorner(ground: Ground, from: Tile, at: Tile): boolean {
  const { grid } = ground;
  if (Math.abs(columnOf(grid, from) - columnOf(grid, at)) !== Math.abs(rowOf(grid, from) - rowOf(grid, at)))
    return false;
  const nearest = lineBetween(ground, from, at).corners.at(at < from ? 0 : -1);
  return nearest?.includes(null) ?? false;
}
