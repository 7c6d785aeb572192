import type { Grid, Tile } from '../../../geometry/index.ts';
import type { Battle, Unit, Weapon } from '../state.ts';
import { exitsFrom } from './exits.ts';
import { lineBetween } from './sight.ts';
import { groundOf, type Ground } from './terrain.ts';
import { isHero, profileOf } from './units.ts';

export type Cover = 'none' | 'soft' | 'hard';

/** The cover that a unit has from a weapon. */
export function coverFrom(battle: Battle, firer: Unit, weapon: Weapon, target: Unit): Cover {
  if (!takesCover(battle, target)) return 'none';
  const layers = layersFrom(battle, firer, firer.tile, target.tile);
  return coverAgainst(weapon, layers, groundOf(battle).roofed[target.tile] !== 0);
}

/** Vehicles do not (DT-8), nor a hero without a squad (DT-39). */
export function takesCover(battle: Battle, unit: Unit): boolean {
  const profile = profileOf(battle, unit);
  if (profile.class === 'vehicle') return false;
  return !(isHero(profile) && unit.squad === undefined && battle.numbers.exposedHeroes);
}

/** What so many layers of cover are worth against a weapon (DT-8, DT-20). */
export function coverAgainst(weapon: Weapon, layers: number, roofed: boolean): Cover {
  if (layers === 0 || weapon.ignoresCover || weapon.sniper || weapon.phaser) return 'none';
  if (weapon.range === 'A' && !roofed) return 'none';
  return layers === 1 ? 'soft' : 'hard';
}

/** The cover in `at` from a unit that fires from `from`: 0 is none, 1 soft and 2 hard. */
export function layersFrom(battle: Battle, firer: Unit, from: Tile, at: Tile): number {
  const ground = groundOf(battle);
  const layers = layersIn(battle, ground, at);
  return layers < 2 && isAslant(ground.grid, from, at) && isBehindCorner(battle, ground, firer, from, at)
    ? layers + 1
    : layers;
}

/** The cover that a square gives by itself. A structure's is hard unless the square is at a way in (DT-36). */
export function layersIn(battle: Battle, ground: Ground, at: Tile): number {
  const layers = Math.min(2, ground.cover[at] ?? 0);
  if (layers !== 1 || ground.roofed[at] === 0 || !battle.numbers.deepStructures) return layers;
  for (const { tile, diagonal } of exitsFrom(ground, 'infantry', at)) if (!diagonal && !ground.roofed[tile]) return 1;
  return 2;
}

/** At exactly 45 degrees. */
function isAslant({ columns }: Grid, from: Tile, at: Tile): boolean {
  const across = (from % columns) - (at % columns);
  return Math.abs(across) * columns === Math.abs(from - at - across);
}

/** The fire comes in past something at the corner of the target's own square. */
function isBehindCorner(battle: Battle, ground: Ground, firer: Unit, from: Tile, at: Tile): boolean {
  const { corners } = lineBetween(ground, from, at);
  const nearest = corners[at < from ? 0 : corners.length - 1];
  return (
    nearest !== undefined && (screens(battle, ground, firer, nearest[0]) || screens(battle, ground, firer, nearest[1]))
  );
}

/** Tank traps are a corner against infantry (DT-35), and a vehicle is one against everybody (DT-33). */
function screens(battle: Battle, ground: Ground, firer: Unit, flank: Tile | null): boolean {
  if (flank === null) return true;
  if (ground.trapped[flank] !== 0 && profileOf(battle, firer).class === 'infantry') return true;
  if (!battle.numbers.vehicleCover) return false;
  for (const unit of battle.units) {
    if (unit.tile === flank && unit.health > 0 && unit !== firer && profileOf(battle, unit).class === 'vehicle')
      return true;
  }
  return false;
}
