import type { Tile } from '../../../geometry/index.ts';
import { lineBetween } from '../rules/sight.ts';
import type { Ground } from '../rules/terrain.ts';

/** The height of what no unit sees over. */
const SOLID = 3;

/** The tallest thing in each square of one board, so that a line of sight need not look through the units. */
export class Skyline {
  readonly #bare: Uint8Array;
  readonly #heights: Uint8Array;

  constructor({ trapped }: Ground) {
    this.#bare = trapped;
    this.#heights = trapped.slice();
  }

  raise(tile: Tile, height: number): void {
    this.#heights[tile] = Math.max(this.#heights[tile] ?? 0, height);
  }

  /** Takes the units out of a square, and returns the height that it had. */
  vacate(tile: Tile): number {
    const height = this.#heights[tile] ?? 0;
    this.#heights[tile] = this.#bare[tile] ?? 0;
    return height;
  }

  /** The height that a viewer must top to see from either square to the other. */
  between(ground: Ground, from: Tile, to: Tile): number {
    const { gates } = lineBetween(ground, from, to);
    if (gates === null) return SOLID;
    const heights = this.#heights;
    let tallest = 0;
    for (let gate = 0; gate < gates.length; gate += 2) {
      tallest = Math.max(tallest, Math.min(heights[gates[gate] ?? 0] ?? 0, heights[gates[gate + 1] ?? 0] ?? 0));
    }
    return tallest;
  }
}
