import { andThen, certain, die, mapChances, must, sumOf, type Chances } from '../../../kernel/index.ts';
import { memoised } from '../../../kernel/memo.ts';
import type { Manner } from '../events.ts';
import type { Battle, Unit } from '../state.ts';
import { damageOfHit, diceOf, isClose, isSpotted, retriesOf } from './attack.ts';
import { bearersOf, nextBearer, snipes, type Bearer } from './casualties.ts';
import { coverFrom } from './cover.ts';
import { FACES, isHit, saves, scores } from './dice.ts';
import type { Volley } from './targeting.ts';
import { healthOf, profileOf } from './units.ts';

/** The health left to a target and to its hero, as one number, so that chances can be keyed by it. */
type Left = number;
const HERO = 100;
const leftOf = ([own = 0, hero = 0]: readonly number[]): Left => own + HERO * hero;
const healths = (left: Left): [own: number, hero: number] => [left % HERO, Math.floor(left / HERO)];
const total = (left: Left) => (left % HERO) + Math.floor(left / HERO);

/** The exact chances of the health that a target and its hero lose to an attack. */
export function damageChances(battle: Battle, attack: readonly Volley[], target: Unit, manner: Manner): Chances {
  const bearers = bearersOf(battle, target);
  const volleys = attack.filter((volley) => volley.target === target);
  const land = (before: Left, together: readonly Volley[]) => {
    const [own, hero] = healths(before);
    let chances = certain(before);
    if (own === 0) return chances;
    const figures = profileOf(battle, target).squad ? own + Math.min(1, hero) : 1;
    // A sniper's picks fall first.
    for (const volley of together.toSorted((a, b) => Number(snipes(battle, b)) - Number(snipes(battle, a)))) {
      const each = dieChances(battle, volley, attack, manner, own + hero);
      const sniped = snipes(battle, volley);
      const after = memoised((left: Left) =>
        andThen(each, (points) => suffered(battle, bearers, left, points, sniped)),
      );
      for (let count = diceOf(battle, volley, figures); count > 0; count--) chances = andThen(chances, after);
    }
    return chances;
  };
  const shot = land(
    leftOf(bearers.map(({ unit }) => unit.health)),
    volleys.filter((volley) => !isClose(volley)),
  );
  const fought = andThen(shot, (left) => land(left, volleys.filter(isClose)));
  return mapChances(fought, (left) => healthOf(battle, target) - total(left));
}

/** The damage that one of a volley's dice does, after any re-rolls and save. */
function dieChances(
  battle: Battle,
  volley: Volley,
  attack: readonly Volley[],
  manner: Manner,
  health: number,
): Chances {
  const { firer, weapon, target } = volley;
  const { numbers } = battle;
  const onBlanks = isSpotted(battle, volley, attack);
  const cover = coverFrom(battle, firer, weapon, target);
  const thrown = mapChances(die(FACES), (face) => scores(numbers, face, onBlanks));
  let hit = thrown;
  for (let retries = retriesOf(battle, firer, manner); retries > 0; retries--) {
    hit = andThen(hit, (scored) => (scored ? certain<boolean>(true) : thrown));
  }
  const harm = damageOfHit(battle, weapon, target, health);
  const landed = weapon.phaser
    ? sumOf(
        harm,
        mapChances(die(FACES), (face) => Number(isHit(numbers, face))),
      )
    : mapChances(die(FACES), (face) => (saves(numbers, face, cover) ? 0 : harm));
  return andThen(hit, (scored) => (scored ? landed : certain(0)));
}

function suffered(battle: Battle, bearers: readonly Bearer[], before: Left, points: number, sniped: boolean): Chances {
  const onePoint = (left: Left): Chances => {
    if (left === 0) return certain(left);
    const index = nextBearer(bearers, healths(left), sniped);
    const hurt = left - (index === 0 ? 1 : HERO);
    if (!must(bearers[index]).resilient) return certain(hurt);
    return mapChances(die(FACES), (face) => (isHit(battle.numbers, face) ? left : hurt));
  };
  let chances = certain(before);
  for (let point = 0; point < points; point++) chances = andThen(chances, onePoint);
  return chances;
}
