import { tileAt, type Point } from '../../geometry/index.ts';
import { hasSteps, inchesOf, profileOf, type Placed } from '../../rulesets/meta-campaign/index.ts';
import { closeWith, creep, march, stride } from './marching.ts';
import { patrol } from './patrol.ts';
import { nameOf, type Stance } from './stance.ts';
import { advise, type Options, type StaffSurvey } from './survey.ts';
import { swarmOrders } from './swarm.ts';
import { coverOrders, fightingOrders } from './tactics.ts';

export function isIn({ view: { board } }: StaffSurvey, { at }: Placed, place: Point): boolean {
  return tileAt(board.grid, at) === tileAt(board.grid, place);
}

/** What a ground unit with no trade of its own does under its stance. */
export function* lineOrders(survey: StaffSurvey, unit: Placed, stance: Stance): Options {
  const { type, places } = stance;
  const [goal] = places;
  if (type === 'swarm') yield* swarmOrders(survey, unit);
  else if (hasSteps(survey.view)) yield* tacticalOrders(survey, unit, stance);
  if (type === 'patrol') yield* patrol(survey, unit, places);
  else if (goal && type === 'take') yield* attack(survey, unit, goal);
  else if (goal && !isIn(survey, unit, goal)) yield* withdraw(survey, unit, goal);
  if (goal && !isIn(survey, unit, goal)) {
    yield* stand(survey, unit, `Can get no nearer to ${nameOf(survey.view.board, goal)}`);
  }
  yield* stand(survey, unit);
}

/** A unit that is taking a place moves to fight. Any other only charges, or if it is staying, takes cover and fires. */
function* tacticalOrders(survey: StaffSurvey, unit: Placed, { type, places: [goal] }: Stance): Options {
  const { grid } = survey.view.board;
  const arrived = type !== 'patrol' && (!goal || isIn(survey, unit, goal));
  if (goal && type === 'take' && (!arrived || survey.foesNear(goal, grid.size).length > 0)) {
    return yield* fightingOrders(survey, unit, goal);
  }
  if (!arrived && type === 'fall-back') return;
  const fights = [...fightingOrders(survey, unit)];
  yield* fights.filter(({ order }) => order.type === 'charge' || unit.brawl);
  if (!arrived) return;
  yield* coverOrders(survey, unit, (at) => !goal || tileAt(grid, at) === tileAt(grid, goal));
  yield* fights;
}

/** Stays where it is, as well protected as it can be. */
export function* stand(survey: StaffSurvey, unit: Placed, reason?: string): Options {
  const { view } = survey;
  const here = nameOf(view.board, unit.at);
  const range = inchesOf(view, unit, 'range');
  const [foe] = profileOf(view, unit).damage ? survey.foesNear(unit.at, range + view.board.grid.size) : [];
  if (hasSteps(view) && profileOf(view, unit).supportRange > 0) {
    yield* advise(unit, 'hold', reason ?? `Sets up in ${here}`, { steps: [{ action: 'set-up' }] });
  }
  yield* advise(unit, 'dig-in', reason ?? (unit.dugIn ? `Stays dug in at ${here}` : `Digs in to hold ${here}`));
  if (foe) yield* advise(unit, 'skirmish', reason ?? `Keeps ${foe.id} at arm’s length`);
  yield* advise(unit, 'hold', reason ?? (foe ? `Holds ${here} against ${foe.id}` : `Holds ${here}`));
}

function* attack(survey: StaffSurvey, unit: Placed, goal: Point): Options {
  const { view } = survey;
  const place = nameOf(view.board, goal);
  const range = inchesOf(view, unit, 'range');
  const defenders = survey.foesNear(goal, view.board.grid.size);
  if (defenders.length === 0 && isIn(survey, unit, goal)) return;

  const { end, arrives } = stride(survey, unit, 'advance', goal);
  const inReach = survey.foesNear(end, range);
  const defender = inReach.find((foe) => defenders.includes(foe));
  const foe = defender ?? inReach[0] ?? survey.foesNear(unit.at, range)[0];
  if (foe && profileOf(view, unit).orders.includes('skirmish')) {
    const path = closeWith(survey, unit, 'skirmish', foe.at, range);
    yield* advise(unit, 'skirmish', `Harries ${foe.id} from long range`, { path });
  }
  const path = march(survey, unit, 'advance', goal);
  if (defender) yield* advise(unit, 'assault', `Drives ${defender.id} out of ${place}`, { path });
  if (foe) yield* advise(unit, 'advance', `Fights past ${foe.id} towards ${place}`, { path });
  if (!arrives) {
    const rush = creep(survey, unit, 'maneuver', goal, [1, 0.75]);
    yield* advise(unit, 'maneuver', `Closes on ${place}, stopping out of range of known ground units`, { path: rush });
  }
  yield* advise(unit, 'advance', arrives ? `Moves into ${place}` : `Nears ${place}, ready to fire`, { path });
}

export function* withdraw(survey: StaffSurvey, unit: Placed, goal: Point): Options {
  const why = `Falls back to ${nameOf(survey.view.board, goal)}`;
  const path = march(survey, unit, 'advance', goal);
  if (survey.isExposed(unit.at)) yield* advise(unit, 'skirmish', `${why}, under fire`, { path });
  if (stride(survey, unit, 'advance', goal).arrives) yield* advise(unit, 'advance', why, { path });
  yield* advise(unit, 'maneuver', `${why} at full speed`, { path: creep(survey, unit, 'maneuver', goal, [1]) });
  yield* advise(unit, 'advance', `${why}, ready to fire`, { path });
}
