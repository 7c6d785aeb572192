import {
  bearing,
  between,
  compassVector,
  distance,
  extent,
  onMap,
  roundPoint,
  shift,
  type Point,
} from '../../geometry/index.ts';
import { byId, must } from '../../kernel/index.ts';
import {
  areEnemies,
  areFriends,
  hasSteps,
  isFielded,
  mechanismsOf,
  profileOf,
  type OrderType,
  type Placed,
} from '../../rulesets/meta-campaign/index.ts';
import { closeWith, creep, march, stride } from './marching.ts';
import { nameOf } from './stance.ts';
import { advise, nearestFirst, SPACING, type Options, type StaffSurvey } from './survey.ts';

/** How many of the nearest enemies it tries to get at, in case a river or a crowd is in the way. */
const QUARRIES = 3;
/** For how many rounds an enemy that was lost from sight is worth looking for. */
const SCENT = 1;
/** Where a hunt turns to from the edge of the map, a round each, as shares of its width and height. */
// prettier-ignore
const HAUNTS: Point[] = [[0.5, 0.5], [0.2, 0.2], [0.8, 0.8], [0.8, 0.2], [0.2, 0.8]];

/** A swarming unit attacks the nearest enemy that it can, and weighs no risk (MC-69). */
export function* swarmOrders(survey: StaffSurvey, unit: Placed): Options {
  const locked = survey.foes.find(({ id }) => unit.brawl?.includes(id));
  if (locked) {
    yield* advise(unit, 'charge', `Fights on hand to hand with ${locked.id}`, { target: locked.id });
    yield* advise(unit, 'hold', `Fights on hand to hand with ${locked.id}`);
  }
  const prey = survey.foes.filter(({ layer }) => layer !== 'airborne' || unit.layer !== undefined);
  for (const foe of nearestFirst(prey, unit.at).slice(0, QUARRIES)) yield* setOn(survey, unit, foe);
  if (prey.length === 0) yield* hunt(survey, unit);
}

function* setOn(survey: StaffSurvey, unit: Placed, foe: Placed): Options {
  const { view } = survey;
  const { orders, weapons } = profileOf(view, unit);
  const charges = orders.includes('charge');
  if (charges && distance(unit.at, foe.at) <= survey.budget(unit, 'charge')) {
    yield* advise(unit, 'charge', `Charges ${foe.id}, the nearest`, { target: foe.id });
  }
  const range = charges ? 0 : survey.reach(unit) - SPACING / 2;
  const path = range > 0 && weapons.length > 0 ? closeWith(survey, unit, 'advance', foe.at, range) : null;
  if (path && survey.duels.hasLine({ ...unit, at: path.at(-1) ?? unit.at }, foe)) {
    const aim = hasSteps(view) && mechanismsOf(view).namedTargets && { target: foe.id };
    yield* advise(unit, path.length > 0 ? 'advance' : 'hold', `Attacks ${foe.id}, the nearest`, { path, ...aim });
  }
  yield* makeFor(survey, unit, foe.at, `Swarms towards ${foe.id}`);
}

/** At full speed while there is nobody to attack on the way. In a crowd it shares a place sooner than stand still. */
function* makeFor(survey: StaffSurvey, unit: Placed, goal: Point, why: string, hurries = true): Options {
  const { end, arrives } = stride(survey, unit, 'advance', goal);
  const go = (type: OrderType, path: Point[] | null) =>
    advise(unit, type, why, { path, facing: bearing(unit.at, goal) ?? undefined });
  const far = hurries && !arrives && distance(end, goal) > survey.reach(unit) + survey.view.board.grid.size;
  if (far) yield* go('maneuver', creep(survey, unit, 'maneuver', goal, [1]));
  yield* go('advance', march(survey, unit, 'advance', goal));
  if (distance(unit.at, end) > 1) yield* go('advance', [roundPoint(between(unit.at, end, 0.99))]);
}

function* hunt(survey: StaffSurvey, unit: Placed): Options {
  const { view } = survey;
  const { board, round, objectives = [] } = view;
  const scents = Object.values(view.lastSeen)
    .flatMap(({ unit: foe, lostIn = round }) => (round - lostIn <= SCENT && isFielded(foe) ? foe : []))
    .filter(({ side, layer }) => areEnemies(view, unit.side, side) && !layer)
    .sort(byId);
  const [scent] = nearestFirst(scents, unit.at);
  if (scent) yield* makeFor(survey, unit, scent.at, `Hunts for ${scent.id}`, false);

  const wanted = objectives.filter(
    ({ holder, state, manual }) =>
      !manual && ['open', 'contested'].includes(state) && !(holder !== null && areFriends(view, unit.side, holder)),
  );
  const [objective] = unit.layer ? [] : nearestFirst(wanted, unit.at);
  if (objective) yield* makeFor(survey, unit, objective.at, `Swarms towards ${objective.name}`, false);

  // The way that it faces is all that a hunt remembers.
  const [width, height] = extent(board.grid);
  const ahead = unit.facing && shift(unit.at, compassVector(unit.facing), survey.budget(unit, 'advance') + SPACING);
  const turned = HAUNTS.map((_, index) => must(HAUNTS[(index + (unit.facing ? round : 0)) % HAUNTS.length]));
  const goals = [
    ...(ahead && onMap(board.grid, ahead) ? [ahead] : []),
    ...turned.map(([x, y]): Point => [x * width, y * height]),
  ];
  for (const goal of goals) yield* makeFor(survey, unit, goal, `Hunts towards ${nameOf(board, goal)}`, false);
}
