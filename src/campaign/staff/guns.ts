import { bearing, centreOf, distance, tileAt, type Point } from '../../geometry/index.ts';
import { inchesOf, profileOf, type Placed, type Step } from '../../rulesets/meta-campaign/index.ts';
import { nameOf, type Stance } from './stance.ts';
import { advise, type Options, type StaffSurvey } from './survey.ts';

/** The tiles within a gun's range that some units are in, the weightiest first. */
function tilesOf({ view }: StaffSurvey, gun: Placed, units: Placed[], weigh: (unit: Placed) => number): Point[] {
  const { grid } = view.board;
  const weights = new Map<number, number>();
  for (const unit of units) {
    const tile = tileAt(grid, unit.at);
    weights.set(tile, (weights.get(tile) ?? 0) + weigh(unit));
  }
  return [...weights]
    .sort(([, a], [, b]) => b - a)
    .map(([tile]) => centreOf(grid, tile))
    .filter((at) => distance(gun.at, at) <= inchesOf(view, gun, 'supportRange'));
}

/** Guns shell what is seen, and cover friends who are about to be fired on. A second gun on one tile is the last choice. */
export function* gunOrders(survey: StaffSurvey, gun: Placed, { type, places: [goal] }: Stance): Options {
  const { board } = survey.view;
  const { size } = board.grid;
  const range = inchesOf(survey.view, gun, 'supportRange') + size;
  // Shelling only takes Defence away, so it is worth most on those who have dug in, and where friends will fire.
  const worth = ({ at, dugIn }: Placed) =>
    (dugIn ? 3 : 1) +
    (survey.friendsNear(at, 2 * size).length > 0 ? 3 : 0) +
    (type === 'take' && goal && distance(at, goal) <= size ? 10 : 0);
  const targets = tilesOf(survey, gun, survey.foesNear(gun.at, range), worth);
  const pressed = survey.friendsNear(gun.at, range).filter(({ at, layer }) => !layer && survey.isExposed(at, size));
  const wards = tilesOf(survey, gun, pressed, ({ at }) => (survey.isExposed(at) ? 3 : 1));

  const [best] = targets;
  const shell = (at: Point) => advise(gun, 'bombard', `Shells the enemy seen in ${nameOf(board, at)}`, { at });
  if (best && survey.tasked('bombard', best) === 0) yield* shell(best);
  const ward = wards.find((at) => survey.tasked('defensive-fire', at) === 0);
  if (ward) yield* advise(gun, 'defensive-fire', `Covers friends in ${nameOf(board, ward)}`, { at: ward });
  const target = targets.find((at) => survey.tasked('bombard', at) === 0) ?? best;
  if (target) yield* shell(target);
}

/**
 * Where shells cost Supply, they are kept for what they can change: the Defence of the dug in whom friends are about to attack
 * (FC-24), and a charge that a Funnel would leave short (FC-25).
 */
export function* batteryOrders(survey: StaffSurvey, gun: Placed): Options {
  const { view } = survey;
  const { size } = view.board.grid;
  const range = inchesOf(view, gun, 'supportRange');
  const foes = survey.foesNear(gun.at, range);
  const friendsOf = (foe: Placed, inches: number) => survey.friendsNear(foe.at, inches).filter(({ layer }) => !layer);
  const fire = (why: string, step: Step) =>
    advise(gun, 'hold', why, { steps: gun.deployed ? [step] : [{ action: 'set-up' }, step] });

  const dugIn = foes.filter((foe) => foe.dugIn && friendsOf(foe, 2 * size).length > 0);
  for (const at of tilesOf(survey, gun, dugIn, () => 1)) {
    if (survey.tasked('bombard', at) >= view.data.rules.digInDefence) continue;
    yield* fire(`Shells the enemy dug in at ${nameOf(view.board, at)}`, { action: 'bombard', at });
  }
  for (const foe of foes) {
    const engaged = foe.brawl !== undefined || survey.tasked('charge', foe.id) + survey.tasked('funnel', foe.id) > 0;
    if (engaged || !profileOf(view, foe).orders.includes('charge')) continue;
    // The shells fall where the charge ends.
    const ward = friendsOf(foe, survey.budget(foe, 'charge')).find(({ at }) => distance(gun.at, at) < range - size / 2);
    const direction = ward && bearing(ward.at, foe.at);
    if (direction)
      yield* fire(`Drives ${foe.id} back from ${ward.id}`, { action: 'funnel', target: foe.id, direction });
  }
}
