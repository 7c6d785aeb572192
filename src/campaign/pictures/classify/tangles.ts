import { distance, shift, type Point } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { connected, pixelAt, pixelsNear, pointOf, shareOf, type MapPatch } from '../find/raster.ts';
import type { Stroke } from '../find/strokes.ts';
import { lineOf, type Line } from './lines.ts';
import { Maze } from './maze.ts';

/** In tiles: a step along a line, the shortest arrow, and how far a head reaches from its tip. */
const STEP = 0.22;
const SHORTEST = 0.65;
const HEAD = 0.45;
/** Radians that a line may turn in one step. */
const MOST_TURN = 0.6;
const MOST_ENDS = 24;

/**
 * Parts arrows that cross or touch, by following each from its tail as straight as it goes. Unless all the ink is then
 * accounted for by arrows with a head each, it gives none.
 */
export function untangled(sheet: MapPatch, { pixels, bridges }: Stroke, width: number): Line[] | undefined {
  const ink = new Set([...pixels, ...bridges]);
  const shafts = endsOf(new Maze(sheet, [...ink]), sheet.tile)
    .map((end) => followed(sheet, ink, end))
    .filter((way) => distance(must(way[0]), must(way.at(-1))) >= SHORTEST * sheet.tile)
    .map((way) => ({ way, own: new Set(way.flatMap((point) => pixelsNear(sheet, point, 0.75 * width + 1.5))) }));

  const arrows = shafts.flatMap(({ way, own }) => {
    const [tail, tip] = [must(way[0]), must(way.at(-1))];
    const others = shafts.filter((other) => shareOf(other.way, (point) => own.has(pixelAt(sheet, ...point))) < 0.6);
    const head = pixelsNear(sheet, tip, HEAD * sheet.tile).filter(
      (pixel) => !others.some((other) => other.own.has(pixel)),
    );
    const [piece = []] = connected(
      sheet,
      [...own, ...head].filter((pixel) => ink.has(pixel)),
    ).sort((a, b) => b.length - a.length);
    const line = lineOf(sheet, { pixels: piece, bridges: [], gaps: 0 });
    const isAsFollowed =
      distance(must(line.points[0]), tail) < STEP * sheet.tile &&
      distance(must(line.points.at(-1)), tip) < STEP * sheet.tile;
    return line.heads === 1 && !line.faint && isAsFollowed ? { line, piece } : [];
  });
  const explained = new Set(arrows.flatMap(({ piece }) => piece));
  return arrows.length > 1 && shareOf(pixels, (pixel) => explained.has(pixel)) > 0.95
    ? arrows.map(({ line }) => line)
    : undefined;
}

/** A stroke's loose ends: each is the furthest cell from the ways between those before it. */
function endsOf(maze: Maze, tile: number): Point[] {
  const ends = [maze.furthestFrom(0)];
  const trodden = [...ends];
  while (ends.length < MOST_ENDS) {
    const { lengths, ways } = maze.walk(trodden);
    const end = lengths.reduce(
      (best, length, cell) => (length < Infinity && length > (lengths[best] ?? 0) ? cell : best),
      0,
    );
    if ((lengths[end] ?? 0) < STEP * tile) break;
    ends.push(end);
    for (let cell = end; cell >= 0; cell = ways[cell] ?? -1) trodden.push(cell);
  }
  return ends.map((cell) => must(maze.points[cell]));
}

function followed(sheet: MapPatch, ink: ReadonlySet<number>, start: Point): Point[] {
  const step = STEP * sheet.tile;
  const towards = (angle: number): Point => [Math.cos(angle), Math.sin(angle)];
  const runFrom = (from: Point, angle: number) => {
    let far = 0;
    while (far < 3 * step && ink.has(pixelAt(sheet, ...shift(from, towards(angle), far + 1)))) far++;
    return far;
  };
  const body = pixelsNear(sheet, start, step)
    .filter((pixel) => ink.has(pixel))
    .map((pixel) => pointOf(sheet, pixel));
  const [east, south] = body.reduce((total, point) => shift(total, [point[0] - start[0], point[1] - start[1]]), [0, 0]);
  let heading = Math.atan2(south, east);
  const way = [start];
  while (way.length < 20 * sheet.tile) {
    const from = must(way.at(-1));
    const turns = Array.from({ length: 25 }, (_, index) => ((index - 12) / 12) * MOST_TURN);
    // Straight on is preferred, so that another line that comes in at a slant does not lead it off.
    const worth = (turn: number) => runFrom(from, heading + turn) * (1 - Math.abs(turn));
    heading += turns.reduce((best, turn) => (worth(turn) > worth(best) ? turn : best), 0);
    const run = runFrom(from, heading);
    for (let far = 1; far <= (run < step ? run : step / 2); far++) way.push(shift(from, towards(heading), far));
    if (run < step) break;
  }
  return way;
}
