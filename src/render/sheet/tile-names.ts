import { clamp } from '../../geometry/clamp.ts';
import { boxAround, centreOf, labelOf, type Point } from '../../geometry/index.ts';
import { boxesMeet, inchesInView, toPixels } from '../easel.ts';
import type { Caption, LabelSpace } from '../labels.ts';
import { tilesAbout } from '../outline.ts';
import { textWidth, write } from '../pen.ts';
import type { Stage } from '../stage.ts';

/** Pixels across a tile, below which its name would not fit in it. */
const NAMED_FROM = 28;
const HELD = { colour: '#171b20', halo: '#f6f0dccc' };
const EMPTY = { colour: '#39402f', halo: '#f6f0dc66' };

/** Shares of a tile below its middle at which a name is tried, when its top is taken. */
const LOWER = [0, 0.25];

interface TileName {
  text: string;
  size: number;
  /** Where it may go, the best first. */
  spots: [Point, ...Point[]];
  held: boolean;
}

/** The names of the tiles in view, since orders are given by them. */
export function tileNamesOf({ scene, viewport, layout }: Stage): TileName[] {
  const { grid } = scene.board;
  const across = grid.size * viewport.scale;
  if (across < NAMED_FROM) return [];
  const size = clamp(across * 0.19, 8.5, 13);
  const view = inchesInView(viewport);
  const names: TileName[] = [];
  for (const tile of tilesAbout(grid, view, grid.size)) {
    const centre = centreOf(grid, tile);
    if (!boxesMeet(view, boxAround([centre]))) continue;
    const [x, middle] = toPixels(viewport, centre);
    const top = middle - across * (grid.pointy ? 0.4 : 0.46) + size * 0.6;
    names.push({
      text: labelOf(grid, tile),
      size,
      spots: [[x, top], ...LOWER.map((share): Point => [x, middle + across * share])],
      held: layout.index.near(centre, grid.size / 4).length > 0,
    });
  }
  return names;
}

/** Names each occupied tile at its top. Gives the room taken, with a gap above, where a callsign would read as that tile's. */
export function paintHeldNames({ context }: Stage, names: readonly TileName[]): Caption[] {
  return names
    .filter(({ held }) => held)
    .map(({ text, size, spots: [[x, y]] }) => {
      write(context, text, [x, y], { size, ...HELD });
      const half = textWidth(context, text, size) / 2;
      return { text: '', box: [x - half, y - size * 1.1, x + half, y + size / 2] };
    });
}

/** Names the other tiles in the room that every other label has left. */
export function paintEmptyNames({ context }: Stage, names: readonly TileName[], space: LabelSpace): void {
  for (const { text, size, spots, held } of names) {
    const at = !held && space.find(spots, textWidth(context, text, size), size * 0.8);
    if (at) write(context, text, at, { size, ...EMPTY });
  }
}
