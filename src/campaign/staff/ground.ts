import { distance, type Point } from '../../geometry/index.ts';
import { hasSteps, inchesOf, profileOf, type Placed, type Profile } from '../../rulesets/meta-campaign/index.ts';
import { batteryOrders, gunOrders } from './guns.ts';
import { isIn, lineOrders, stand } from './line.ts';
import { creep, march, placesRound, stride } from './marching.ts';
import { nameOf, type Stance } from './stance.ts';
import { advise, nearestFirst, type Options, type StaffSurvey } from './survey.ts';
import { crewOrders, fieldworkOrders, medicOrders, repairOrders, supplyOrders } from './trades.ts';

const TRADES = ['aid', 'repair', 'construct', 'resupply', 'bombard', 'defensive-fire'] as const;

/** Whether a unit's work is to help others, so that it follows an attack and does not lead it. */
export const isSupport = ({ orders, damage }: Profile): boolean =>
  !damage || TRADES.some((trade) => orders.includes(trade));

/** `comrades` are the fighting units that share its stance, where their own orders take them. */
export function* groundOrders(survey: StaffSurvey, unit: Placed, stance: Stance, comrades: () => Placed[]): Options {
  const profile = profileOf(survey.view, unit);
  const { orders, supportRange } = profile;
  const { type, places } = stance;
  const [goal] = places;
  const staying = type === 'hold' || (type !== 'patrol' && goal !== undefined && isIn(survey, unit, goal));

  yield* crewOrders(survey, unit);
  if (unit.broken.includes('mobility')) yield* stand(survey, unit, 'Cannot move, and fights where it is');
  if (staying || type !== 'fall-back') {
    if (supportRange > 0) yield* (hasSteps(survey.view) ? batteryOrders : gunOrders)(survey, unit, stance);
    if (orders.includes('aid')) yield* medicOrders(survey, unit);
    if (orders.includes('repair')) yield* repairOrders(survey, unit);
    if (orders.includes('resupply')) yield* supplyOrders(survey, unit);
  }
  if (staying && orders.includes('construct')) yield* fieldworkOrders(survey, unit);
  if (staying && orders.includes('aid') && survey.isExposed(unit.at, survey.view.board.grid.size)) {
    yield* advise(unit, 'aid', 'Stands by for casualties');
  }
  if (goal && type === 'take' && !staying && isSupport(profile)) yield* follow(survey, unit, goal, comrades());
  yield* lineOrders(survey, unit, stance);
}

function* follow(survey: StaffSurvey, unit: Placed, goal: Point, comrades: Placed[]): Options {
  const { view } = survey;
  const place = nameOf(view.board, goal);
  if (distance(unit.at, goal) <= inchesOf(view, unit, 'supportRange')) {
    yield* stand(survey, unit, `Has ${place} in range, and waits for a target`);
  }
  const [leader] = nearestFirst(comrades, unit.at).filter(({ at }) => distance(at, goal) < distance(unit.at, goal));
  if (leader || comrades.length === 0) {
    const to = leader?.at ?? goal;
    const type = stride(survey, unit, 'advance', to).arrives ? 'advance' : 'maneuver';
    const path = creep(survey, unit, type, to, [1, 0.75, 0.5, 0.25]);
    yield* advise(unit, type, leader ? `Follows ${leader.id}, out of range` : `Moves up to ${place}`, { path });
  }
  yield* stand(survey, unit, `Waits behind the attack on ${place}`);
}

/** A transport sets its passengers down where they are to stay, or once they can get at the enemy. */
export function* transportOrders(survey: StaffSurvey, unit: Placed, { type, places: [goal] }: Stance): Options {
  if (!survey.passengers.has(unit.id) || type === 'patrol') return;
  const { board } = survey.view;
  const lands = hasSteps(survey.view) && unit.layer === 'airborne' && profileOf(survey.view, unit).vtol;
  // Landing costs Speed as unloading does, so some is kept in hand.
  const { end, arrives } = stride(survey, unit, 'unload', goal ?? unit.at, lands ? 0.75 : 1);
  const contact = type === 'take' && !unit.layer && survey.isExposed(end);
  if (!arrives && !contact) return;
  const path = march(survey, unit, 'unload', end) ?? [];
  const stop = path.at(-1) ?? unit.at;
  const at = placesRound(survey, 'infantry', stop).find((place) => distance(place, stop) > 0 && survey.isFree(place));
  if (!at) return;
  const why = `Sets its passengers down in ${nameOf(board, at)}`;
  if (lands) yield* advise(unit, 'advance', why, { path, steps: [{ action: 'land' }, { action: 'unload', at }] });
  else yield* advise(unit, 'unload', why, { path, at });
}
