import { centreIn, columnLabel, rowLabel, type Box, type Grid } from '../geometry/index.ts';
import type { Context, Viewport } from './easel.ts';
import { block, PAPER, write } from './pen.ts';

interface Tick {
  text: string;
  /** Pixels from the viewport's left or top. */
  at: number;
}

const STRIDES = [1, 2, 5, 10, 20, 50, 100];
const INCH_STRIDES = [1, 2, 3, 6, 12, 24, 48, 96];
const LABEL_ROOM = 24;

/**
 * The columns' (axis 0) or rows' (axis 1) labels that are in view, thinned to fit. An open table is ruled in inches.
 * Hexes are staggered, so the labels of the `far` edge, south or east, stand by the tiles that are there.
 */
export function ticksOf(grid: Grid, viewport: Viewport, axis: 0 | 1, far = false): Tick[] {
  const open = grid.shape === 'none';
  const [count, depth] = axis === 0 ? [grid.columns, grid.rows] : [grid.rows, grid.columns];
  const edge = far ? depth - 1 : 0;
  const label = (index: number) => (open ? `${index}"` : (axis === 0 ? columnLabel : rowLabel)(grid, index));
  const long = count > 99 || /\d{3}/.test(label(0) + ' ' + label(count - 1));
  const room = open ? LABEL_ROOM * 2.5 : LABEL_ROOM * (long ? 1.3 : 1);
  const stride = (open ? INCH_STRIDES : STRIDES).find((each) => each * grid.size * viewport.scale >= room) ?? 200;
  const ticks: Tick[] = [];
  for (let index = 0; index < count + Number(open); index++) {
    const text = label(index);
    // Round numbers are kept, wherever the map starts counting.
    if ((/^\d/.test(text) ? parseInt(text) : index + 1) % stride !== 0) continue;
    const inches = open ? index : axis === 0 ? centreIn(grid, index, edge)[0] : centreIn(grid, edge, index)[1];
    ticks.push({ text, at: (inches - viewport.origin[axis]) * viewport.scale });
  }
  return ticks.filter(({ at }) => at >= -0.5 && at <= (axis === 0 ? viewport.width : viewport.height) + 0.5);
}

const STRIP = 18;
const SIDE = 24;

/** The pixels that `paintCoordinates` covers. */
export const rulerBoxes = ({ width, height }: Viewport): Box[] => [
  [0, 0, width, STRIP],
  [0, STRIP, SIDE, height],
];

/** Column and row labels, pinned to the top and left of the canvas. */
export function paintCoordinates(context: Context, grid: Grid, viewport: Viewport): void {
  const lettering = { size: 12, colour: PAPER };
  context.save();
  context.setTransform(viewport.ratio, 0, 0, viewport.ratio, 0, 0);
  for (const [left, top, right, bottom] of rulerBoxes(viewport))
    block(context, '#171b20b3', left, top, right - left, bottom - top);
  for (const { text, at } of ticksOf(grid, viewport, 0))
    if (at > SIDE) write(context, text, [at, STRIP / 2], lettering);
  for (const { text, at } of ticksOf(grid, viewport, 1))
    if (at > STRIP + 6) write(context, text, [SIDE / 2, at], lettering);
  context.restore();
}
