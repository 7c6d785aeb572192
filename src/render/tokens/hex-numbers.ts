import { clamp } from '../../geometry/clamp.ts';
import { boxAround, centreOf, cornersOf, labelOf, onMap, tileAt } from '../../geometry/index.ts';
import { toPixels } from '../easel.ts';
import type { Caption } from '../labels.ts';
import { fill, INK, PAPER, textWidth, write } from '../pen.ts';
import type { Stage } from '../stage.ts';
import type { ShownToken } from './tokens.ts';

/** Pixels across a hex, below which its printed number could not have been read either. */
const NUMBERS_FROM = 44;

/**
 * A GM's own hex map has its numbers printed on it, and players give orders by them. Where on a hex they are is not known, so each
 * hex that holds a counter has its number written again, at its top. Gives the room that they take.
 */
export function paintHexNumbers({ context, scene, viewport }: Stage, shown: readonly ShownToken[]): Caption[] {
  const { grid, picture } = scene.board;
  const across = grid.size * viewport.scale;
  if (!picture || grid.shape !== 'hex' || across < NUMBERS_FROM) return [];
  const size = clamp(across * 0.13, 9, 14);
  const tiles = new Set(shown.flatMap(({ token: { at } }) => (onMap(grid, at) ? [tileAt(grid, at)] : [])));
  return [...tiles].map((tile) => {
    const text = labelOf(grid, tile);
    const [width, height] = [textWidth(context, text, size) + size * 0.5, size * 1.05];
    const [x, y] = toPixels(viewport, [centreOf(grid, tile)[0], boxAround(cornersOf(grid, tile))[1]]);
    context.beginPath();
    context.roundRect(x - width / 2, y, width, height, size * 0.25);
    fill(context, PAPER);
    write(context, text, [x, y + height / 2], { size, colour: INK });
    return { text: '', box: [x - width / 2, y, x + width / 2, y + height] };
  });
}
