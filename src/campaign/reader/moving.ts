import { COMPASS_STEP, labelAt, legs, type Point } from '../../geometry/index.ts';
import { LIMITS, listWords } from '../../kernel/index.ts';
import { ORDER_KINDS, profileOf } from '../../rulesets/meta-campaign/index.ts';
import { fail, referents, typed, warn, type Draft } from './draft.ts';
import type { Leg } from './intent.ts';
import { isPace } from './order-type.ts';
import { pathOf, type Start } from './path.ts';
import { sameTile } from './spots.ts';

/** Gives the order the path that its words describe. `stated` is where the post says that the unit is. */
export function layPath(draft: Draft, stated: Point | null): void {
  const { intent, here, order, known } = draft;
  const { grid } = known.view.board;
  const start = { grid, here, stated };
  const route = intent.legs.length > 0 ? intent.legs : stepsOf(draft);
  const { points, staleStart, fault } = pathOf(route, start);
  const arrives = route.some(({ lead }) => lead !== 'from' && lead !== 'onward');
  if (fault) draft.faults.push(fault);
  const strikes = intent.types.some(({ type }) => type === 'air-strike');
  if (!strikes && (intent.flags.has('unplaced') || (!arrives && points.length > 0)))
    fail(draft, 'Its last leg names no tile.');
  if (points.length > LIMITS.waypoints) fail(draft, `A path has at most ${LIMITS.waypoints} waypoints.`);
  if (staleStart !== undefined && here && (!stated || sameTile(grid, stated, here))) {
    warn(draft, `${order.unit} is in ${labelAt(grid, here)}, not ${staleStart}; the move starts from there.`);
  }

  // "B3 -> B3" is how some say that they stay, and a bare "B3" may only say where they are.
  const still = arrives && route.every(({ to }) => 'at' in to && to.whole && sameTile(grid, to.at, here));
  const placed =
    still && intent.legs.every(({ lead }) => lead === null) && !intent.types.some(({ type }) => isPace(type));
  if (still && intent.types.every(({ type }) => ORDER_KINDS[type].moves === 'no')) intent.flags.add('stays');
  else if (points.length > 0 && !placed) order.path = points.slice(0, LIMITS.waypoints);
  checkEcho(draft, points, start);
}

/** "East then south" is a tile each way if the unit can go no further than that. */
function stepsOf({ intent: { flags, headings, types }, known, unit }: Draft): Leg[] {
  const pace = types.some(({ type }) => type === 'maneuver') ? 2 : 1;
  const exact = headings.length > 1 && headings.length === pace * profileOf(known.view, unit).speed;
  if (!exact || !flags.has('bearings') || flags.has('stays')) return [];
  return headings.map((way) => ({ to: { text: way, way, length: 1, measure: 'tiles' }, lead: null, further: true }));
}

/** Where the Action names a destination too, it must be the Movement's. */
function checkEcho(draft: Draft, points: Point[], start: Start): void {
  const { intent, here, order } = draft;
  const { grid } = start;
  const echo = pathOf(intent.echo, start);
  const [end, echoed] = [points.at(-1) ?? here, echo.points.at(-1)];
  if (echo.fault) draft.faults.push(echo.fault);
  else if (end && echoed && !sameTile(grid, end, echoed)) {
    const type = intent.types.findLast((each) => isPace(each.type))?.type ?? 'advance';
    const readings = [points, echo.points].map((path) => typed(draft, type, { path: path.slice(0, LIMITS.waypoints) }));
    fail(
      draft,
      `Its Movement ends in ${labelAt(grid, end)}, but its Action goes to ${labelAt(grid, echoed)}.`,
      readings,
    );
  } else if (echo.points.length > points.length) order.path = echo.points.slice(0, LIMITS.waypoints);
}

/** With no tile to go to, a unit or structure that it was sent towards gives one. */
export function approach(draft: Draft): void {
  const { intent, order, known } = draft;
  const found = intent.goals.flatMap((goal) => referents(draft, goal));
  const places = found.flatMap(({ at }) => (at ? [at] : []));
  const [place] = places;
  const sent = intent.flags.has('moves') || intent.types.length > 0;
  if (!place || !sent || intent.flags.has('stays')) return;
  if (places.every((other) => sameTile(known.view.board.grid, other, place))) order.path = [place];
  else {
    const readings = places.map((at) => typed(draft, intent.types[0]?.type ?? 'advance', { path: [at] }));
    const names = found.slice(0, 6).map(({ id }) => id);
    fail(draft, `It could lead to ${listWords(names, 'or')}.`, readings);
  }
}

/** The rest of the words must agree with the path: "west to E3" when E3 is east is a slip in one or the other. */
export function checkArrival(draft: Draft): void {
  const { intent, order, known, here } = draft;
  const { board, data } = known.view;
  const other = intent.sites.find(({ at }) => !sameTile(board.grid, at, order.path?.at(-1)));
  if (other) fail(draft, `It ends its move in one tile and holds another, ${other.text}.`, [order]);

  const walked = legs([...(here ? [here] : []), ...(order.path ?? [])]);
  const astray = intent.headings.find((way) => {
    const [east, south] = COMPASS_STEP[way];
    return here && !walked.some(([from, to]) => (to[0] - from[0]) * east + (to[1] - from[1]) * south > 0);
  });
  if (astray) fail(draft, `It says to go ${astray}, but its path does not.`, [order]);

  if (order.type === 'maneuver' && intent.flags.has('fires') && !data.rules.maneuverAttacks) {
    warn(draft, 'A unit on Maneuver does not attack.', 'MC-11');
  }
}
