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
  const x = 0.8 * east + 0.6 * south;
  const y = 0.8 * south - 0.6 * east;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = ease(x - column);
  const upper = mix(hash(column, row, salt), hash(column + 1, row, salt), across);
  const lower = mix(hash(column, row + 1, salt), hash(column + 1, row + 1, salt), across);
  return 2 * mix(upper, lower, ease(y - row)) - 1;
}

const ease = (share: number) => share * share * (3 - 2 * share);

/** Noise with finer noise upon it. */
export function ripple(x: number, y: number, salt: number): number {
  return 0.72 * noise(x, y, salt) + 0.28 * noise(y * 2.3, x * 2.3, salt + 50);
}

export function pick<Item>(items: readonly [Item, ...Item[]], chance: number): Item {
  return items[Math.floor(chance * items.length)] ?? items[0];
}
