import { distance, tileAt } from '../../geometry/index.ts';
import { listWords } from '../../kernel/index.ts';
import {
  areEnemies,
  buildableKinds,
  hasSteps,
  inchesOf,
  kindName,
  kindOf,
  profileOf,
  structuresThat,
  supplyLimit,
  type OrderType,
  type Placed,
} from '../../rulesets/meta-campaign/index.ts';
import { closeWith } from './marching.ts';
import { nameOf } from './stance.ts';
import { advise, type Options, type StaffSurvey } from './survey.ts';

const isHurt = ({ view }: StaffSurvey, unit: Placed) => unit.health < profileOf(view, unit).full;

/** The friends on the ground that a unit might get to this round, and that nobody is seeing to yet. */
function unattended(survey: StaffSurvey, unit: Placed, type: OrderType): Placed[] {
  const { view } = survey;
  return survey
    .friendsNear(unit.at, survey.budget(unit, type) + view.data.rules.reach)
    .filter(({ id, layer }) => id !== unit.id && layer !== 'airborne' && survey.tasked(type, id) === 0);
}

const pathTo = (survey: StaffSurvey, unit: Placed, type: OrderType, { at }: Placed) =>
  closeWith(survey, unit, type, at, survey.view.data.rules.reach);

/** A crew gives up its Armour to make a repair, so one that can still fire does not stop to under the enemy's guns. */
export function* crewOrders(survey: StaffSurvey, unit: Placed): Options {
  const fighting = survey.foesNear(unit.at, inchesOf(survey.view, unit, 'range')).length > 0;
  const mend = unit.broken.includes('weapon') ? 'weapon' : unit.broken[0];
  if (mend === 'weapon' || (mend && !fighting)) yield* advise(unit, 'crew-repair', `Mends its ${mend}`, { mend });
}

export function* medicOrders(survey: StaffSurvey, medic: Placed): Options {
  const { view } = survey;
  const { reach } = view.data.rules;
  const patients = hasSteps(view) ? 1 : view.data.rules.aidPatients;
  const near = unattended(survey, medic, 'aid').filter((unit) => profileOf(view, unit).class === 'infantry');
  const wounded = near.filter((unit) => isHurt(survey, unit));
  for (const first of wounded) {
    const path = pathTo(survey, medic, 'aid', first);
    const end = path?.at(-1) ?? medic.at;
    const others = wounded.flatMap(({ id, at }) => (distance(at, end) <= reach ? id : [])).slice(0, patients);
    yield* advise(medic, 'aid', `Tends ${listWords(others)}`, { path, others });
  }
  for (const unit of near.filter(({ ill }) => ill)) {
    const path = pathTo(survey, medic, 'aid', unit);
    yield* advise(medic, 'aid', `Treats ${unit.id}’s illness`, { path, others: [unit.id], treat: 'illness' });
  }
}

export function* repairOrders(survey: StaffSurvey, engineer: Placed): Options {
  const { view } = survey;
  for (const unit of unattended(survey, engineer, 'repair')) {
    const mending = survey.orderOf(unit.id)?.steps?.filter(({ action }) => action === 'crew-repair') ?? [];
    const damaged = isHurt(survey, unit) || unit.broken.length > mending.length;
    if (profileOf(view, unit).class === 'infantry' || !damaged) continue;
    const path = pathTo(survey, engineer, 'repair', unit);
    const mend = isHurt(survey, unit) ? 'hits' : 'subsystem';
    yield* advise(engineer, 'repair', `Repairs ${unit.id}`, { path, target: unit.id, mend });
  }
}

/** An engineer who is staying mends shelled ground, or digs cover for infantry that have none. */
export function* fieldworkOrders(survey: StaffSurvey, engineer: Placed): Options {
  const { view } = survey;
  const { board, bombarded, data } = view;
  const { at, side } = engineer;
  const shelled = bombarded.some(({ tile, by }) => tile === tileAt(board.grid, at) && areEnemies(view, by, side));
  if (shelled && survey.tasked('repair', at) === 0) {
    yield* advise(engineer, 'repair', `Fills the craters in ${nameOf(board, at)}`, { at });
  }
  const cover = (kind: string) => {
    const { defence = 0, protects, cover: covers = false } = kindOf(view, { kind });
    return protects?.includes('infantry') === false ? 0 : defence + Number(covers);
  };
  const [structure] = buildableKinds(view)
    .filter(cover)
    .sort((a, b) => cover(b) - cover(a));
  if (structure === undefined) return;
  const works = structuresThat(view, ({ defence }) => defence).map((work) => tileAt(board.grid, work.at));
  const bare = survey
    .friendsNear(at, data.rules.reach)
    .filter((unit) => profileOf(view, unit).role === 'infantry' && !works.includes(tileAt(board.grid, unit.at)))
    .filter((unit) => survey.cover.of(unit) === undefined && survey.tasked('construct', unit.at) === 0);
  const ward = bare.find(({ id }) => id !== engineer.id) ?? bare[0];
  if (!ward) return;
  const why = `Builds cover for ${ward.id}: ${kindName(view, { kind: structure }).toLowerCase()}`;
  yield* advise(engineer, 'construct', why, { structure, at: ward.at });
}

export function* supplyOrders(survey: StaffSurvey, carrier: Placed): Options {
  const { view } = survey;
  if (carrier.supply === 0) return;
  for (const unit of unattended(survey, carrier, 'resupply')) {
    const { startingSupply, orders } = profileOf(view, unit);
    const short = unit.supply < Math.min(startingSupply, supplyLimit(view, unit, []));
    // Where orders have steps, an aircraft rearms by its own action.
    const unloaded = hasSteps(view) ? !unit.layer && unit.spent : !unit.armed && unit.layer === 'landed';
    if (orders.includes('resupply') || !(short || unloaded)) continue;
    const path = pathTo(survey, carrier, 'resupply', unit);
    yield* advise(carrier, 'resupply', `Supplies ${unit.id}`, { path, target: unit.id });
  }
}
