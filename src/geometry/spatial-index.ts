import Flatbush from 'flatbush';
import type { Point } from './point.ts';

export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** The smallest box that holds the points, grown by a margin on every side. */
export function boxAround(points: readonly Point[], margin = 0): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return [left - margin, top - margin, right + margin, bottom + margin];
}

export function boxesTouch(a: Box, b: Box): boolean {
  return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
}

/** Finds the items whose boxes touch a box, so that no rule has to compare every unit with every other. */
export class SpatialIndex<Item> {
  readonly #items: readonly Item[];
  readonly #tree: Flatbush | null = null;

  constructor(items: readonly Item[], boxOf: (item: Item) => Box) {
    this.#items = items;
    if (items.length === 0) return;
    this.#tree = new Flatbush(items.length);
    for (const item of items) this.#tree.add(...boxOf(item));
    this.#tree.finish();
  }

  /** In the order that the items were given, so that no result depends on the tree's shape. */
  touching(box: Box): Item[] {
    const found: Item[] = [];
    if (!this.#tree) return found;
    // A typed array sorts numbers several times faster than a comparator does.
    for (const index of new Uint32Array(this.#tree.search(box[0], box[1], box[2], box[3])).sort())
      found.push(this.#items[index] as Item);
    return found;
  }

  /** The same in no order, which is quicker where any will do. */
  touchingUnordered(box: Box): Item[] {
    return this.#tree?.search(box[0], box[1], box[2], box[3]).map((index) => this.#items[index] as Item) ?? [];
  }

  /** Any one of them that passes a test. */
  find(box: Box, test: (item: Item) => boolean): Item | undefined {
    const found = this.#tree?.search(box[0], box[1], box[2], box[3]).find((index) => test(this.#items[index] as Item));
    return found === undefined ? undefined : this.#items[found];
  }

  /** A superset of the items within `radius` of a point. */
  near(point: Point, radius: number): Item[] {
    return this.touching(boxAround([point], radius));
  }
}
