import {
  centreOf,
  compassVector,
  direction,
  distance,
  distanceToSegment,
  legs,
  neighbours,
  roundPoint,
  shift,
  tileAt,
  within,
  type Point,
} from '../../geometry/index.ts';
import { sum } from '../../kernel/lists.ts';
import {
  inchesOf,
  isBehind,
  profileOf,
  structuresThat,
  type OrderType,
  type Placed,
} from '../../rulesets/meta-campaign/index.ts';
import { isOpen, placesRound } from './marching.ts';
import { nameOf } from './stance.ts';
import { advise, nearestFirst, SPACING, type Options, type StaffSurvey } from './survey.ts';

/** How a ground unit fights where orders have steps. Each way is weighed as harm done, less harm risked. */

/** What a loss of its own counts for, beside the same loss to the enemy. */
const CAUTION = 0.4;
/** What an attack that must wait for the next round counts for. */
const LATER = 0.5;
/** What a charge counts for if its target could get away. */
const FLEETING = 0.7;
/** What coming a tile nearer to its objective is worth. */
const PROGRESS = 0.03;
/** The nearest enemies that a unit thinks about, and the best ways of fighting them that it tries to find a route for. */
const [FOES, TRIES] = [6, 12];

interface Gambit {
  type: OrderType;
  foe: Placed;
  /** Empty if it stays. */
  path: Point[];
  score: number;
  /** It only gets ready to charge. */
  stalks?: boolean;
}

/** Charges, and with a `goal` to fight towards, moves to wherever it can do most harm at least risk. */
export function* fightingOrders(survey: StaffSurvey, unit: Placed, goal?: Point): Options {
  const { view } = survey;
  const reach = survey.budget(unit, 'advance') + survey.reach(unit);
  // It fires at aircraft that come by, but does not go after them.
  const foes = survey.foesNear(unit.at, reach, !goal).slice(0, FOES);
  const locked = foes.find(({ id }) => unit.brawl?.includes(id));
  if (locked) {
    // A charge follows an enemy that tries to leave.
    yield* advise(unit, 'charge', `Fights on hand to hand with ${locked.id}`, { target: locked.id });
    yield* advise(unit, 'hold', `Fights on hand to hand with ${locked.id}`);
  }

  const progress = (at: Point) =>
    goal ? (PROGRESS * (distance(unit.at, goal) - distance(at, goal))) / view.board.grid.size : 0;
  const ways = [
    ...charges(survey, unit, foes),
    ...positions(survey, unit, foes, goal ? approaches(survey, unit, foes) : [[]]),
  ];
  for (const way of ways) way.score += progress(way.path.at(-1) ?? unit.at);
  for (const way of ways.sort((a, b) => b.score - a.score).slice(0, TRIES)) {
    const { type, foe, path } = way;
    if (type === 'charge') yield* advise(unit, type, `Charges ${foe.id}`, { target: foe.id });
    else if (path.length === 0 || isClear(survey, unit, type, path)) yield* takeUp(survey, unit, way);
  }
}

function charges(survey: StaffSurvey, unit: Placed, foes: Placed[]): Gambit[] {
  return foes.flatMap((foe): Gambit[] => {
    const score = chargeScore(survey, unit, foe);
    return score === null ? [] : [{ type: 'charge', foe, path: [foe.at], score }];
  });
}

/** Null if it could not charge that enemy from where it is placed, or would do no harm. */
function chargeScore(survey: StaffSurvey, unit: Placed, foe: Placed): number | null {
  if (!profileOf(survey.view, unit).orders.includes('charge') || foe.layer === 'airborne') return null;
  const spare = survey.budget(unit, 'charge') - distance(unit.at, foe.at);
  if (!within(0, spare)) return null;
  const { worth, cost } = survey.duels.charge(unit, foe);
  const shared = 1 + survey.tasked('charge', foe.id) / 2;
  const caught = foe.dugIn || foe.brawl || survey.budget(foe, 'advance') <= spare ? 1 : FLEETING;
  if (worth === 0 || !isClear(survey, unit, 'charge', [foe.at], foe)) return null;
  return caught * (worth / shared - CAUTION * cost);
}

/** Paths worth weighing: none, to long range of each enemy, round behind it, and to the tiles and works near by. */
function approaches(survey: StaffSurvey, unit: Placed, foes: Placed[]): Point[][] {
  if (foes.length === 0) return [];
  const { view } = survey;
  const { grid } = view.board;
  const ranges = new Set([inchesOf(view, unit, 'range'), survey.reach(unit)]);
  const toFoes = foes.flatMap(({ at, facing }) => {
    const way = direction(at, unit.at) ?? [1, 0];
    const paths = [...ranges].map((range) => [shift(at, way, range - SPACING / 2)]);
    if (!facing) return paths;
    const [x, y] = compassVector(facing);
    const rear = shift(at, [x, y], -1.5 * SPACING);
    const [side] = nearestFirst(
      [1, -1].map((hand) => ({ at: shift(at, [-y, x], hand * 1.5 * SPACING) })),
      unit.at,
    );
    return [...paths, [rear], ...(side ? [[side.at, rear]] : [])];
  });
  const tiles = neighbours(grid, tileAt(grid, unit.at)).map((tile) => [centreOf(grid, tile)]);
  const { role } = profileOf(view, unit);
  const open = [...toFoes, ...tiles, ...sheltersNear(survey, unit).map((at) => [at])].flatMap((path) => {
    const [via, meant] = [path.slice(0, -1).map(roundPoint), path.at(-1) ?? unit.at];
    const end = placesRound(survey, role, meant, 9).find((at) => survey.isFree(at));
    return end && via.every((at) => isOpen(survey, role, at)) ? [[...via, end]] : [];
  });
  return [[], ...open];
}

function positions(survey: StaffSurvey, unit: Placed, foes: Placed[], paths: Point[][]): Gambit[] {
  const { view, duels } = survey;
  const { orders } = profileOf(view, unit);
  const used = duels.extras(unit);
  return paths.flatMap((path) => {
    const inches = sum(legs([unit.at, ...path]).map(([from, to]) => distance(from, to)));
    const budget = survey.budget(unit, 'advance');
    if (!within(inches, budget)) return [];
    const moved = path.length > 0;
    const there = { ...unit, at: path.at(-1) ?? unit.at, ...(moved && { dugIn: false, facing: undefined }) };
    const evades = orders.includes('evasive') && moved && within(budget / 2, distance(unit.at, there.at));
    const types: OrderType[] = moved ? ['advance', ...(evades ? ['evasive' as const] : [])] : ['hold'];
    return types.flatMap((type): Gambit[] => {
      const [best] = foes
        .flatMap((foe) => {
          const fire = duels.fire(there, foe, { order: type, used });
          const charge = fire > 0 || !moved ? null : chargeScore(survey, there, foe);
          if (charge !== null) return [{ foe, score: LATER * charge, stalks: true }];
          return fire > 0 ? [{ foe, score: fire, stalks: false }] : [];
        })
        .sort((a, b) => b.score - a.score);
      return best
        ? [
            {
              type,
              foe: best.foe,
              path,
              score: best.score - CAUTION * danger(survey, there, type, foes),
              stalks: best.stalks,
            },
          ]
        : [];
    });
  });
}

/** Fire is spread (FC-12), so a unit fears the worst of it and only a little of the rest. */
function danger({ duels }: StaffSurvey, unit: Placed, against: OrderType, foes: Placed[]): number {
  const losses = foes.map((foe) => duels.fire(foe, unit, { against }));
  const worst = Math.max(0, ...losses);
  return worst + (sum(losses) - worst) / 4;
}

/** Whether a unit can pay for a path, and no enemy that it sees would halt it on the way (FC-3). */
function isClear(survey: StaffSurvey, unit: Placed, type: OrderType, path: Point[], quarry?: Placed): boolean {
  const { view, going } = survey;
  const { role, tags } = profileOf(view, unit);
  const { halt, haltDistance } = view.data.rules;
  const budget = survey.budget(unit, type);
  const route = going.routeRound(role, [unit.at, ...path]);
  if (going.walk(role, route, budget).stopped) return false;
  if (!halt || tags.includes('mech')) return true;
  const bars = ({ at }: Placed) =>
    distance(at, unit.at) > haltDistance &&
    (!quarry || distance(at, quarry.at) > haltDistance) &&
    legs(route).some(([from, to]) => within(distanceToSegment(at, from, to), haltDistance));
  return !survey.anyFoeNear(unit.at, budget + haltDistance, bars);
}

function* takeUp(survey: StaffSurvey, unit: Placed, { type, foe, path, stalks }: Gambit): Options {
  const { view, duels, cover } = survey;
  const there = { ...unit, at: path.at(-1) ?? unit.at };
  if (stalks) return yield* advise(unit, type, `Closes on ${foe.id}, to charge next round`, { path });
  const shelter = cover.of(there, foe);
  const why = isBehind(view, there, foe)
    ? `Fires on ${foe.id} from behind`
    : type === 'evasive'
      ? `Harries ${foe.id}, and keeps moving`
      : shelter !== undefined
        ? `Fires on ${foe.id} from cover (${shelter})`
        : `Fires on ${foe.id}${cover.isAbove(there, foe) ? ' from high ground' : ''}`;
  const steps = duels.spending(there, foe, type);
  if (path.length === 0) yield* advise(unit, type, why, { steps: [{ action: 'dig-in' }, ...steps] });
  yield* advise(unit, type, why, { path, steps });
}

function sheltersNear(survey: StaffSurvey, unit: Placed): Point[] {
  const budget = survey.budget(unit, 'advance');
  return structuresThat(survey.view, ({ cover }) => cover).flatMap(({ at }) =>
    within(distance(at, unit.at), budget) ? [at] : [],
  );
}

/** Infantry that are to stay in the open move to cover, if any is a move away, clear of the enemy, and where `allows` says. */
export function* coverOrders(survey: StaffSurvey, unit: Placed, allows: (at: Point) => boolean): Options {
  const { view, cover } = survey;
  const { grid } = view.board;
  const { role } = profileOf(view, unit);
  if (role !== 'infantry' || unit.dugIn || cover.of(unit) !== undefined) return;
  const tiles = neighbours(grid, tileAt(grid, unit.at)).map((tile) => centreOf(grid, tile));
  const covered = (at: Point) => cover.of({ ...unit, at }) !== undefined;
  const places = [...sheltersNear(survey, unit), ...tiles.filter(covered)]
    .flatMap((middle) => placesRound(survey, role, middle, 9))
    .filter((at) => covered(at) && allows(at) && survey.isFree(at))
    .filter((at) => survey.foesNear(at, grid.size).length === 0)
    .map((at) => ({ at }));
  for (const { at } of nearestFirst(places, unit.at).slice(0, TRIES)) {
    if (!isClear(survey, unit, 'advance', [at])) continue;
    yield* advise(unit, 'advance', `Takes cover in ${nameOf(view.board, at)}`, { path: [at] });
  }
}
