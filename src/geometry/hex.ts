import type { Grid, Tile } from './grid.ts';
import type { Point } from './point.ts';

/**
 * Hexes lie in lines: columns if they are flat-topped, and rows if pointy. So a hex is a `line` and a `place` in it, and a point is
 * so far `across` the lines and so far `along` them. Every route and sight line comes through here, so nothing here makes a point.
 */

/** A hexagon's corner-to-centre distance, for a width of 1 across the flats. */
export const HEX_RADIUS = 1 / Math.sqrt(3);
export const HEX_PITCH = 1.5 * HEX_RADIUS;

/** A stretch shorter than this, in inches, only touches a corner. */
export const GRAZE = 1e-6;

/** How far a line of hexes is set along itself: half a tile, or not at all. */
export const stagger = ({ shifted }: Grid, line: number) => ((shifted === 'first' ? line + 1 : line) & 1) / 2;

export const centreAcross = (grid: Grid, line: number) => (HEX_RADIUS + line * HEX_PITCH) * grid.size;
export const centreAlong = (grid: Grid, line: number, place: number) => (place + 0.5 + stagger(grid, line)) * grid.size;

const linesOf = (grid: Grid) => (grid.pointy ? grid.rows : grid.columns);
const placesOf = (grid: Grid) => (grid.pointy ? grid.columns : grid.rows);
const nearestIndex = (index: number, count: number) => Math.max(0, Math.min(count - 1, Math.floor(index)));

/** The hex whose centre is nearest. It is in one of the two lines on either side of the point, or off the map, of the last two. */
export function hexAt(grid: Grid, x: number, y: number): Tile {
  const { pointy, columns, size } = grid;
  const across = pointy ? y : x;
  const along = pointy ? x : y;
  const before = nearestIndex((across / size - HEX_RADIUS) / HEX_PITCH, linesOf(grid) - 1);
  let nearest = 0;
  let least = Infinity;
  for (let side = 0; side <= 1; side++) {
    const line = nearestIndex(before + side, linesOf(grid));
    const place = nearestIndex(along / size - stagger(grid, line), placesOf(grid));
    const wide = across - centreAcross(grid, line);
    const long = along - centreAlong(grid, line, place);
    if (wide * wide + long * long <= least) {
      least = wide * wide + long * long;
      nearest = pointy ? line * columns + place : place * columns + line;
    }
  }
  return nearest;
}

/** How far along a straight line it leaves a hex, which is where a neighbour's centre becomes the nearer one. */
export function leavingHex(grid: Grid, tile: Tile, from: Point, to: Point): number {
  const { pointy, columns, size } = grid;
  const row = Math.floor(tile / columns);
  const line = pointy ? row : tile - row * columns;
  const place = pointy ? tile - row * columns : row;
  const fromAcross = from[pointy ? 1 : 0];
  const fromAlong = from[pointy ? 0 : 1];
  const wayAcross = to[pointy ? 1 : 0] - fromAcross;
  const wayAlong = to[pointy ? 0 : 1] - fromAlong;
  const across = centreAcross(grid, line);
  const shift = stagger(grid, line);
  const along = (place + 0.5 + shift) * size;
  const lines = linesOf(grid);
  const places = placesOf(grid);
  let leave = Infinity;
  // It has two neighbours in its own line, and two in the line on each side, which is set along by the other amount.
  for (let next = line > 0 ? line - 1 : line; next <= line + 1 && next < lines; next++) {
    const nextAcross = centreAcross(grid, next);
    const own = next === line;
    const first = own || shift === 0 ? place - 1 : place;
    for (let second = 0; second <= 1; second++) {
      const nextPlace = first + (own ? 2 * second : second);
      if (nextPlace < 0 || nextPlace >= places) continue;
      const nextAlong = (nextPlace + 0.5 + (own ? shift : 0.5 - shift)) * size;
      const approach = wayAcross * (nextAcross - across) + wayAlong * (nextAlong - along);
      if (approach <= GRAZE) continue;
      const gap =
        ((across + nextAcross) / 2 - fromAcross) * (nextAcross - across) +
        ((along + nextAlong) / 2 - fromAlong) * (nextAlong - along);
      if (gap / approach < leave) leave = gap / approach;
    }
  }
  // Off the map, the hexes that jut out of its rim meet, over the ends of the lines between them.
  if (place === 0 || place === places - 1) {
    const next = wayAcross > 0 ? line + 2 : line - 2;
    if (Math.abs(wayAcross) > GRAZE && next >= 0 && next < lines) {
      leave = Math.min(leave, (centreAcross(grid, (line + next) / 2) - fromAcross) / wayAcross);
    }
  }
  return leave;
}
