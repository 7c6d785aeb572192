import type { Point } from '../../geometry/index.ts';

/** A number from 0 to 1 that depends only on three whole numbers. */
export function hash(x: number, y: number, salt: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** As many numbers from 0 to 1 as one thing at one place needs. */
export function chances(x: number, y: number, salt: number): () => number {
  let drawn = 0;
  return () => hash(x, y, salt * 1009 + drawn++);
}

export const mix = (a: number, b: number, share: number): number => a + (b - a) * share;

/** Smooth noise from -1 to 1, with features about one unit across. Its lattice is turned, so that it never lines up with tiles. */
export function noise(east: number, south: number, salt: number): number {
  const x = turnedX(east, south);
  const y = turnedY(east, south);
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = ease(x - column);
  const upper = mix(hash(column, row, salt), hash(column + 1, row, salt), across);
  const lower = mix(hash(column, row + 1, salt), hash(column + 1, row + 1, salt), across);
  return 2 * mix(upper, lower, ease(y - row)) - 1;
}

const turnedX = (east: number, south: number) => 0.8 * east + 0.6 * south;
const turnedY = (east: number, south: number) => 0.8 * south - 0.6 * east;
const ease = (share: number) => share * share * (3 - 2 * share);

/** One of the noises that add up to a texture. */
export interface Wave {
  weight: number;
  /** How many features it has to an inch, across and down. */
  frequency: Point;
  salt: number;
  /** Whether across and down change places, so that it does not line up with the wave under it. */
  mirrored: boolean;
}

/** Noise with finer noise upon it. */
export function ripple(weight: number, [across, down]: Point, salt: number): Wave[] {
  return [
    { weight: 0.72 * weight, frequency: [across, down], salt, mirrored: false },
    { weight: 0.28 * weight, frequency: [across * 2.3, down * 2.3], salt: salt + 50, mirrored: true },
  ];
}

export function wavesAt(waves: readonly Wave[], x: number, y: number): number {
  let sum = 0;
  for (const { weight, frequency, salt, mirrored } of waves) {
    const u = x * frequency[0];
    const v = y * frequency[1];
    sum += weight * noise(mirrored ? v : u, mirrored ? u : v, salt);
  }
  return sum;
}

/** Evenly spaced points: the `first` is so many steps from the map's corner, and a `step` is in inches. */
export interface Mesh {
  first: Point;
  step: number;
  columns: number;
  rows: number;
}

/** A number for each point of a mesh, a row at a time. */
export type Samples = Float32Array;

/** `wavesAt` every point of a mesh, over a `base`. It is many times as quick, since neighbours share their hashes. */
export function wavesOver(waves: readonly Wave[], mesh: Mesh, base = 0): Samples {
  const sums = new Float32Array(mesh.columns * mesh.rows).fill(base);
  for (const wave of waves) for (let row = 0; row < mesh.rows; row++) addAlongRow(sums, wave, mesh, row);
  return sums;
}

function addAlongRow(sums: Samples, wave: Wave, { first, step, columns }: Mesh, line: number): void {
  const { weight, frequency, salt, mirrored } = wave;
  const u = step * frequency[0];
  const v = (first[1] + line) * step * frequency[1];
  const startX = mirrored ? turnedX(v, 0) : turnedX(0, v);
  const startY = mirrored ? turnedY(v, 0) : turnedY(0, v);
  const strideX = mirrored ? turnedX(0, u) : turnedX(u, 0);
  const strideY = mirrored ? turnedY(0, u) : turnedY(u, 0);
  // prettier-ignore
  let column = Infinity, row = Infinity, northWest = 0, northEast = 0, southWest = 0, southEast = 0;
  for (let place = first[0], index = line * columns; index < (line + 1) * columns; place++, index++) {
    const x = startX + place * strideX;
    const y = startY + place * strideY;
    if (x < column || x >= column + 1 || y < row || y >= row + 1) {
      column = Math.floor(x);
      row = Math.floor(y);
      northWest = hash(column, row, salt);
      northEast = hash(column + 1, row, salt);
      southWest = hash(column, row + 1, salt);
      southEast = hash(column + 1, row + 1, salt);
    }
    const across = ease(x - column);
    const value = mix(mix(northWest, northEast, across), mix(southWest, southEast, across), ease(y - row));
    sums[index] = (sums[index] ?? 0) + weight * (2 * value - 1);
  }
}

export function pick<Item>(items: readonly [Item, ...Item[]], chance: number): Item {
  return items[Math.floor(chance * items.length)] ?? items[0];
}
