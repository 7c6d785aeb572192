import {
  centreOf,
  crossings,
  flanks,
  meeting,
  tileAt,
  type Point,
  type Segment,
  type Tile,
} from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { OFF_BOARD, type Battle, type Profile, type Unit } from '../state.ts';
import { groundOf, rangeBetween, type Ground, type Line } from './terrain.ts';
import { isFielded, leaderOf, profileOf, unitOf } from './units.ts';

const TINY = 1e-6;

/** How high a thing stands. A viewer sees over whatever is lower than itself: a vehicle over infantry and tank traps. */
export const heightOf = (kind: Profile['class']): number => (kind === 'vehicle' ? 2 : 1);

/** Whether a unit, standing in `from`, sees a square (DT-6, DT-35). */
export function sees(battle: Battle, viewer: Unit, from: Tile, to: Tile): boolean {
  const ground = groundOf(battle);
  const { gates } = lineBetween(ground, from, to);
  if (gates === null) return false;
  const heightAt = (tile: Tile) => {
    let height = ground.trapped[tile] ?? 0;
    for (const unit of battle.units) {
      if (unit.tile !== tile || unit === viewer || !isFielded(unit)) continue;
      height = Math.max(height, heightOf(profileOf(battle, unit).class));
    }
    return height;
  };
  const eye = heightOf(profileOf(battle, viewer).class);
  for (let gate = 0; gate < gates.length; gate += 2) {
    if (heightAt(gates[gate] ?? 0) >= eye && heightAt(gates[gate + 1] ?? 0) >= eye) return false;
  }
  return true;
}

export function seesPoint(battle: Battle, id: string, to: Point): boolean {
  const viewer = leaderOf(battle, unitOf(battle, id));
  const tile = tileAt(battle.board.grid, to);
  return viewer.tile !== OFF_BOARD && (tile === viewer.tile || sees(battle, viewer, viewer.tile, tile));
}

/** Whether two units share a square, or their squares touch with no wall between them. */
export function areAdjacent(battle: Battle, a: Unit, b: Unit): boolean {
  if (a.tile === b.tile) return true;
  return rangeBetween(battle.board.grid, a.tile, b.tile) === 1 && lineBetween(groundOf(battle), a.tile, b.tile).clear;
}

/** It is always traced from the same end, so it is the same both ways. */
export function lineBetween(ground: Ground, a: Tile, b: Tile): Line {
  const first = Math.min(a, b);
  const last = Math.max(a, b);
  return ground.fixedLines[first]?.[last - first] ?? findLine(ground, first, last);
}

function findLine(ground: Ground, first: Tile, last: Tile): Line {
  const fixed = (ground.fixedLines[first] ??= []);
  const apart = last - first;
  if (fixed[apart] === undefined) fixed[apart] = meetsDoor(ground, first, last) ? null : trace(ground, first, last);
  return fixed[apart] ?? ((ground.doorLines[first] ??= [])[apart] ??= trace(ground, first, last));
}

function meetsDoor({ grid, doors }: Ground, first: Tile, last: Tile): boolean {
  return doors.some(({ from, to }) => meeting(centreOf(grid, first), centreOf(grid, last), from, to) !== null);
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
  const walled = touches.some(({ along, side }) => touched(along, -side));
  const stopped =
    walled || through.some((tile) => opaque[tile]) || corners.some(([one, other]) => one === null && other === null);
  return { clear: !stopped, walled, through, corners, gates: stopped ? null : gatesOf(through, corners) };
}

function gatesOf(through: readonly Tile[], corners: Line['corners']): Tile[] {
  const gates: Tile[] = [];
  for (const tile of through) gates.push(tile, tile);
  for (const [one, other] of corners) gates.push(must(one ?? other), must(other ?? one));
  return gates;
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
