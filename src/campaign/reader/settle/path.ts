import { labelAt, labelSpan, samePoint, type Grid, type Point } from '../../../geometry/index.ts';
import type { Leg } from '../grammar/index.ts';
import { quote } from '../lexicon/lexemes.ts';
import { sameTile, splitsHexes, stepFrom, type Spot } from '../lexicon/places.ts';

export interface Start {
  grid: Grid;
  /** Where the unit truly is, if it is on the map. */
  here: Point | null;
  /** Where its post says that it is. */
  stated: Point | null;
}

export interface Path {
  points: Point[];
  /** A start that the path gave, and that is not where the unit is. */
  staleStart?: string;
  fault?: { rule: string; reason: string };
}

export function offMap(grid: Grid, { text }: Spot): NonNullable<Path['fault']> {
  return {
    rule: 'MC-2',
    reason: `${/ /.test(text) ? quote(text) : text} is off the map, which runs from ${labelSpan(grid)}.`,
  };
}

/** The waypoints after the unit's own position. */
export function pathOf(legs: readonly Leg[], start: Start): Path {
  const { grid, here } = start;
  const starts = legs.filter(
    (leg, index) =>
      (leg.lead === 'from' && legs.slice(0, index).every(({ lead }) => lead !== 'from')) ||
      (index === 0 && isStart(leg, legs.length, start)),
  );
  const given = starts[0]?.to;
  const stale = given && here && 'at' in given && given.at && !sameTile(grid, given.at, here);
  const path: Path = {
    points: [],
    ...(stale && (starts[0] === legs[0] || legs.length === 2) && { staleStart: given.text }),
  };

  const told = inTravelOrder(legs.filter((leg) => !starts.includes(leg)));
  // In "3 north (D4, D3, D2)" the tiles spell the steps out.
  const counted = told.slice(
    0,
    Math.max(
      0,
      told.findIndex(({ to }) => 'at' in to),
    ),
  );
  const reached = (leg: Leg) => 'at' in leg.to && !!leg.to.at && retells(counted, [leg.to.at], start);
  const spelt = counted.length > 0 && told.slice(counted.length + 1).some(reached);
  const onward = spelt ? told.slice(counted.length) : told;
  for (const [index, { to, further, lead }] of onward.entries()) {
    const from = path.points.at(-1) ?? here;
    if ('way' in to && (!from || splitsHexes(grid, to))) {
      const why = from ? 'ends between two hexes' : 'has no start, since the unit is off the map';
      return { ...path, fault: { rule: 'MC-49', reason: `${quote(to.text)} ${why}. Name the tile.` } };
    }
    const before = onward[index - 1];
    // In "D3, 2 tiles east" the steps may be the same move told twice, and are if they end there.
    if (before && 'at' in before.to && 'way' in to && !further && retells(onward.slice(index), path.points, start))
      break;
    const spot = 'at' in to ? to : stepFrom(grid, from ?? [0, 0], to);
    if (!spot.at) return { ...path, fault: offMap(grid, spot) };

    // In "north 2 to D4" the steps only lead up to their tile.
    const next = onward[index + 1];
    if (
      'way' in to &&
      next?.lead === 'to' &&
      'at' in next.to &&
      sameTile(grid, spot.at, next.to.at) &&
      before &&
      'at' in before.to
    ) {
      path.points.push(spot.at);
      continue;
    }
    const mixed = before && 'way' in before.to !== 'way' in to && !further && lead !== 'via' && before.lead !== 'via';
    const repeats = sameTile(grid, from, spot.at) && path.points.length > 0;
    if (mixed && from && !repeats && !('way' in to && before.further)) {
      const reason = `It names two destinations, ${labelAt(grid, from)} and ${labelAt(grid, spot.at)}.`;
      return { points: [...path.points, spot.at], fault: { rule: 'MC-49', reason } };
    }
    if (!repeats || !(samePoint(from ?? spot.at, spot.at) || (spot.whole && !further && (mixed || lead === 'at'))))
      path.points.push(spot.at);
  }
  return path;
}

/** A first tile is the start if the unit is there, or says that it is, or if nothing else says where "C7 -> D7" begins. */
function isStart({ to, lead }: Leg, count: number, { grid, here, stated }: Start): boolean {
  if (
    (count < 2 && lead !== 'onward') ||
    !('at' in to) ||
    lead === 'to' ||
    lead === 'toward' ||
    lead === 'via' ||
    !here
  )
    return false;
  if (to.whole && (sameTile(grid, to.at, here) || sameTile(grid, to.at, stated))) return true;
  return lead === 'onward' && count === 2 && !stated && to.at !== null;
}

/** "To D4 via C4" goes to C4 first. */
function inTravelOrder(legs: readonly Leg[]): Leg[] {
  const ordered: Leg[] = [];
  legs.forEach((leg, index) => {
    const next = legs.slice(index + 1).find(({ lead }) => lead !== 'via');
    const trails = leg.lead === 'via' && !leg.further && (!next || (next.further && ordered.length > 0));
    const goal = trails ? ordered.findLastIndex(({ lead }) => lead !== 'via') : -1;
    ordered.splice(goal < 0 ? ordered.length : goal, 0, leg);
  });
  return ordered;
}

function retells(steps: readonly Leg[], points: readonly Point[], { grid, here }: Start): boolean {
  let at = here;
  for (const { to } of steps) at = at && 'way' in to ? stepFrom(grid, at, to).at : null;
  return sameTile(grid, at, points.at(-1));
}
