import {
  centreOf,
  crossings,
  flanks,
  meeting,
  tileAt,
  tileCount,
  type Point,
  type Segment,
  type Tile,
} from '../../../geometry/index.ts';
import type { Battle, Unit } from '../state.ts';
import { groundOf, rangeBetween, type Ground, type Line } from './terrain.ts';
import { occupantOf, profileOf, unitOf } from './units.ts';

const TINY = 1e-6;

/** Whether a unit, standing in `from`, sees a square (DT-6). */
export function sees(battle: Battle, viewer: Unit, from: Tile, to: Tile): boolean {
  const { clear, through, corners } = lineBetween(groundOf(battle), from, to);
  if (!clear) return false;
  for (const tile of through) if (hides(battle, viewer, tile)) return false;
  for (const corner of corners) if (hides(battle, viewer, corner[0]) && hides(battle, viewer, corner[1])) return false;
  return true;
}

export function seesPoint(battle: Battle, id: string, to: Point): boolean {
  const viewer = unitOf(battle, id);
  const tile = tileAt(battle.board.grid, to);
  return tile === viewer.tile || sees(battle, viewer, viewer.tile, tile);
}

/** A vehicle looks over infantry. Nothing else looks past anyone. */
function hides(battle: Battle, viewer: Unit, tile: Tile | null): boolean {
  if (tile === null) return true;
  const other = occupantOf(battle, tile);
  if (!other || other === viewer) return false;
  return profileOf(battle, viewer).class === 'infantry' || profileOf(battle, other).class === 'vehicle';
}

/** Whether two units' squares touch, with no wall between them. */
export function areAdjacent(battle: Battle, a: Unit, b: Unit): boolean {
  return rangeBetween(battle.board.grid, a.tile, b.tile) === 1 && lineBetween(groundOf(battle), a.tile, b.tile).clear;
}

/** It is always traced from the same end, so it is the same both ways. */
export function lineBetween(ground: Ground, a: Tile, b: Tile): Line {
  const first = Math.min(a, b);
  const last = Math.max(a, b);
  const key = first * tileCount(ground.grid) + last;
  let line = ground.lines.get(key);
  if (!line) ground.lines.set(key, (line = trace(ground, first, last)));
  return line;
}

function trace({ grid, walls, opaque }: Ground, first: Tile, last: Tile): Line {
  const from = centreOf(grid, first);
  const to = centreOf(grid, last);
  const touches = walls.flatMap((wall) => touchesOf(from, to, wall));
  const touched = (along: number, side: number) =>
    touches.some((touch) => touch.side === side && Math.abs(touch.along - along) < TINY);

  const through: Tile[] = [];
  const corners: Line['corners'] = [];
  let previous = first;
  for (const { tile, enter } of crossings(grid, from, to)) {
    const unlessSolid = (flank: Tile) =>
      opaque[flank] || touched(enter, sideOf(from, to, centreOf(grid, flank))) ? null : flank;
    const pair = flanks(grid, previous, tile);
    if (pair) corners.push([unlessSolid(pair[0]), unlessSolid(pair[1])]);
    if (tile !== first && tile !== last) through.push(tile);
    previous = tile;
  }
  const stopped =
    touches.some(({ along, side }) => touched(along, -side)) ||
    through.some((tile) => opaque[tile]) ||
    corners.some(([one, other]) => one === null && other === null);
  return { clear: !stopped, through, corners };
}

/** Where a wall meets a line, once for each side of the line that the wall reaches into. */
function touchesOf(from: Point, to: Point, wall: Segment): { along: number; side: number }[] {
  const along = meeting(from, to, wall[0], wall[1]);
  if (along === null) return [];
  return wall.map((end) => ({ along, side: sideOf(from, to, end) })).filter(({ side }) => side !== 0);
}

function sideOf(from: Point, to: Point, point: Point): number {
  const cross = (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
  return Math.abs(cross) < TINY ? 0 : Math.sign(cross);
}
