import { centreOf, roundPoint, shift, tileAt, type Point, type Tile } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { profileOf } from '../profile.ts';
import type { Campaign, Unit } from '../state.ts';
import { terrainOf } from '../terrain.ts';
import { isFielded } from '../units.ts';

/** Where the units of one tile stand, in turn, in quarters of a tile from its centre. All are inside a hex too. */
// prettier-ignore
const SPOTS: Point[] = [[0, 0], [-1, -1], [1, 1], [1, -1], [-1, 1], [0, -1.4], [0, 1.4], [-1.4, 0], [1.4, 0]];

/** The tiles of an area that a unit can be put in. */
export function openTiles(campaign: Campaign, unit: Pick<Unit, 'type' | 'upgrades'>, tiles: readonly Tile[]): Tile[] {
  const { cost } = terrainOf(campaign);
  return tiles.filter((tile) => profileOf(campaign, unit).class === 'aircraft' || cost[tile] !== Infinity);
}

/** How full each tile is, so that newcomers are put where there is most room. No die is thrown (MC-66). */
export class Crowd {
  readonly #campaign: Campaign;
  readonly #counts = new Map<Tile, number>();

  constructor(campaign: Campaign, units: readonly Unit[]) {
    this.#campaign = campaign;
    for (const { at } of units.filter(isFielded)) this.#enter(tileAt(campaign.board.grid, at));
  }

  /** So many places, evenly over some tiles, of which there is at least one. */
  spread(tiles: readonly Tile[], count: number): Point[] {
    const places: Point[] = [];
    while (places.length < count) {
      const least = tiles.reduce((fewest, tile) => Math.min(fewest, this.#count(tile)), Infinity);
      const emptiest = tiles.filter((tile) => this.#count(tile) === least);
      const share = Math.min(emptiest.length, count - places.length);
      for (let index = 0; index < share; index++) {
        places.push(this.#enter(must(emptiest[Math.floor(((index + 0.5) * emptiest.length) / share)])));
      }
    }
    return places;
  }

  /** So many places, filling each tile to `most` before the next is used. Any more are spread. */
  gather(tiles: readonly Tile[], count: number, most: number): Point[] {
    const places: Point[] = [];
    for (const tile of tiles) while (places.length < count && this.#count(tile) < most) places.push(this.#enter(tile));
    return [...places, ...this.spread(tiles, count - places.length)];
  }

  #count(tile: Tile): number {
    return this.#counts.get(tile) ?? 0;
  }

  #enter(tile: Tile): Point {
    const { grid } = this.#campaign.board;
    const count = this.#count(tile);
    this.#counts.set(tile, count + 1);
    return roundPoint(shift(centreOf(grid, tile), must(SPOTS[count % SPOTS.length]), grid.size / 4));
  }
}
