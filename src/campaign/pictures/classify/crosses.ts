import { distance, shift, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { pixelAt, pixelsNear, pointOf, shareOf, type MapPatch } from '../find/raster.ts';

export interface Cross {
  middle: Point;
  /** The length of its arms. */
  radius: number;
  pixels: number[];
  /** Which way the short upright arrow beside it points, if it has one. */
  sign?: 'up' | 'down' | undefined;
}

/** In tiles. Longer arms than these are two lines that happen to cross. */
const ARM = { shortest: 0.11, longest: 0.7 };

const heading = (degrees: number): Point => [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
const SLANTS = [30, 35, 40, 45, 50, 55, 60];
const BARS = [SLANTS.map(heading), SLANTS.map((degrees) => heading(180 - degrees))] as const;
const GAPS = [0, 90, 180, 270].map(heading);

/** Every X in some ink, even where a line runs into it. */
export function crossesIn(sheet: MapPatch, ink: ReadonlySet<number>): Cross[] {
  const shortest = Math.max(5, ARM.shortest * sheet.tile);
  const longest = ARM.longest * sheet.tile;
  const isInk = ([x, y]: Point, [east, south]: Point, far: number) =>
    ink.has(pixelAt(sheet, x + east * far, y + south * far));
  const run = (from: Point, way: Point, sign: number) => {
    let far = 1;
    while (far <= longest && (isInk(from, way, sign * far) || isInk(from, way, sign * (far + 1)))) far++;
    return far - 1;
  };
  const barAt = (middle: Point, ways: readonly Point[]) =>
    ways
      .filter((way) => isInk(middle, way, shortest) && isInk(middle, way, -shortest))
      .map((way) => ({ way, arm: Math.min(run(middle, way, 1), run(middle, way, -1)) }))
      .sort((a, b) => b.arm - a.arm)
      .find(({ arm }) => arm >= shortest);

  const found = [...ink].flatMap((pixel) => {
    const middle = pointOf(sheet, pixel);
    const falling = barAt(middle, BARS[0]);
    const rising = falling && barAt(middle, BARS[1]);
    if (!falling || !rising) return [];
    const [radius, other] = [Math.min(falling.arm, rising.arm), Math.max(falling.arm, rising.arm)];
    const gaps = GAPS.map((way) => Math.min(run(middle, way, 1), radius)).sort((a, b) => a - b);
    const waist = must(gaps[2]);
    if (other >= longest || other > 2 * radius || waist > 0.6 * radius) return [];
    return { middle, radius, waist, bars: [falling, rising], fit: radius + other / 2 };
  });
  const crosses: Cross[] = [];
  for (const { middle, radius, waist, bars } of found.sort((a, b) => b.fit - a.fit)) {
    if (crosses.some((cross) => distance(cross.middle, middle) < 2 * cross.radius)) continue;
    const pixels = bars.flatMap(({ way, arm }) =>
      Array.from({ length: 2 * arm + 5 }, (_, step) =>
        pixelsNear(sheet, shift(middle, way, step - arm - 2), waist + 1.5),
      ).flat(),
    );
    const [own, near] = [new Set(pixels), pixelsNear(sheet, middle, radius)];
    const inked = near.filter((pixel) => ink.has(pixel));
    // Bold writing has crossings too, but they have more around them.
    if (inked.length > 0.62 * near.length || shareOf(inked, (pixel) => own.has(pixel)) < 0.8) continue;
    crosses.push({ middle, radius, pixels });
  }
  return crosses;
}
