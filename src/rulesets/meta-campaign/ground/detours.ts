import { distance, tileCount, type Grid, type Ground, type Point } from '../../../geometry/index.ts';
import { Router } from '../../../geometry/router.ts';
import { sameJson } from '../../../kernel/index.ts';

/** The longest detour that is looked for, in tiles. It bounds the search when there is no way round. */
const LONGEST_DETOUR = 40;

/** How many grounds are remembered, and how many tiles, lines and ways between them. A way takes about a kilobyte. */
const [MOST_GROUNDS, MOST_REMEMBERED] = [8, 100_000];

/** The last used first. */
let remembered: Detours[] = [];

/**
 * The ways round obstacles on one ground. A march is routed as it is typed, as it is read and again as it is resolved, each time on
 * another copy of the position, so grounds are told apart by what their tiles cost. A way follows from those costs alone, so
 * sharing one changes no result and tells no side anything.
 */
export class Detours {
  readonly #grid: Grid;
  readonly #costs: Float64Array;
  readonly #router: Router;
  readonly #ways = new Map<string, { waypoints: readonly Point[] | null; tilesLeft: number }>();

  private constructor(grid: Grid, costs: Float64Array) {
    this.#grid = grid;
    this.#costs = costs;
    this.#router = new Router({ grid, cost: (tile) => costs[tile] ?? 1 });
  }

  static on({ grid, cost }: Ground): Detours {
    const costs = new Float64Array(tileCount(grid));
    for (let tile = 0; tile < costs.length; tile++) costs[tile] = cost(tile);
    const known = remembered.find((each) => each.#isOn(grid, costs)) ?? new Detours({ ...grid }, costs);
    let size = 0;
    remembered = [known, ...remembered.filter((each) => each !== known)]
      .slice(0, MOST_GROUNDS)
      .filter((each) => (size += each.#router.size + each.#ways.size) <= MOST_REMEMBERED);
    return known;
  }

  /** The waypoints of a leg whose straight line is closed, or null if none are found before `search` runs out of tiles. */
  between(from: Point, to: Point, search: { tiles: number }): readonly Point[] | null {
    const key = `${from[0]} ${from[1]} ${to[0]} ${to[1]} ${search.tiles}`;
    let way = this.#ways.get(key);
    if (!way) {
      const budget = distance(from, to) + LONGEST_DETOUR * this.#grid.size;
      way = { waypoints: this.#router.wayRound(from, to, budget, search), tilesLeft: search.tiles };
      this.#ways.set(key, way);
    }
    search.tiles = way.tilesLeft;
    return way.waypoints;
  }

  #isOn(grid: Grid, costs: Float64Array): boolean {
    if (!sameJson(grid, this.#grid)) return false;
    for (let tile = 0; tile < costs.length; tile++) if (costs[tile] !== this.#costs[tile]) return false;
    return true;
  }
}
