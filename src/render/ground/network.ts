import { clamp } from '../../geometry/clamp.ts';
import {
  between,
  centreOf,
  columnOf,
  direction,
  flanks,
  neighbours,
  rowOf,
  shift,
  tileAt,
  type Grid,
  type Point,
  type Tile,
} from '../../geometry/index.ts';
import { curve } from '../marks/line.ts';
import { polar } from '../pen.ts';

/** The neighbours that a tile of a chain joins directly: a way round by a third tile makes a short cut needless. */
export function linksOf(grid: Grid, tiles: ReadonlySet<Tile>, tile: Tile): Tile[] {
  const near = neighbours(grid, tile).filter((next) => tiles.has(next));
  if (grid.shape !== 'hex') return near.filter((next) => !flanks(grid, tile, next)?.some((flank) => tiles.has(flank)));
  const goesRound = (next: Tile) => (third: Tile) =>
    third > Math.min(tile, next) && third < Math.max(tile, next) && neighbours(grid, next).includes(third);
  return near.filter((next) => !near.some(goesRound(next)));
}

/**
 * The lines of a road or hedge through one tile, which meet its neighbours' lines.
 * A loose end runs on over the map's rim, or into a tile that `leadsInto`.
 */
export function linesThrough(
  grid: Grid,
  tiles: ReadonlySet<Tile>,
  tile: Tile,
  leadsInto: (tile: Tile) => boolean = () => false,
): Point[][] {
  const centre = centreOf(grid, tile);
  const ends = linksOf(grid, tiles, tile).map((next) => between(centre, centreOf(grid, next), 0.5));
  const [only = shift(centre, [-0.4, 0], grid.size)] = ends;
  if (ends.length < 2) {
    const ahead = between(only, centre, 3);
    const out = outwards(grid, tile, direction(only, centre) ?? [1, 0]);
    const onward = out
      ? shift(centre, out, grid.size)
      : leadsInto(tileAt(grid, ahead))
        ? ahead
        : between(only, centre, 1.5);
    return [curve(only, centre, onward)];
  }
  // The straightest pair is the through road, and the others branch from its middle.
  const pairs = ends.flatMap((a, index) => ends.slice(index + 1).map((b) => [a, b] as const));
  const bend = ([a, b]: readonly [Point, Point]) =>
    Math.hypot(a[0] + b[0] - 2 * centre[0], a[1] + b[1] - 2 * centre[1]);
  const [from, to] = pairs.reduce((best, pair) => (bend(pair) < bend(best) ? pair : best));
  const middle = between(centre, between(from, to, 0.5), 0.5);
  const branches = ends.filter((end) => end !== from && end !== to);
  return [curve(from, centre, to), ...branches.map((end) => curve(end, between(end, centre, 0.5), middle, 4))];
}

/** The way off the map from a tile on its rim, for a line that is heading there. */
function outwards(grid: Grid, tile: Tile, [east, south]: Point): Point | null {
  const [column, row] = [columnOf(grid, tile), rowOf(grid, tile)];
  if (column === 0 && east < -0.1) return [-1, 0];
  if (column === grid.columns - 1 && east > 0.1) return [1, 0];
  if (row === 0 && south < -0.1) return [0, -1.2];
  return row === grid.rows - 1 && south > 0.1 ? [0, 1.2] : null;
}

/** Tiles each way that are looked at to tell how a band runs. */
const SURVEY = 4;

/**
 * The way that a band of tiles runs near a tile, as a vector of length 1 where it is long and narrow, which shrinks to nothing
 * at its ends, at junctions and in the middle of a lake.
 */
export function runOf(grid: Grid, tiles: ReadonlySet<Tile>, tile: Tile): Point {
  let [count, x, y, xx, yy, xy] = [0, 0, 0, 0, 0, 0];
  for (let south = -SURVEY; south <= SURVEY; south++) {
    for (let east = -SURVEY; east <= SURVEY; east++) {
      const next = tileAt(grid, shift(centreOf(grid, tile), [east, south], grid.size));
      if (Math.hypot(east, south) > SURVEY + 0.5 || !tiles.has(next)) continue;
      [count, x, y, xx, yy, xy] = [
        count + 1,
        x + east,
        y + south,
        xx + east * east,
        yy + south * south,
        xy + east * south,
      ];
    }
  }
  if (count < SURVEY) return [0, 0];
  const [across, down, skew] = [xx - (x * x) / count, yy - (y * y) / count, xy - (x * y) / count];
  const angle = Math.atan2(2 * skew, across - down) / 2;
  const narrowness = Math.hypot(across - down, 2 * skew) / (across + down || 1);
  const lopsided = Math.abs(x * Math.cos(angle) + y * Math.sin(angle)) / count;
  return polar([0, 0], angle, clamp(narrowness * 2 - 0.5, 0, 1) * clamp(1.3 - lopsided, 0, 1));
}
