import { labelAt, type Grid, type Point } from '../geometry/index.ts';
import { listWords } from './words.ts';

/** `+2`, `−1`. */
export function signed(value: number): string {
  return `${value < 0 ? '−' : '+'}${Math.abs(value)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A list that stays readable however long it is: `A, B, C and 40 others`. */
export function someOf(names: readonly string[], most = 8): string {
  if (names.length <= most) return listWords(names);
  return listWords([...names.slice(0, most - 1), `${names.length - most + 1} others`]);
}

export function sideName({ sides }: { sides: readonly { id: string; name: string }[] }, side: string): string {
  return sides.find(({ id }) => id === side)?.name ?? side;
}

/** Why a skirmish ended. A stored reason names a side by its id, and a reader wants its name. */
export function reasonInWords(game: Parameters<typeof sideName>[0], reason: string): string {
  return reason.replace(/(?<=^No unit of ).+(?= is left\.$)|^.+(?= resigned\.$)/, (side) => sideName(game, side));
}

/** A place as the map's rulers give it: a tile, or inches across and down an open table. */
export function placeInWords(grid: Grid, point: Point): string {
  if (grid.shape !== 'none') return labelAt(grid, point);
  return point.map((inches) => `${Math.round(inches * 10) / 10}"`).join(', ');
}

/** A line of short notation up to any `#`, with single spaces. */
export function withoutComment(line: string): string {
  const hash = line.indexOf('#');
  return (hash < 0 ? line : line.slice(0, hash)).replace(/\s+/g, ' ').trim();
}
