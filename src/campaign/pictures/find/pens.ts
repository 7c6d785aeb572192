import { INK } from './ink.ts';
import { lightnessAt, type Raster } from './raster.ts';

/** One colour that was drawn with, and every pixel that has it. */
export interface Pen {
  /** A hue is in degrees from red, by way of yellow. */
  colour: number | 'white' | 'black';
  pixels: Set<number>;
}

/** The least difference between channels that makes a hue. */
const VIVID = 80;
/** Degrees within which two hues are one pen's, and within which a pixel may be a pen's. */
const HUES = { apart: 13, stray: 32 };

const hueGap = (one: number, other: number) => Math.abs(((one - other + 540) % 360) - 180);

/**
 * The colour of the pen that made a pixel. A thin or see-through stroke is mixed with the ground, so the line from the
 * ground's colour through the pixel's is followed for as far as colours go.
 */
export function colourAt(picture: Raster, base: Raster, pixel: number): Pen['colour'] | undefined {
  const [red, green, blue] = [
    picture.data[4 * pixel] ?? 0,
    picture.data[4 * pixel + 1] ?? 0,
    picture.data[4 * pixel + 2] ?? 0,
  ];
  const [r, g, b] = [
    red - (base.data[4 * pixel] ?? 0),
    green - (base.data[4 * pixel + 1] ?? 0),
    blue - (base.data[4 * pixel + 2] ?? 0),
  ];
  const slope = (by: number) => Math.abs(lightnessAt(base, pixel - by) - lightnessAt(base, pixel + by));
  // At an edge of the map's there is no saying which ground is under the pixel.
  const onward =
    slope(1) + slope(base.width) > 60 ? 0 : Math.min(2.5, roomFor(red, r), roomFor(green, g), roomFor(blue, b));
  const pen = [red + onward * r, green + onward * g, blue + onward * b] as const;
  const [most, least] = [Math.max(...pen), Math.min(...pen)];
  if (most - least < VIVID || Math.max(red, green, blue) - Math.min(red, green, blue) < VIVID / 2)
    return least > 150 && most > 215 ? 'white' : most < 110 ? 'black' : undefined;
  return ((Math.atan2(Math.sqrt(3) * (pen[1] - pen[2]), 2 * pen[0] - pen[1] - pen[2]) * 180) / Math.PI + 360) % 360;
}

/** How many more times a channel could change by as much. One that has hardly changed is mostly noise, and has some slack. */
const roomFor = (value: number, change: number) =>
  ((change > 0 ? 255 - value : value) + 4) / (Math.abs(change) || 1e-6);

/** Sorts ink by pen. The pens are the peaks among its hues, so that no stroke is split for lying between two names. */
export function pensOf(picture: Raster, base: Raster, ink: Uint8Array): Pen[] {
  const white: Pen = { colour: 'white', pixels: new Set() };
  const black: Pen = { colour: 'black', pixels: new Set() };
  const hues = new Map<number, number>();
  const weights = new Float64Array(360);
  for (let pixel = 0; pixel < ink.length; pixel++) {
    const strength = ink[pixel] ?? 0;
    const colour = strength > 0 ? colourAt(picture, base, pixel) : undefined;
    if (typeof colour === 'string') (colour === 'white' ? white : black).pixels.add(pixel);
    if (typeof colour !== 'number') continue;
    hues.set(pixel, Math.floor(colour));
    if (strength >= INK.strong)
      weights[Math.floor(colour)] = (weights[Math.floor(colour)] ?? 0) + (strength / 100) ** 2;
  }
  const pens = peaksOf(weights).map((colour) => ({ colour, pixels: new Set<number>() }));
  const nearest = Array.from(weights, (_, hue) =>
    pens
      .filter(({ colour }) => hueGap(colour, hue) <= HUES.stray)
      .sort((a, b) => hueGap(a.colour, hue) - hueGap(b.colour, hue))
      .at(0),
  );
  for (const [pixel, hue] of hues) nearest[hue]?.pixels.add(pixel);
  return [...pens, white, black];
}

function peaksOf(weights: Float64Array): number[] {
  const smooth = Array.from(weights, (_, hue) => {
    let total = 0;
    for (let off = -6; off <= 6; off++) total += (weights[(hue + off + 360) % 360] ?? 0) * (1 - Math.abs(off) / 7);
    return total;
  });
  return smooth.flatMap((weight, hue) => {
    const isHighest = smooth.every(
      (other, at) => hueGap(at, hue) > HUES.apart || other < weight || (other === weight && at >= hue),
    );
    return weight >= 6 && isHighest ? hue : [];
  });
}
