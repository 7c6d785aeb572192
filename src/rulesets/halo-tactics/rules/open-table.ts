import {
  closestAlong,
  distanceToSegment,
  firstObstacle,
  onMap,
  route,
  SLACK,
  type Ground,
  type Point,
} from '../../../geometry/index.ts';
import type { Firefight, Midway } from '../state.ts';
import { closedDoorBetween } from './doors.ts';
import { BASE, fieldOf, perBoard } from './field.ts';
import type { Ignoring } from './squares.ts';

const groundOf = perBoard((setting): Ground => {
  const field = fieldOf(setting);
  return { grid: field.grid, cost: (tile) => (field.isClosed(tile) ? Infinity : 1) };
});

/** Whether a base sliding along a line would overlap another. Bases that start overlapping may draw apart. */
function bumps(fight: Firefight, stance: Midway, from: Point, to: Point): boolean {
  const left = Math.min(from[0], to[0]) - BASE;
  const right = Math.max(from[0], to[0]) + BASE;
  const top = Math.min(from[1], to[1]) - BASE;
  const bottom = Math.max(from[1], to[1]) + BASE;
  for (const other of fight.characters) {
    const { at } = other;
    if (at[0] < left || at[0] > right || at[1] < top || at[1] > bottom) continue;
    if (other === stance.character || other.health === 0 || closestAlong(from, to, other.at) === 0) continue;
    if (distanceToSegment(other.at, from, to) < BASE - SLACK) return true;
  }
  return false;
}

function isBarred(fight: Firefight, stance: Midway, from: Point, to: Point, ignoring: Ignoring): boolean {
  return (
    fieldOf(fight.setting).wallBetween(from, to) ||
    (ignoring !== 'doors' && closedDoorBetween(fight, stance, from, to) !== null) ||
    (ignoring !== 'characters' && bumps(fight, stance, from, to))
  );
}

/** Whether a character can go straight from one point to another. */
export function canSlide(fight: Firefight, stance: Midway, from: Point, to: Point): boolean {
  return (
    onMap(fight.setting.board.grid, to) &&
    !isBarred(fight, stance, from, to, 'nothing') &&
    (!fieldOf(fight.setting).mayObstruct(from, to) || firstObstacle(groundOf(fight.setting), from, to) === null)
  );
}

/** The points passed on the way: the straight line if it is open, or else the shortest way round. Null if there is none. */
export function wayOverTable(
  fight: Firefight,
  stance: Midway,
  [from, to]: readonly [Point, Point],
  budget: number,
  ignoring: Ignoring,
): Point[] | null {
  if (ignoring === 'nothing' && canSlide(fight, stance, from, to)) return [to];
  const { grid, cost } = groundOf(fight.setting);
  return route({ grid, cost, barred: (a, b) => isBarred(fight, stance, a, b, ignoring) }, from, to, budget);
}
