import { direction, distance, distanceToSegment, insidePolygon, shift, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import type { Counter } from '../bases.ts';
import type { Line } from '../classify/lines.ts';
import type { Ring } from '../classify/rings.ts';

/** In tiles: how far from a token's edge a line may start, and how far back it may point. Dashes may start with a gap. */
const START = { solid: 0.4, dashed: 0.65, back: 0.35 };

/** The counters that fit best, or nearly as well. A lower score is better. */
function likeliest(scored: readonly { counter: Counter; score: number }[]): Counter[] {
  const sorted = scored.toSorted((a, b) => a.score - b.score);
  const [best] = sorted;
  return best
    ? sorted.filter(({ score }) => score - best.score < 0.25 * best.counter.size).map(({ counter }) => counter)
    : [];
}

/** The counters that a line may start from. People start on a token, or just clear of it and heading away. */
export function startOf({ points, dashed, zigzag }: Line, counters: readonly Counter[], tile: number): Counter[] {
  const start = must(points[0]);
  const onward = points.find((point) => distance(point, start) >= (zigzag ? 0.8 : 0.4) * tile) ?? must(points.at(-1));
  const behind = shift(start, direction(onward, start) ?? [0, 0], (dashed ? START.dashed : START.back) * tile);
  return likeliest(
    counters.flatMap((counter) => {
      const [far, aside] = [distance(counter.at, start), distanceToSegment(counter.at, start, behind)];
      const reaches = far <= counter.size / 2 + (dashed ? START.dashed : START.solid) * tile;
      return reaches && aside <= counter.size / 2 + 0.25 * tile ? { counter, score: 0.65 * aside + 0.45 * far } : [];
    }),
  );
}

/** The counters in a ring: the one in its middle, or all that are well inside it. */
export function insideOf({ middle, radius, outline }: Ring, counters: readonly Counter[]): Counter[] {
  const inside = counters.filter(({ at }) => insidePolygon(at, outline));
  const whole = inside.filter(({ at, size }) => distance(at, middle) + size / 2 <= radius);
  return whole.length > 1
    ? whole
    : likeliest(inside.map((counter) => ({ counter, score: distance(counter.at, middle) })));
}

export function countersAt(point: Point, counters: readonly Counter[], reach: number): Counter[] {
  const scored = counters.map((counter) => ({ counter, score: distance(counter.at, point) }));
  return likeliest(scored.filter(({ counter, score }) => score <= counter.size / 2 + reach));
}
