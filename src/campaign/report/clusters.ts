import { boxAround, type Point } from '../../geometry/index.ts';
import { must } from '../../kernel/index.ts';

interface Bounds<Item> {
  placeOf: (item: Item) => Point;
  /** The most inches that a group may stretch, each way. */
  span: number;
  /** The most items in a group. It holds more only if they are all in one place. */
  most: number;
}

/** Divides things on the map into groups that are small enough to take in, cutting where there is a gap. */
export function divided<Item>(items: readonly Item[], bounds: Bounds<Item>): Item[][] {
  const { placeOf, span, most } = bounds;
  if (items.length === 0) return [];
  const [left, top, right, bottom] = boxAround(items.map(placeOf));
  const axis = right - left > bottom - top ? 0 : 1;
  const length = Math.max(right - left, bottom - top);
  const parts = Math.max(Math.ceil(length / span), Math.ceil(items.length / most));
  if (parts <= 1 || length === 0) return [[...items]];

  const sorted = items.toSorted((a, b) => placeOf(a)[axis] - placeOf(b)[axis]);
  const at = sorted.map((item) => placeOf(item)[axis]);
  const even = must(at[0]) + (length * Math.floor(parts / 2)) / parts;
  // A wide gap is worth going out of the way for.
  const merits = at.slice(1).map((after, index) => {
    const before = must(at[index]);
    return after === before ? -Infinity : after - before - Math.abs((after + before) / 2 - even) / 2;
  });
  const cut = merits.indexOf(merits.reduce((best, merit) => Math.max(best, merit))) + 1;
  return [...divided(sorted.slice(0, cut), bounds), ...divided(sorted.slice(cut), bounds)];
}
