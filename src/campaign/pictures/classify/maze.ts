import TinyQueue from 'tinyqueue';
import type { Point } from '../../../geometry/index.ts';
import { boxOf, pointOf, type Size } from '../find/raster.ts';

/** A stroke's pixels as a place to walk in. Its cells are numbered from 0. */
export class Maze {
  readonly points: Point[];
  /** Each cell's distance from the stroke's edge, 1 on it. */
  readonly depths: Float32Array;
  /** Eight to a cell, straight ones first, and -1 where there is none. */
  readonly #neighbours: Int32Array;

  constructor(size: Size, pixels: readonly number[]) {
    const [left, top, right, bottom] = boxOf(size, pixels);
    const across = right - left + 3;
    const cells = new Int32Array(across * (bottom - top + 3)).fill(-1);
    this.points = pixels.map((pixel) => pointOf(size, pixel));
    const places = this.points.map(([x, y]) => (y - top + 1) * across + x - left + 1);
    places.forEach((place, cell) => (cells[place] = cell));
    const steps = [-1, 1, -across, across, -across - 1, -across + 1, across - 1, across + 1];
    this.#neighbours = new Int32Array(8 * pixels.length).map(
      (_, index) => cells[(places[index >> 3] ?? 0) + (steps[index & 7] ?? 0)] ?? -1,
    );
    const edge = [...places.keys()].filter((cell) => this.#neighbours.subarray(8 * cell, 8 * cell + 4).includes(-1));
    this.depths = this.walk(edge).lengths.map((length) => length + 1);
  }

  /** How far every cell is from the nearest of some, and by way of which. */
  walk(
    starts: readonly number[],
    toll: (cell: number) => number = () => 1,
  ): { lengths: Float32Array; ways: Int32Array } {
    const lengths = new Float32Array(this.points.length).fill(Infinity);
    const ways = new Int32Array(this.points.length).fill(-1);
    for (const cell of starts) lengths[cell] = 0;
    const queue = new TinyQueue(
      starts.map((cell) => ({ cell, length: 0 })),
      (a, b) => a.length - b.length,
    );
    for (let next = queue.pop(); next; next = queue.pop()) {
      if (next.length > (lengths[next.cell] ?? 0)) continue;
      for (let side = 0; side < 8; side++) {
        const cell = this.#neighbours[8 * next.cell + side] ?? -1;
        if (cell < 0) continue;
        const length = Math.fround(next.length + (side < 4 ? 1 : Math.SQRT2) * toll(cell));
        if (length >= (lengths[cell] ?? 0)) continue;
        lengths[cell] = length;
        ways[cell] = next.cell;
        queue.push({ cell, length });
      }
    }
    return { lengths, ways };
  }

  furthestFrom(cell: number): number {
    const { lengths } = this.walk([cell]);
    return lengths.reduce((best, length, at) => (length < Infinity && length > (lengths[best] ?? 0) ? at : best), cell);
  }

  /** The cells from one to another, along the middle of the stroke. */
  spine(from: number, to: number): number[] {
    const { ways } = this.walk([to], (cell) => 0.1 + 1 / (this.depths[cell] ?? 1));
    const cells = [];
    for (let cell = from; cell >= 0; cell = ways[cell] ?? -1) cells.push(cell);
    return cells;
  }
}
