import { clamp } from '../../geometry/clamp.ts';
import { boxAround, centreOf, labelOf, tileCount } from '../../geometry/index.ts';
import { boxesMeet, inchesInView, toPixels } from '../easel.ts';
import type { Caption } from '../labels.ts';
import { textWidth, write } from '../pen.ts';
import type { Stage } from '../stage.ts';

/** Pixels across a tile, below which its name would not fit in it. */
const NAMED_FROM = 28;
const HELD = { colour: '#171b20', halo: '#f6f0dccc' };
const EMPTY = { colour: '#39402f', halo: '#f6f0dc66' };

/** Writes each tile's name at its top, since orders are given by them. Gives the room that the names of occupied tiles take. */
export function paintTileNames({ context, scene, viewport, layout }: Stage): Caption[] {
  const { grid } = scene.board;
  const across = grid.size * viewport.scale;
  if (across < NAMED_FROM) return [];
  const size = clamp(across * 0.19, 8.5, 13);
  const view = inchesInView(viewport);
  const captions: Caption[] = [];
  for (let tile = 0; tile < tileCount(grid); tile++) {
    const centre = centreOf(grid, tile);
    if (!boxesMeet(view, boxAround([centre]))) continue;
    const text = labelOf(grid, tile);
    const [x, middle] = toPixels(viewport, centre);
    const y = middle - across * (grid.pointy ? 0.4 : 0.46) + size * 0.6;
    const held = layout.index.near(centre, grid.size / 4).length > 0;
    write(context, text, [x, y], { size, ...(held ? HELD : EMPTY) });
    if (!held) continue;
    const half = textWidth(context, text, size) / 2;
    captions.push({ text: '', box: [x - half, y - size / 2, x + half, y + size / 2] });
  }
  return captions;
}
