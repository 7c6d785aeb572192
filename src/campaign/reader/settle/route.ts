import {
  COMPASS_STEP,
  distance,
  labelAt,
  legs as segments,
  type Compass,
  type Point,
} from '../../../geometry/index.ts';
import { LIMITS, listWords } from '../../../kernel/index.ts';
import { hasSteps, ORDER_KINDS, type OrderType } from '../../../rulesets/meta-campaign/index.ts';
import { isPace, legsOf, stays, travels, type Leg, type WordPosition, type ParsedStep } from '../grammar/index.ts';
import { sameTile, splitsHexes } from '../lexicon/places.ts';
import { fail, referents, typed, warn, type RoughOrder } from './rough-order.ts';
import { offMap, pathOf, type Start } from './path.ts';

// Where an order goes. A post may say so up to three times, in its Movement, its Action and its Ending Coords, and they must agree.

const ACTION_ROLES: WordPosition[] = ['action', 'order-type'];

export const startOf = ({ grid, here, parse }: RoughOrder): Start => ({ grid, here, stated: parse.stated?.at ?? null });

/** The steps that move. Where an order is one action, a bomber's way home after its strike is no part of this round. */
function movers({ parse: { steps }, known }: RoughOrder): ParsedStep[] {
  const strike = hasSteps(known.view)
    ? -1
    : steps.findIndex(({ verb, proper }) => verb === 'air-strike' || (verb === 'fire' && proper));
  return steps.filter(
    (step, index) =>
      travels(step.verb) && !(strike >= 0 && index > strike && step.later && steps[strike]?.role === step.role),
  );
}

/** Whether a Hold or a "stay" is only what the unit does on arriving: "D3 and hold there". */
export function isArrival({ parse: { steps } }: RoughOrder, step: ParsedStep): boolean {
  const before = steps.slice(0, steps.indexOf(step));
  return (
    step.verb !== 'dig-in' &&
    before.some(
      (other) =>
        other.role === step.role &&
        travels(other.verb) &&
        (other.legs.length > 0 || (other.text !== '' && other.verb !== 'join')),
    )
  );
}

/** Whether the words say outright that the unit does not move. */
export const saysItStays = (rough: RoughOrder): boolean =>
  rough.parse.steps.some((step) => step.verb === 'stay' && !isArrival(rough, step));

export const paceOf = ({ parse }: RoughOrder): OrderType =>
  (parse.steps.findLast(({ verb }) => isPace(verb))?.verb ?? 'advance') as OrderType;

/** Gives the order the path that its words describe. True if they only name the tile that the unit is in. */
export function layPath(rough: RoughOrder): boolean {
  const { grid, here, order, parse } = rough;
  const steps = movers(rough);
  const own = steps.filter(({ role }) => role !== 'end' && !ACTION_ROLES.includes(role));
  const echo = legsOf({ steps: steps.filter(({ role }) => ACTION_ROLES.includes(role)) });
  const ends = legsOf({ steps: steps.filter(({ role }) => role === 'end') });
  // Nobody knows where a charge will end (FC-6).
  const charges = hasSteps(rough.known.view) && own.some(({ verb, legs }) => verb === 'charge' && legs.length > 0);
  if (ends.length > 0 && !charges) return layToEnd(rough, own, echo, ends);

  // A Movement that is all "via" leaves it to the Action to say where to.
  const passing = legsOf({ steps: own }).every(({ lead }) => lead === 'via' || lead === 'from') && echo.length > 0;
  const given = passing ? [] : legsOf({ steps: own });
  const route =
    given.length > 0 ? given : echo.length > 0 ? [...legsOf({ steps: own }), ...echo] : bearingsOf(rough, steps);
  const points = walk(rough, route);
  const arrives = route.some(({ lead }) => lead !== 'from' && lead !== 'onward');
  const strikes = parse.steps.some(({ verb }) => verb === 'air-strike');
  const loose =
    (given.length > 0 ? own : steps).findLast(({ legs, unplaced }) => legs.length > 0 || unplaced)?.unplaced === true &&
    route.length > 0;
  if (!strikes && (loose || (!arrives && points.length > 0))) fail(rough, 'Its last leg names no tile.');

  // "B3 -> B3" is how some say that they stay, and a bare "B3" may only say where they are.
  const still = arrives && route.every(({ to }) => 'at' in to && to.whole && sameTile(grid, to.at, here));
  const paced = parse.steps.some(({ verb }) => isPace(verb));
  const named = parse.steps.some(({ verb }) => verb in ORDER_KINDS && ORDER_KINDS[verb as OrderType].moves !== 'no');
  const placed =
    still && (!named || (!paced && route.every(({ lead }) => lead === null || lead === 'onward' || route.length > 1)));
  if (points.length > 0 && !placed) order.path = points;
  if (given.length > 0 && echo.length > 0)
    agree(rough, points, walk(rough, echo), 'Its Movement ends in', 'its Action goes to');
  return placed && !order.path;
}

function walk(rough: RoughOrder, route: readonly Leg[]): Point[] {
  const { grid, here, order, parse } = rough;
  const { points, staleStart, fault } = pathOf(route.slice(0, 2 * LIMITS.waypoints), startOf(rough));
  if (fault) rough.faults.push(fault);
  if (points.length > LIMITS.waypoints) fail(rough, `A path has at most ${LIMITS.waypoints} waypoints.`);
  if (staleStart !== undefined && here && (!parse.stated || sameTile(grid, parse.stated.at, here)))
    warn(rough, `${order.unit} is in ${labelAt(grid, here)}, not ${staleStart}; the move starts from there.`);
  return points.slice(0, LIMITS.waypoints);
}

/** Two tellings of one move must end in one tile. The fuller gives the path. */
function agree(rough: RoughOrder, first: Point[], second: Point[], one: string, other: string): void {
  const { grid, here, order } = rough;
  const [end, echoed] = [first.at(-1) ?? here, second.at(-1) ?? here];
  if (end && echoed && !sameTile(grid, end, echoed)) {
    const readings = [first, second].map((path) =>
      sameTile(grid, path.at(-1) ?? here, here) ? typed(rough, 'hold') : typed(rough, paceOf(rough), { path }),
    );
    fail(rough, `${one} ${labelAt(grid, end)}, but ${other} ${labelAt(grid, echoed)}.`, readings);
  } else if (second.length > first.length) order.path = second;
}

/** On the official form the Ending Coords are the skeleton, and the tracker adds waypoints or contradicts them. */
function layToEnd(rough: RoughOrder, own: readonly ParsedStep[], echo: readonly Leg[], ends: readonly Leg[]): boolean {
  const { grid, here, order, parse } = rough;
  const last = ends.at(-1)?.to;
  if (!last || !('at' in last)) return (order.path = walk(rough, ends)).length === 0;
  if (!last.at) {
    rough.faults.push(offMap(grid, last));
    return false;
  }
  const end = last.at;
  const rival = ends.find(
    ({ to, lead }) => lead === null && 'at' in to && !sameTile(grid, to.at, end) && !sameTile(grid, to.at, here),
  )?.to;
  if (rival && 'at' in rival && rival.at) agree(rough, [rival.at], [end], 'It ends in', 'also in');
  const still =
    last.whole &&
    (sameTile(grid, end, here) ||
      (sameTile(grid, end, parse.stated?.at) && !parse.steps.some(({ verb }) => isPace(verb))));
  if (!still) order.path = [end];

  for (const route of [legsOf({ steps: [...own] }), echo]) {
    // "One hex east" has no hex of its own, and says no more than "east".
    if (route.length === 0 || route.some(({ to }) => 'way' in to && splitsHexes(grid, to))) continue;
    const counted = route.every(({ to }) => 'way' in to) && parse.stated?.at;
    if (
      counted &&
      sameTile(grid, pathOf(route, { grid, here: counted, stated: null }).points.at(-1), end) &&
      !sameTile(grid, counted, here)
    )
      continue;
    const points = walk(rough, route);
    const lastPlaced = own.findLastIndex(({ legs }) => legs.length > 0);
    const goesOn =
      route.at(-1)?.lead === 'via' ||
      route.at(-1)?.lead === 'toward' ||
      own.some((step, index) => step.unplaced === true || (index > lastPlaced && step.verb !== 'join'));
    const arrives = sameTile(grid, points.at(-1), end);
    if (
      points.length === 0 ||
      (route.at(-1)?.lead === 'toward' && !arrives) ||
      points.every((point) => sameTile(grid, point, here))
    )
      continue;
    if (arrives || (goesOn && !still)) order.path = [...points.slice(0, arrives ? -1 : undefined), end];
    else agree(rough, points, still ? [] : [end], 'Its steps end in', 'its Ending Coords are');
  }
  return !order.path;
}

/** "East then south" is a tile each way if the unit can go no further than that. */
function bearingsOf(rough: RoughOrder, steps: readonly ParsedStep[]): Leg[] {
  const headings = steps.flatMap((step) => step.headings);
  const [far] = steps.flatMap((step) => step.far ?? []);
  const leg = (way: Compass, length: number): Leg => ({
    to: { text: `${length} ${way}`, way, length, measure: 'tiles' },
    lead: null,
    further: true,
  });
  if (headings[0] && headings.length === 1 && far !== undefined) return [leg(headings[0], far)];
  const exact = headings.length > 1 && headings.length === (paceOf(rough) === 'maneuver' ? 2 : 1) * rough.profile.speed;
  return exact && !steps.some(({ unplaced, things }) => unplaced === true || things.length > 0) && !saysItStays(rough)
    ? headings.map((way) => leg(way, 1))
    : [];
}

/** With no tile to go to, a unit, a structure or a target that it was sent towards gives one. */
export function approach(rough: RoughOrder): void {
  const { grid, order, parse } = rough;
  const steps = parse.steps.filter(({ verb }) => travels(verb) && verb !== 'join');
  const aims = [...steps, ...parse.steps.filter(({ role }) => role === 'target' && steps.length > 0)].flatMap(
    ({ sites }) => sites,
  );
  const goals = steps.filter(
    ({ text, legs, things }) => things.length > 0 && (text !== '' || legs.length > 0 || parse.steps.length > 1),
  );
  // "Move to heal BRAVO" goes to BRAVO.
  const vague = steps.some(
    ({ verb, headings, far, unplaced }) => verb === 'move' && headings.length === 0 && far === undefined && !unplaced,
  );
  const sent =
    goals.length > 0 || !vague
      ? goals
      : parse.steps.filter(({ verb }) => verb === 'aid' || verb === 'repair' || verb === 'resupply' || verb === 'load');
  const found =
    aims.length > 0
      ? aims.map(({ text, at }) => ({ id: text, at }))
      : sent.flatMap(({ things }) => things).flatMap((goal) => referents(rough, goal));
  const places = found.flatMap(({ at }) => (at ? [at] : []));
  const [place] = places;
  if (!place || saysItStays(rough)) return;
  if (places.every((other) => sameTile(grid, other, place))) order.path = [place];
  else {
    const readings = places.map((at) => typed(rough, paceOf(rough), { path: [at] }));
    fail(
      rough,
      `It could lead to ${listWords(
        found.slice(0, 6).map(({ id }) => id),
        'or',
      )}.`,
      readings,
    );
  }
}

/** The rest of the words must agree with the path: "west to E3" when E3 is east is a slip in one or the other. */
export function checkPath(rough: RoughOrder): void {
  const { grid, order, parse, here } = rough;
  const end = order.path?.at(-1);
  if (!end || !here) return;
  const held = parse.steps.filter(({ verb }) => stays(verb)).flatMap(({ sites }) => sites);
  const other = held.find(({ at }) => !sameTile(grid, at, end));
  if (other) fail(rough, `It ends its move in one tile and holds another, ${other.text}.`, [order]);

  const steps = movers(rough);
  const walked = segments([here, ...(order.path ?? [])]);
  const split = legsOf({ steps }).flatMap(({ to }) => ('way' in to && splitsHexes(grid, to) ? [to.way] : []));
  const headings = [...steps.flatMap((step) => step.headings), ...split];
  const goes = (way: Compass, least: number) => {
    const [east, south] = COMPASS_STEP[way];
    return walked.some(([from, to]) => (to[0] - from[0]) * east + (to[1] - from[1]) * south > least);
  };
  // Of several bearings with no waypoint between them, one may be a detour.
  const astray =
    headings.length > walked.length
      ? headings.some((way) => goes(way, 0))
        ? undefined
        : headings[0]
      : headings.find((way) => !goes(way, 0));
  if (astray) fail(rough, `It says to go ${astray}, but its path does not.`, [order]);

  const toward = steps.find(({ legs, far }) => far !== undefined && legs.at(-1)?.lead === 'toward');
  if (
    toward?.far !== undefined &&
    toward.role !== 'tracker' &&
    Math.abs(distance(here, end) / grid.size - toward.far) > 0.5 &&
    distance(here, end) > toward.far * grid.size
  )
    fail(rough, `It goes only part of the way to ${labelAt(grid, end)}. Name the tile that it stops in.`, [order]);

  const crosses = ([from, to]: [Point, Point], at: Point | null) =>
    Array.from({ length: 20 }, (_, index) => (index + 1) / 20).some(
      (part) =>
        sameTile(grid, [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part], at) &&
        at &&
        distance([from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part], at) < grid.size / 3,
    );
  const crossed = parse.avoided.find(({ at }) => !sameTile(grid, at, here) && walked.some((leg) => crosses(leg, at)));
  if (crossed)
    fail(rough, `It keeps out of ${crossed.text}, but its path goes through it. Name a tile on the way round.`, [
      order,
    ]);
}
