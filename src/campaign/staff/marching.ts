import { distance, onMap, roundPoint, shift, tileAt, within, type Point } from '../../geometry/index.ts';
import {
  inchesPerSpeed,
  mechanismsOf,
  profileOf,
  type OrderType,
  type Placed,
  type UnitRole,
} from '../../rulesets/meta-campaign/index.ts';
import { SPACING, type StaffSurvey } from './survey.ts';

const STEPS = [0, -1, 1, -2, 2, -3, 3, -4, 4];

/** The places round a point, nearest first. */
const FORMATION = STEPS.flatMap((y) => STEPS.map((x): Point => [x, y])).sort(
  (a, b) => distance(a, [0, 0]) - distance(b, [0, 0]),
);

/** Free places that are tried before a move is given up. Each costs a search for a route. */
const TRIES = 12;

export function isOpen({ view, going }: StaffSurvey, role: UnitRole, point: Point): boolean {
  const { grid } = view.board;
  return onMap(grid, point) && going.groundFor(role).cost(tileAt(grid, point)) < Infinity;
}

const placeBy = (centre: Point, step: Point) => roundPoint(shift(centre, step, SPACING));

/** The open ones among the nearest `count` places round a point. */
export function placesRound(survey: StaffSurvey, role: UnitRole, centre: Point, count = FORMATION.length): Point[] {
  return FORMATION.slice(0, count)
    .map((step) => placeBy(centre, step))
    .filter((at) => isOpen(survey, role, at));
}

interface Stride {
  end: Point;
  arrives: boolean;
}

/** How far a unit would get towards a goal, at a share of an order's pace. */
export function stride(survey: StaffSurvey, unit: Placed, type: OrderType, goal: Point, share = 1): Stride {
  const { view, going } = survey;
  const { role } = profileOf(view, unit);
  const open = isOpen(survey, role, goal) ? goal : (placesRound(survey, role, goal)[0] ?? goal);
  const { paces, stopped } = going.walk(
    role,
    going.routeRound(role, [unit.at, open]),
    share * survey.budget(unit, type),
    inchesPerSpeed(view, type),
  );
  return { end: paces.at(-1)?.at ?? unit.at, arrives: !stopped };
}

/** A path to a free place as near to a goal as the unit gets this round, or null if it can do no better than stay. */
export function march(survey: StaffSurvey, unit: Placed, type: OrderType, goal: Point, share = 1): Point[] | null {
  const { end } = stride(survey, unit, type, goal, share);
  const gain = distance(unit.at, end) - 1;
  const [{ role }, budget] = [profileOf(survey.view, unit), survey.budget(unit, type)];
  let tries = 0;
  for (const step of FORMATION) {
    const at = placeBy(end, step);
    if (distance(at, end) >= gain || !within(distance(unit.at, at), budget)) continue;
    if (!survey.isFree(at) || !isOpen(survey, role, at)) continue;
    if (stride(survey, unit, type, at).arrives) return [at];
    if (++tries === TRIES) break;
  }
  return null;
}

/** The same, but stopping short of ground that a known enemy covers, and a tile shorter if haste would cost it dear (FC-4). */
export function creep(
  survey: StaffSurvey,
  unit: Placed,
  type: OrderType,
  goal: Point,
  shares: number[],
): Point[] | null {
  const { view } = survey;
  const wary = type === 'maneuver' && mechanismsOf(view).rushLosses > 1;
  const isSafe = (at: Point) => survey.isSafe(at) && !(wary && survey.isExposed(at, view.board.grid.size));
  for (const share of shares) {
    const path = march(survey, unit, type, goal, share);
    if (path?.every(isSafe)) return path;
  }
  return null;
}

/** A path that brings a unit within some inches of a point: empty if it is there, and null if it cannot get there. */
export function closeWith(
  survey: StaffSurvey,
  unit: Placed,
  type: OrderType,
  goal: Point,
  inches: number,
): Point[] | null {
  if (distance(unit.at, goal) <= inches) return [];
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const path = march(survey, unit, type, goal, share);
    if (path?.every((at) => distance(at, goal) <= inches)) return path;
  }
  return null;
}
