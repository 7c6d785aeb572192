import { must } from '../../../kernel/index.ts';
import type { DustTable, Fired, Manner } from '../events.ts';
import type { Battle, Unit, Weapon } from '../state.ts';
import { takeCasualties, type Landed } from './casualties.ts';
import { coverFrom } from './cover.ts';
import { FACES, isHit, saves, scores } from './dice.ts';
import { entryAgainst, faultOf, type Volley } from './targeting.ts';
import { hasSkill, healthOf, isBoosted, leaderOf, membersOf, profileOf, survivors } from './units.ts';

export const isClose = ({ weapon }: Volley): boolean => weapon.range === 'C';

/** The figures that a weapon counts in a target, its hero among them. */
export const figuresIn = (battle: Battle, target: Unit): number =>
  profileOf(battle, target).squad ? target.health + (target.hero === undefined ? 0 : 1) : 1;

/** The dice on the card for one shot, from every figure that carries the weapon, at so many figures (DT-7). */
export function cardDice(battle: Battle, firer: Unit, weapon: Weapon, target: Unit, figures?: number): number {
  const dice = entryAgainst(battle, weapon, target)?.dice ?? 0;
  return (dice === 'each' ? (figures ?? figuresIn(battle, target)) : dice) * survivors(firer, weapon.carriers);
}

export const bursts = ({ weapon, target }: Volley): boolean => weapon.burst === true && !target.moved;

/** All that a volley throws, with All in One (DT-42) and Burst (DT-46). */
export function diceOf(battle: Battle, volley: Volley, figures?: number): number {
  const { firer, weapon, target, shots } = volley;
  const times = (isBoosted(battle, firer, 'all-in-one') ? 2 : 1) * (bursts(volley) ? 2 : 1);
  return cardDice(battle, firer, weapon, target, figures) * shots * times;
}

/** How many times the misses are thrown again (DT-4, DT-42). */
export function retriesOf(battle: Battle, firer: Unit, manner: Fired['manner']): number {
  return (manner === 'sustain' ? 1 : 0) + (isBoosted(battle, firer, 'berserk') ? 1 : 0);
}

/** For a phaser, this is the dice that a hit throws. */
export function damageOfHit(battle: Battle, weapon: Weapon, target: Unit, health = healthOf(battle, target)): number {
  const damage = entryAgainst(battle, weapon, target)?.damage ?? 0;
  return damage === 'kill' ? health : damage;
}

/** Whether a weapon is a sniper's, whose spotter lives and fires nothing in this attack (DT-22). */
export function isSpotted(battle: Battle, { firer, weapon }: Volley, attack: readonly Volley[]): boolean {
  if (!weapon.sniper || !hasSkill(battle, firer, 'spotter')) return false;
  const spotting = profileOf(battle, firer).skills.spotter ? firer : leaderOf(battle, firer);
  const spotters = must(profileOf(battle, spotting).skills.spotter);
  return !attack.some(
    (other) =>
      other.firer === spotting &&
      other.weapon !== weapon &&
      other.weapon.carriers.some((who) => spotters.includes(who)),
  );
}

/** The close-combat weapons that a defender and its hero strike back with (DT-10). */
export function blowsBack(battle: Battle, defender: Unit, attacker: Unit): Volley[] {
  const blows: Volley[] = [];
  for (const firer of membersOf(battle, defender)) {
    profileOf(battle, firer).weapons.forEach((weapon, slot) => {
      if (weapon.range !== 'C' || faultOf(battle, firer, slot, attacker, 1)) return;
      blows.push({ firer, weapon, target: attacker, shots: 1, pick: undefined, stray: false });
    });
  }
  return blows;
}

/** Ranged weapons all roll and then do their damage. Close combat follows, with both sides' blows landing together. */
export function attack(table: DustTable, unit: Unit, volleys: readonly Volley[], manner: Manner): void {
  table.emit({ type: 'attacked', unit: unit.id, manner });
  const ranged: Landed[] = [];
  for (const volley of volleys) if (!isClose(volley)) ranged.push(fire(table, volley, volleys, manner));
  takeCasualties(table, ranged);
  if (ranged.length === volleys.length) return;

  const blows: Landed[] = [];
  const defenders = new Set<Unit>();
  for (const volley of volleys) {
    if (!isClose(volley) || volley.target.health === 0) continue;
    blows.push(fire(table, volley, volleys, manner));
    defenders.add(volley.target);
  }
  for (const defender of defenders) {
    const back = blowsBack(table.state, defender, unit);
    for (const volley of back) blows.push(fire(table, volley, back, 'back'));
  }
  takeCasualties(table, blows);
}

/** Rolls one weapon's dice, its re-rolls and then the target's saves. */
function fire(table: DustTable, volley: Volley, all: readonly Volley[], manner: Fired['manner']): Landed {
  const { state: battle } = table;
  const { numbers } = battle;
  const { firer, weapon, target, shots } = volley;
  const onBlanks = isSpotted(battle, volley, all);
  const cover = coverFrom(battle, firer, weapon, target);

  const dice = roll(table, firer, diceOf(battle, volley));
  let hits = 0;
  for (const face of dice) if (scores(numbers, face, onBlanks)) hits++;
  const rerolls: number[] = [];
  for (let retries = retriesOf(battle, firer, manner); retries > 0; retries--) {
    for (const face of roll(table, firer, dice.length - hits)) {
      rerolls.push(face);
      if (scores(numbers, face, onBlanks)) hits++;
    }
  }
  const saving = roll(table, target, cover === 'none' ? 0 : hits);
  let saved = 0;
  for (const face of saving) if (saves(numbers, face, cover)) saved++;

  const event: Fired = {
    type: 'fired',
    unit: firer.id,
    target: target.id,
    weapon: weapon.id,
    manner,
    shots,
    carriers: survivors(firer, weapon.carriers),
    onBlanks,
    dice,
    rerolls,
    hits,
    cover,
    saves: saving,
    saved,
    damage: (hits - saved) * damageOfHit(battle, weapon, target),
  };
  if (weapon.phaser) {
    event.phased = roll(table, firer, event.damage);
    event.damage = event.phased.filter((face) => isHit(numbers, face)).length;
  }
  if (volley.stray) event.stray = true;
  table.emit(event);
  return { volley, damage: event.damage };
}

function roll({ dice }: DustTable, unit: Unit, count: number): number[] {
  const faces: number[] = [];
  while (faces.length < count) faces.push(dice.roll(FACES, unit.id));
  return faces;
}
