import type { Point } from '../../../geometry/index.ts';

/** Corners of a picture, each with 256 bits that say how its surroundings look. */
export interface Features {
  /** Three numbers to a corner: where it is, and how long a pixel was at the size that it was found at. */
  places: Float32Array;
  /** Eight words to a corner. */
  looks: Int32Array;
}

/** A corner of a picture, and the corner of the map that looks most like it. */
export interface Match {
  from: Point;
  to: Point;
  /** The map's length for one of the picture's, if they are the same corner. */
  scale: number;
  /** The length on the map of a pixel there, which is how exactly it is known. */
  grain: number;
  /** Near 1 if somewhere else on the map looks as like it, as tokens and the grid's crossings do. */
  ambiguity: number;
}

const MOST_BITS = 64;
/** Pixels within which two corners of the map are one, found at two sizes. */
const SAME_CORNER = 6;

function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function placeOf({ places }: Features, index: number): { at: Point; grain: number } {
  return { at: [places[3 * index] ?? 0, places[3 * index + 1] ?? 0], grain: places[3 * index + 2] ?? 1 };
}

/** The corners of the map that are anything like one of the picture's, the likest first. */
function likeOf(look: Int32Array, looks: Int32Array): { index: number; bits: number }[] {
  const [a = 0, b = 0, c = 0] = look;
  const like = [];
  for (let at = 0; at < looks.length; at += 8) {
    // Nearly all are ruled out by their first words.
    let bits = bitsIn(a ^ (looks[at] ?? 0)) + bitsIn(b ^ (looks[at + 1] ?? 0));
    if (bits > 23) continue;
    bits += bitsIn(c ^ (looks[at + 2] ?? 0));
    if (bits > 31) continue;
    for (let word = 3; word < 8; word++) bits += bitsIn((look[word] ?? 0) ^ (looks[at + word] ?? 0));
    if (bits <= MOST_BITS) like.push({ index: at / 8, bits });
  }
  return like.sort((one, other) => one.bits - other.bits);
}

export function matchFeatures(picture: Features, map: Features): Match[] {
  const matches: Match[] = [];
  for (let index = 0; index < picture.looks.length / 8; index++) {
    const like = likeOf(picture.looks.subarray(8 * index, 8 * index + 8), map.looks);
    const [best] = like;
    if (!best) continue;
    const [from, { at: to, grain }] = [placeOf(picture, index), placeOf(map, best.index)];
    const rival = like.find((other) => {
      const { at } = placeOf(map, other.index);
      return Math.hypot(at[0] - to[0], at[1] - to[1]) > SAME_CORNER * grain;
    });
    const ambiguity = (best.bits + 4) / ((rival?.bits ?? MOST_BITS + 4) + 4);
    matches.push({ from: from.at, to, scale: grain / from.grain, grain, ambiguity });
  }
  return matches;
}
