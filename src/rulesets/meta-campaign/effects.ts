import { tileAt, type Tile } from '../../geometry/index.ts';
import type { Modifier } from './events.ts';
import { gearOn } from './gear.ts';
import { profileOf } from './profile.ts';
import type { Campaign, EffectStat, Unit } from './state.ts';

/** The GM's effects, and those of its items, on one of a unit's numbers, where the unit now stands. */
export function effectsOn(campaign: Campaign, unit: Unit, stat: EffectStat): Modifier[] {
  const modifiers: Modifier[] = unit.equipment ? gearOn(campaign, unit, stat) : [];
  for (const { label, stat: changed, change, side, units, tiles } of campaign.effects) {
    if (changed !== stat || (side ?? unit.side) !== unit.side || units?.includes(unit.id) === false) continue;
    if (tiles && !(unit.at && isAmong(tileAt(campaign.board.grid, unit.at), tiles))) continue;
    modifiers.push({ label, value: change, rule: 'MC-52' });
  }
  return modifiers;
}

/** By halving, since an effect's tiles are in ascending order and may be the whole map. */
function isAmong(tile: Tile, tiles: readonly Tile[]): boolean {
  let [low, high] = [0, tiles.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tiles[middle] ?? Infinity) < tile) low = middle + 1;
    else high = middle;
  }
  return tiles[low] === tile;
}

export function totalOf(modifiers: readonly Modifier[]): number {
  let total = 0;
  for (const { value } of modifiers) total += value;
  return total;
}

/** One of a unit's numbers with upgrades and effects, never below 0. */
export function statOf(campaign: Campaign, unit: Unit, stat: Exclude<EffectStat, 'attack' | 'defence'>): number {
  return Math.max(0, profileOf(campaign, unit)[stat] + totalOf(effectsOn(campaign, unit, stat)));
}

/** A number that is counted in tiles, in inches. */
export function inchesOf(campaign: Campaign, unit: Unit, stat: 'range' | 'sight' | 'supportRange'): number {
  if (stat === 'range') return inchesOfRange(campaign, unit, profileOf(campaign, unit).range);
  return statOf(campaign, unit, stat) * campaign.board.grid.size;
}

/** The same for one of its weapons. Range 0 is close combat (MC-17). */
export function inchesOfRange(campaign: Campaign, unit: Unit, range: number): number {
  const tiles = Math.max(0, range + totalOf(effectsOn(campaign, unit, 'range')));
  return tiles === 0 ? campaign.data.rules.closeRange : tiles * campaign.board.grid.size;
}
