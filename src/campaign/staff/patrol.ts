import { bearing, distance, type Point } from '../../geometry/index.ts';
import { must } from '../../kernel/index.ts';
import { profileOf, type OrderType, type Placed } from '../../rulesets/meta-campaign/index.ts';
import { march, stride } from './marching.ts';
import { nameOf } from './stance.ts';
import { advise, nearestFirst, type Advice, type StaffSurvey } from './survey.ts';

/**
 * One leg of a patrol, which goes round its places in turn. Each order ends facing the place that comes next, and that is how
 * the next round knows which way it was going: so a patrol needs no memory, and survives a rollback.
 */
export function patrol(survey: StaffSurvey, unit: Placed, places: readonly Point[]): Advice[] {
  const { view } = survey;
  const { size } = view.board.grid;
  const place = (index: number) => must(places.at(index % places.length));
  const stops = nearestFirst(
    places.map((at, index) => ({ at, index })),
    unit.at,
  );
  const faced = stops.filter(({ at }) => distance(unit.at, at) > size / 2 && bearing(unit.at, at) === unit.facing);
  // Of two places in line, the one meant is the one whose leg the unit is on.
  const heading = faced.find(({ at, index }) => isAhead(place(index - 1), at, unit.at)) ?? faced[0];
  const nearest = must(stops[0]);
  const next = heading?.index ?? nearest.index + (distance(unit.at, nearest.at) < size ? 1 : 0);

  const wary = profileOf(view, unit).orders.includes('skirmish') && survey.isExposed(unit.at, size);
  const type: OrderType = wary ? 'skirmish' : 'advance';
  const goal = place(next);
  const path = march(survey, unit, type, goal);
  const onward = stride(survey, unit, type, goal).arrives ? place(next + 1) : goal;
  const facing = bearing(path?.at(-1) ?? unit.at, onward) ?? undefined;
  return advise(unit, type, `Patrols towards ${nameOf(view.board, goal)}`, { path, ...(facing && { facing }) });
}

/** Whether the end of a leg still lies ahead of a point, going the leg's way. */
function isAhead(from: Point, to: Point, point: Point): boolean {
  return (to[0] - from[0]) * (to[0] - point[0]) + (to[1] - from[1]) * (to[1] - point[1]) > 0;
}
