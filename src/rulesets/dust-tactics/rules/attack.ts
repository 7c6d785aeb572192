import { must } from '../../../kernel/index.ts';
import type { DustTable, Fired, Manner } from '../events.ts';
import type { Battle, Unit, Weapon } from '../state.ts';
import { takeCasualties } from './casualties.ts';
import { coverFrom } from './cover.ts';
import { FACES, saves, scores } from './dice.ts';
import { entryAgainst, faultOf, type Volley } from './targeting.ts';
import { hasSkill, profileOf, survivors } from './units.ts';

export const isClose = ({ weapon }: Volley): boolean => weapon.range === 'C';

/** The dice of one shot, from every figure that carries the weapon, at a target with this much health left (DT-7). */
export function diceOf(battle: Battle, unit: Unit, weapon: Weapon, target: Unit, health = target.health): number {
  const dice = entryAgainst(battle, weapon, target)?.dice ?? 0;
  const figures = profileOf(battle, target).squad ? health : 1;
  return (dice === 'each' ? figures : dice) * survivors(unit, weapon.carriers);
}

export function damageOfHit(battle: Battle, weapon: Weapon, target: Unit): number {
  const damage = entryAgainst(battle, weapon, target)?.damage ?? 0;
  return damage === 'kill' ? target.health : damage;
}

/** Whether a weapon is a sniper's, whose spotter lives and fires nothing in this attack (DT-22). */
export function isSpotted(battle: Battle, unit: Unit, weapon: Weapon, attack: readonly Volley[]): boolean {
  if (!weapon.sniper || !hasSkill(battle, unit, 'spotter')) return false;
  const spotters = must(profileOf(battle, unit).skills.spotter);
  return !attack.some(
    (other) => other.weapon !== weapon && other.weapon.carriers.some((who) => spotters.includes(who)),
  );
}

/** The close-combat weapons that a defender strikes back with (DT-10). */
export function blowsBack(battle: Battle, defender: Unit, attacker: Unit): Volley[] {
  return profileOf(battle, defender)
    .weapons.filter((weapon, slot) => weapon.range === 'C' && !faultOf(battle, defender, slot, attacker, 1))
    .map((weapon) => ({ weapon, target: attacker, shots: 1, pick: undefined }));
}

/** Ranged weapons all roll and then do their damage. Close combat follows, with both sides' blows landing together. */
export function attack(table: DustTable, unit: Unit, volleys: readonly Volley[], manner: Manner): void {
  table.emit({ type: 'attacked', unit: unit.id, manner });
  const ranged = new Map<Volley, number>();
  for (const volley of volleys) if (!isClose(volley)) ranged.set(volley, fire(table, unit, volley, volleys, manner));
  takeCasualties(table, ranged);
  if (ranged.size === volleys.length) return;

  const blows = new Map<Volley, number>();
  const defenders = new Set<Unit>();
  for (const volley of volleys) {
    if (!isClose(volley) || volley.target.health === 0) continue;
    blows.set(volley, fire(table, unit, volley, volleys, manner));
    defenders.add(volley.target);
  }
  for (const defender of defenders) {
    const back = blowsBack(table.state, defender, unit);
    for (const volley of back) blows.set(volley, fire(table, defender, volley, back, 'back'));
  }
  takeCasualties(table, blows);
}

/** Rolls one weapon's dice, its re-rolls and then the target's saves, and returns the damage. */
function fire(table: DustTable, unit: Unit, volley: Volley, all: readonly Volley[], manner: Fired['manner']): number {
  const { state: battle } = table;
  const { numbers } = battle;
  const { weapon, target, shots } = volley;
  const onBlanks = isSpotted(battle, unit, weapon, all);
  const cover = coverFrom(battle, unit.tile, weapon, target);

  const dice = roll(table, unit, diceOf(battle, unit, weapon, target) * shots);
  let hits = 0;
  for (const face of dice) if (scores(numbers, face, onBlanks)) hits++;
  const rerolls = roll(table, unit, manner === 'sustain' ? dice.length - hits : 0);
  for (const face of rerolls) if (scores(numbers, face, onBlanks)) hits++;
  const saving = roll(table, target, cover === 'none' ? 0 : hits);
  let saved = 0;
  for (const face of saving) if (saves(numbers, face, cover)) saved++;

  const damage = (hits - saved) * damageOfHit(battle, weapon, target);
  table.emit({
    type: 'fired',
    unit: unit.id,
    target: target.id,
    weapon: weapon.id,
    manner,
    shots,
    carriers: survivors(unit, weapon.carriers),
    onBlanks,
    dice,
    rerolls,
    hits,
    cover,
    saves: saving,
    saved,
    damage,
  });
  return damage;
}

function roll({ dice }: DustTable, unit: Unit, count: number): number[] {
  const faces: number[] = [];
  while (faces.length < count) faces.push(dice.roll(FACES, unit.id));
  return faces;
}
