import { distance, legs, between, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { mean } from '../../../kernel/lists.ts';
import { middleOf, pixelAt, pixelsNear, shareOf, type MapPatch } from '../find/raster.ts';

export interface Ring {
  middle: Point;
  radius: number;
  outline: Point[];
  pixels: number[];
}

const RAYS = 48;
/** Each radius that is tried is this many times the last. */
const GROWTH = 1.05;
/** The least share of the way round that must be ink, and that must be ink or somewhere that ink would not show. */
const LEAST_INK = 0.62;
const LEAST_LOOP = 0.82;
/** The widest ring's radius, in tiles. */
const WIDEST = 1.4;

/** A loop of ink around a point, no nearer than `clear`. It may be lopsided, unclosed, or touch other ink. */
export function ringAround(
  sheet: MapPatch,
  ink: ReadonlySet<number>,
  [x, y]: Point,
  clear: number,
  isBlind: (pixel: number) => boolean,
): Ring | undefined {
  const radii: number[] = [];
  for (let radius = 0.6 * clear; radius <= WIDEST * sheet.tile; radius *= GROWTH) radii.push(radius);
  const on = (ray: number, radius: number): Point => {
    const angle = (2 * Math.PI * ray) / RAYS;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  };
  const isInk = (point: Point) => ink.has(pixelAt(sheet, ...point));
  const hits: boolean[][] = [];
  for (let ray = 0, empty = 0; ray < RAYS; ray++) {
    hits.push(radii.map((radius) => [0.984, 1, 1.016].some((times) => isInk(on(ray, radius * times)))));
    if (!hits[ray]?.includes(true) && ++empty > (1 - LEAST_INK) * RAYS) return undefined;
  }
  const steps = smoothest(hits);
  const outline = steps.map((step, ray) => on(ray, must(radii[step])));
  const inked = outline.filter((_, ray) => hits[ray]?.[must(steps[ray])]);
  const middle = middleOf(outline);
  const reaches = inked.map((point) => distance(point, middle));
  const radius = mean(reaches);
  if (inked.length < LEAST_INK * RAYS || radius < clear || Math.max(...reaches) > 2.3 * Math.min(...reaches))
    return undefined;
  if (shareOf(outline, (point) => inked.includes(point) || isBlind(pixelAt(sheet, ...point))) < LEAST_LOOP)
    return undefined;
  if (shareOf(pixelsNear(sheet, middle, 0.6 * radius), (pixel) => ink.has(pixel)) > 0.3) return undefined;

  const depthAt = (point: Point, way: number) => {
    let depth = 0;
    while (isInk(between(middle, point, 1 + (way * (depth + 1)) / radius))) depth++;
    return depth;
  };
  const widths = inked.map((point) => depthAt(point, 1) + depthAt(point, -1) + 1).sort((a, b) => a - b);
  const width = must(widths[widths.length >> 1]);
  const along = legs([...outline, must(outline[0])]).flatMap(([from, to]) => [from, between(from, to, 0.5)]);
  const pixels = along.flatMap((point) => pixelsNear(sheet, point, width + 0.06 * radius + 1));
  return { middle, radius, outline, pixels };
}

/** For each ray a radius, such that most are hits and each is near the last. */
function smoothest(hits: readonly boolean[][]): number[] {
  const scores: number[][] = [];
  const bestBefore = (before: readonly number[], step: number) =>
    [-1, 1, -2, 2].reduce(
      (best, off) =>
        (before[step + off] ?? -1) - 0.02 * off ** 2 > (before[best] ?? 0) - 0.02 * (best - step) ** 2
          ? step + off
          : best,
      step,
    );
  for (const ray of hits) {
    const before = scores.at(-1) ?? ray.map(() => 0);
    scores.push(
      ray.map((hit, step) => {
        const from = bestBefore(before, step);
        return must(before[from]) - 0.02 * (from - step) ** 2 + Number(hit);
      }),
    );
  }
  const last = must(scores.pop());
  const steps = [last.indexOf(Math.max(...last))];
  for (const before of scores.toReversed()) steps.unshift(bestBefore(before, must(steps[0])));
  return steps;
}
