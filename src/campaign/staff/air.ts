import { distance, within, type Point } from '../../geometry/index.ts';
import {
  areFriends,
  budgetOf,
  hasSteps,
  isFielded,
  profileOf,
  structuresThat,
  type Placed,
  type Structure,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { isIn, withdraw } from './line.ts';
import { closeWith, march, placesRound } from './marching.ts';
import { patrol } from './patrol.ts';
import { attackRun, turnRound } from './sorties.ts';
import { nameOf, type Stance } from './stance.ts';
import { advise, nearestFirst, type Options, type StaffSurvey } from './survey.ts';
import { swarmOrders } from './swarm.ts';

function airfieldsFor({ view }: StaffSurvey, { side }: Unit, near: Point): Structure[] {
  const airfields = structuresThat(view, ({ airfield }) => airfield).filter((field) =>
    areFriends(view, field.side ?? side, side),
  );
  return nearestFirst(airfields, near).sort((a, b) => Number(b.supply > 0) - Number(a.supply > 0));
}

export function* airOrders(survey: StaffSurvey, unit: Unit, stance: Stance): Options {
  const { type, places } = stance;
  const [goal] = places;
  const wanted = type !== 'fall-back' && (goal !== undefined || type === 'swarm' || survey.foes.length > 0);
  if (!isFielded(unit)) return yield* orbitOrders(survey, unit, wanted, goal);
  const stepped = hasSteps(survey.view);
  if (unit.fires) yield* advise(unit, 'hold', 'Fights the fire on board', { steps: [{ action: 'fight-fire' }] });
  if (!unit.armed) {
    const [home] = airfieldsFor(survey, unit, unit.at).filter(
      ({ supply }) => supply >= survey.view.data.rules.rearmCost,
    );
    yield* stepped ? turnRound(survey, unit, home?.at) : rearm(survey, unit);
  }
  const attacks = unit.armed && type !== 'fall-back';
  if (attacks && stepped) yield* attackRun(survey, unit, goal ?? unit.at);
  if (unit.layer === 'landed') {
    const leaving = goal && !isIn(survey, unit, goal);
    const fights = wanted && profileOf(survey.view, unit).damage;
    if (unit.armed && (leaving || fights)) yield* advise(unit, 'take-off', 'Takes off, ready for the next round');
    return yield* advise(unit, 'hold', unit.armed ? 'Waits on the ground' : 'Waits for Supply to rearm');
  }
  if (attacks && !stepped) yield* sortie(survey, unit, goal ?? unit.at);
  if (type === 'swarm' && unit.armed) yield* swarmOrders(survey, unit);
  if (type === 'patrol') yield* patrol(survey, unit, places);
  if (goal && type === 'fall-back' && !isIn(survey, unit, goal)) yield* withdraw(survey, unit, goal);
  if (goal && type === 'take' && unit.armed && !isIn(survey, unit, goal)) {
    const path = march(survey, unit, 'advance', goal);
    yield* advise(unit, 'advance', `Flies towards ${nameOf(survey.view.board, goal)}`, { path });
  }
  yield* advise(unit, 'hold', unit.armed ? 'Circles, with nothing to attack' : 'Has no airfield to rearm at');
}

function* orbitOrders(survey: StaffSurvey, unit: Unit, wanted: boolean, goal: Point | undefined): Options {
  const front = goal ?? survey.foes[0]?.at ?? [0, 0];
  const over = unit.armed
    ? wanted && (nearestFirst(survey.friends, front)[0]?.at ?? front)
    : airfieldsFor(survey, unit, front)[0]?.at;
  const at = over && placesRound(survey, 'aircraft', over).find((place) => survey.isFree(place));
  if (at) yield* advise(unit, 'deploy', unit.armed ? 'Comes down over friends' : 'Comes down to rearm', { at });
  yield* advise(unit, 'hold', 'Waits in orbit');
}

function* rearm(survey: StaffSurvey, unit: Placed): Options {
  const { view } = survey;
  const { reach, rearmCost } = view.data.rules;
  const [home] = airfieldsFor(survey, unit, unit.at);
  if (unit.layer === 'landed') {
    const stocked = home && home.supply >= rearmCost && within(distance(home.at, unit.at), reach);
    if (stocked) return yield* advise(unit, 'resupply', 'Rearms');
    if (home && home.supply >= rearmCost) yield* advise(unit, 'take-off', 'Leaves for an airfield with Supply');
  } else if (home) {
    const place = nameOf(view.board, home.at);
    yield* advise(unit, 'land', `Lands at ${place} to rearm`, {
      path: closeWith(survey, unit, 'land', home.at, reach),
    });
    const path = march(survey, unit, 'maneuver', home.at);
    yield* advise(unit, 'maneuver', `Heads for ${place} to rearm`, { path });
  }
}

function* sortie(survey: StaffSurvey, unit: Placed, focus: Point): Options {
  const { view } = survey;
  const { orders, interceptor, damage, ap } = profileOf(view, unit);
  const { size } = view.board.grid;
  if (!damage) return;
  // A target may move away, so a tile of the aircraft's Speed is kept in hand.
  const radius = budgetOf(view, unit, 'advance') - size;
  const inReach = survey.foes.filter(({ at }) => distance(at, unit.at) <= radius);
  if (orders.includes('air-strike')) {
    const protection = (foe: Placed) =>
      Math.max(0, profileOf(view, foe).armour - ap) + (foe.dugIn ? view.data.rules.digInDefence : 0);
    const cost = (foe: Placed) =>
      4 * survey.tasked('air-strike', foe.id) + protection(foe) + distance(foe.at, focus) / size / 2;
    const [foe] = inReach.filter(({ layer }) => layer !== 'airborne').sort((a, b) => cost(a) - cost(b));
    if (foe) yield* advise(unit, 'air-strike', `Strikes ${foe.id}, the best target in reach`, { target: foe.id });
    return;
  }
  const [quarry] = nearestFirst(inReach, focus).filter(({ layer }) => !interceptor || layer !== undefined);
  if (quarry) {
    yield* advise(unit, 'advance', `Goes after ${quarry.id}`, { path: march(survey, unit, 'advance', quarry.at) });
    yield* advise(unit, 'hold', `Engages ${quarry.id}`);
  }
  const infantry = survey
    .friendsNear(unit.at, radius)
    .find((friend) => profileOf(view, friend).role === 'infantry' && survey.foesNear(friend.at, size).length > 0);
  if (interceptor && infantry) {
    const why = `Supports ${infantry.id}’s attack`;
    yield* advise(unit, 'advance', why, { path: march(survey, unit, 'advance', infantry.at) });
    yield* advise(unit, 'hold', why);
  }
}
