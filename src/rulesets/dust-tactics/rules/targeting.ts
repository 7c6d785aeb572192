import { counted, isRefusal, must, refuse, unknownWord, type Refusal } from '../../../kernel/index.ts';
import { inSentence } from '../../../kernel/phrases.ts';
import type { WeaponAim } from '../commands.ts';
import { OFF_BOARD, type Battle, type WeaponEntry, type Unit, type Weapon } from '../state.ts';
import { lineBetween, sees } from './sight.ts';
import { groundOf, rangeBetween } from './terrain.ts';
import {
  findUnit,
  isFielded,
  leaderOf,
  livingFigures,
  membersOf,
  profileOf,
  slotOf,
  survivors,
  weaponsOf,
} from './units.ts';

/** One weapon, declared at one target. */
export interface Volley {
  /** The attacking unit, or its hero. */
  firer: Unit;
  weapon: Weapon;
  target: Unit;
  shots: number;
  pick: string | undefined;
  /** The target is only in the way of a flame. */
  stray: boolean;
}

/** Why a weapon cannot fire at a target, sight aside. */
type Fault = 'lost' | 'harmless' | 'empty' | 'near' | 'far';

export function entryAgainst(battle: Battle, weapon: Weapon, target: Unit): WeaponEntry | null {
  const profile = profileOf(battle, target);
  return (profile.class === 'vehicle' ? weapon.vehicle : weapon.infantry)[profile.armour - 1] ?? null;
}

export function faultOf(battle: Battle, unit: Unit, slot: number, target: Unit, range: number): Fault | null {
  const weapon = must(profileOf(battle, unit).weapons[slot]);
  if (survivors(unit, weapon.carriers) === 0) return 'lost';
  if (!entryAgainst(battle, weapon, target)) return 'harmless';
  if (unit.ammunition[slot] === 0) return 'empty';
  if (weapon.range === 'A') return range < battle.numbers.artilleryMinimum ? 'near' : null;
  return range > longestRange(weapon) ? 'far' : null;
}

export function longestRange({ range }: Weapon): number {
  if (typeof range === 'number') return range;
  return range === 'C' ? 1 : Infinity;
}

export function enemyNamed(battle: Battle, unit: Unit, id: string): Unit | Refusal {
  const target = findUnit(battle, id);
  if (!target) return unknownUnit(battle, id);
  if (target.side === unit.side) return refuse('DT-7', `${id} is on ${unit.id}'s own side.`);
  if (target.health === 0) return refuse('DT-9', `${id} has been destroyed.`);
  return target.tile === OFF_BOARD ? notArrived(target) : leaderOf(battle, target);
}

export const notArrived = ({ id }: Unit): Refusal => refuse('DT-49', `${id} is not on the board yet.`);

export function unknownUnit({ units }: Battle, typed: string): Refusal {
  const ids = units.map(({ id }) => id);
  return refuse('DT-32', unknownWord('unit', typed, ids));
}

export function unknownWeapon(battle: Battle, unit: Unit, typed: string): Refusal {
  const ids = new Set(weaponsOf(battle, unit).map(({ id }) => id));
  return refuse('DT-7', unknownWord(`weapon of ${unit.id}'s called`, typed, ids));
}

/** What an attack fires, in the order declared. `called` is the target that an observer sees for the unit's artillery. */
export function declare(battle: Battle, unit: Unit, aims: readonly WeaponAim[], called?: Unit): Volley[] | Refusal {
  const volleys: Volley[] = [];
  for (const aim of aims) {
    const target = enemyNamed(battle, unit, aim.target);
    if (isRefusal(target)) return target;
    if (aim.weapon !== undefined && !weaponsOf(battle, unit).some(({ id }) => id === aim.weapon)) {
      return unknownWeapon(battle, unit, aim.weapon);
    }
    const range = rangeBetween(battle.board.grid, unit.tile, target.tile);
    const seen = sees(battle, unit, unit.tile, target.tile);
    const before = volleys.length;
    let failed: { firer: Unit; slot: number } | undefined;
    for (const firer of membersOf(battle, unit)) {
      let slot = -1;
      for (const weapon of profileOf(battle, firer).weapons) {
        slot++;
        if (!isMeant(weapon, aim, aims, volleys)) continue;
        const fault = faultOf(battle, firer, slot, target, range);
        if (!fault && (seen || (target === called && weapon.range === 'A'))) {
          const usual = Math.min(battle.numbers.defaultShots, must(firer.ammunition[slot]));
          const shots = weapon.shots === null ? 1 : (aim.shots ?? usual);
          volleys.push({ firer, weapon, target, shots, pick: aim.pick, stray: false });
        } else if (aim.weapon !== undefined || (fault !== 'lost' && fault !== 'harmless')) failed ??= { firer, slot };
      }
    }
    if (volleys.length === before) {
      return failed ? explain(battle, failed.firer, failed.slot, target) : nothingLeft(unit, aim, before);
    }
    const extras = aim.shots !== undefined || aim.pick !== undefined;
    const refusal = extras && checkExtras(battle, aim, volleys.slice(before));
    if (refusal) return refusal;
  }
  for (const volley of volleys) if (volley.weapon.flame && !volley.stray) volleys.push(...straysOf(battle, volley));
  return volleys;
}

/** A flame also falls on every unit in the squares between, of either side (DT-47). */
function straysOf(battle: Battle, volley: Volley): Volley[] {
  const { firer, weapon, target } = volley;
  const { through } = lineBetween(groundOf(battle), firer.tile, target.tile);
  const between = battle.units.filter(
    (unit) => isFielded(unit) && through.includes(unit.tile) && entryAgainst(battle, weapon, unit),
  );
  return between.map((unit) => ({ ...volley, target: unit, stray: true }));
}

/** An aim that names no weapon takes those that no other aim has. */
function isMeant(weapon: Weapon, aim: WeaponAim, aims: readonly WeaponAim[], volleys: readonly Volley[]): boolean {
  for (const volley of volleys) if (volley.weapon === weapon) return false;
  if (aim.weapon !== undefined) return aim.weapon === weapon.id;
  for (const other of aims) if (other.weapon === weapon.id) return false;
  return true;
}

function nothingLeft(unit: Unit, { weapon, target }: WeaponAim, declared: number): Refusal {
  if (weapon !== undefined) return refuse('DT-7', `${unit.id}'s ${weapon} fires once in an attack, at one target.`);
  return refuse('DT-7', `${unit.id} has no ${declared > 0 ? 'other ' : ''}weapon that can harm ${target}.`);
}

/** Why a weapon cannot fire at a target. */
export function explain(battle: Battle, unit: Unit, slot: number, target: Unit): Refusal {
  const weapon = must(profileOf(battle, unit).weapons[slot]);
  const range = rangeBetween(battle.board.grid, unit.tile, target.tile);
  const its = `${unit.id}'s ${inSentence(weapon.name)}`;
  const away = `${target.id} is ${counted(range, 'square')} away`;
  const armour = profileOf(battle, target);
  switch (faultOf(battle, unit, slot, target, range)) {
    case 'lost':
      return refuse('DT-9', `${its} was lost with the figure that carried it.`);
    case 'harmless':
      return refuse('DT-7', `${its} cannot harm ${target.id}, whose armour is ${armour.class} ${armour.armour}.`);
    case 'empty':
      if (weapon.reload) return refuse('DT-18', `${its} is empty, and takes an action to reload.`);
      return refuse('DT-19', `${unit.id} has no shots left for its ${inSentence(weapon.name)}.`);
    case 'near':
      return refuse('DT-11', `${away}, and artillery cannot hit closer than ${battle.numbers.artilleryMinimum}.`);
    case 'far':
      if (weapon.range === 'C') return refuse('DT-10', `${away}, and ${its} is for close combat.`);
      return refuse('DT-5', `${away}, and the range of ${its} is ${weapon.range}.`);
    case null:
      if (weapon.range !== 'A') return refuse('DT-6', `${unit.id} cannot see ${target.id}.`);
      return refuse('DT-12', `${unit.id} cannot see ${target.id} for a direct shot. An observer could call a strike.`);
  }
}

/** Checks an aim's count of shots and its sniper's pick against the weapons that it fires. */
function checkExtras(battle: Battle, { shots, pick }: WeaponAim, volleys: readonly Volley[]): Refusal | null {
  const limited = volleys.filter(({ weapon }) => weapon.shots !== null);
  if (shots === 0) return refuse('DT-19', 'An attack spends at least one shot.');
  if (shots !== undefined && shots > 1 && limited.length === 0) {
    return refuse('DT-19', 'Only a limited weapon can spend several shots in one attack.');
  }
  for (const { firer, weapon, shots: spent } of limited) {
    const left = must(firer.ammunition[slotOf(battle, firer, weapon.id)]);
    if (spent > left)
      return refuse('DT-19', `${firer.id} has only ${counted(left, 'shot')} left for its ${inSentence(weapon.name)}.`);
  }
  if (pick === undefined) return null;
  const sniping = volleys.find(({ weapon }) => weapon.sniper);
  if (!sniping) return refuse('DT-22', 'Only a sniper picks the casualty.');
  const figures = new Set(livingFigures(battle, sniping.target));
  return figures.has(pick)
    ? null
    : refuse('DT-22', unknownWord(`figure of ${sniping.target.id}'s called`, pick, figures));
}
