import { labelSpan, pointNamed, type Point } from '../../geometry/index.ts';
import { matchWord, type Board } from '../../kernel/index.ts';
import { splitPlaces } from '../../kernel/typed-places.ts';

function placeNamed({ grid, places }: Board, text: string): Point | null {
  return pointNamed(grid, text) ?? places.find(({ name }) => matchWord(text.trim(), [name]))?.at ?? null;
}

/** One place, such as `C4 NE`, or a run of tiles, such as `C4 D5 E5`. */
export function placesNamed(board: Board, text: string): Point[] | null {
  const whole = placeNamed(board, text);
  const each = whole ? [whole] : splitPlaces(board.grid, text).map((word) => placeNamed(board, word));
  return each.length > 0 && each.every((point) => point !== null) ? each : null;
}

export const placeAdvice = ({ grid }: Board): string =>
  `Type a tile from ${labelSpan(grid)}, or a place that is named on the map.`;
