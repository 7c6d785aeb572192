import { labelAt, type Grid, type Point } from '../geometry/index.ts';
import { listWords } from './words.ts';

/** `+2`, `−1`. */
export function signed(value: number): string {
  return `${value < 0 ? '−' : '+'}${Math.abs(value)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A thing's name as it is written inside a sentence: `heavy machine gun`, and still `MG 44`. */
export function inSentence(name: string): string {
  return name.replace(/\p{Lu}\p{Ll}+/gu, (word) => word.toLowerCase());
}

/** A game's own word for a round. */
export function roundWord(ruleset: { id: string; roundName?: string }): string {
  return ruleset.roundName ?? 'round';
}

/** A list that stays readable however long it is: `A, B, C and 40 others`. */
export function someOf(names: readonly string[], most = 8): string {
  if (names.length <= most) return listWords(names);
  return listWords([...names.slice(0, most - 1), `${names.length - most + 1} others`]);
}

export function sideName({ sides }: { sides: readonly { id: string; name: string }[] }, side: string): string {
  return sides.find(({ id }) => id === side)?.name ?? side;
}

/** Why a skirmish ended. A stored reason has a side's id and says "round", where a reader wants its name and the game's own word. */
export function reasonInWords(game: Parameters<typeof sideName>[0], reason: string, round = 'round'): string {
  return reason
    .replace(' at the round limit', ` at the ${round} limit`)
    .replace(/(?<=^No unit of ).+(?= is left\.$)|^.+(?= resigned\.$)/, (side) => sideName(game, side));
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
