import type { Tile } from '../../../geometry/index.ts';
import { counted, isRefusal, must, refuse, unknownWord, type Refusal } from '../../../kernel/index.ts';
import type { Aim } from '../commands.ts';
import type { Battle, Entry, Unit, Weapon } from '../state.ts';
import { sees } from './sight.ts';
import { rangeBetween } from './terrain.ts';
import { findUnit, livingFigures, profileOf, slotOf, survivors } from './units.ts';

/** One weapon, declared at one target. */
export interface Volley {
  weapon: Weapon;
  target: Unit;
  shots: number;
  pick: string | undefined;
}

/** Why a weapon cannot fire at a target, sight aside. */
type Fault = 'lost' | 'harmless' | 'empty' | 'near' | 'far';

export function entryAgainst(battle: Battle, weapon: Weapon, target: Unit): Entry | null {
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

/** Whether a unit standing in `from` could fire anything at a target. */
export function canAttack(battle: Battle, unit: Unit, from: Tile, target: Unit): boolean {
  const range = rangeBetween(battle.board.grid, from, target.tile);
  const { weapons } = profileOf(battle, unit);
  let slot = 0;
  for (const weapon of weapons) {
    if (range <= longestRange(weapon) && !faultOf(battle, unit, slot, target, range)) {
      return sees(battle, unit, from, target.tile);
    }
    slot++;
  }
  return false;
}

export function enemyNamed(battle: Battle, unit: Unit, id: string): Unit | Refusal {
  const target = findUnit(battle, id);
  if (!target) return unknownUnit(battle, id);
  if (target.side === unit.side) return refuse('DT-7', `${id} is on ${unit.id}'s own side.`);
  return target.health > 0 ? target : refuse('DT-9', `${id} has been destroyed.`);
}

export function unknownUnit({ units }: Battle, typed: string): Refusal {
  const ids = units.map(({ id }) => id);
  return refuse('DT-32', unknownWord('unit', typed, ids));
}

export function unknownWeapon(battle: Battle, unit: Unit, typed: string): Refusal {
  const ids = profileOf(battle, unit).weapons.map(({ id }) => id);
  return refuse('DT-7', unknownWord(`weapon of ${unit.id}'s called`, typed, ids));
}

/** What an attack fires, in the order declared. `called` is the target that an observer sees for the unit's artillery. */
export function declare(battle: Battle, unit: Unit, aims: readonly Aim[], called?: Unit): Volley[] | Refusal {
  const { weapons } = profileOf(battle, unit);
  const volleys: Volley[] = [];
  for (const aim of aims) {
    const target = enemyNamed(battle, unit, aim.target);
    if (isRefusal(target)) return target;
    if (aim.weapon !== undefined && slotOf(battle, unit, aim.weapon) < 0)
      return unknownWeapon(battle, unit, aim.weapon);
    const range = rangeBetween(battle.board.grid, unit.tile, target.tile);
    const seen = sees(battle, unit, unit.tile, target.tile);
    const before = volleys.length;
    let main = -1;
    let slot = -1;
    for (const weapon of weapons) {
      slot++;
      if (!isMeant(weapon, aim, aims, volleys)) continue;
      const fault = faultOf(battle, unit, slot, target, range);
      if (!fault && (seen || (target === called && weapon.range === 'A'))) {
        const usual = Math.min(battle.numbers.defaultShots, must(unit.ammunition[slot]));
        volleys.push({ weapon, target, shots: weapon.shots === null ? 1 : (aim.shots ?? usual), pick: aim.pick });
      } else if (main < 0 && (aim.weapon !== undefined || (fault !== 'lost' && fault !== 'harmless'))) main = slot;
    }
    if (volleys.length === before)
      return main < 0 ? nothingLeft(unit, aim, before) : explain(battle, unit, main, target);
    const extras = aim.shots !== undefined || aim.pick !== undefined;
    const refusal = extras && checkExtras(battle, unit, aim, volleys.slice(before));
    if (refusal) return refusal;
  }
  return volleys;
}

/** An aim that names no weapon takes those that no other aim has. */
function isMeant(weapon: Weapon, aim: Aim, aims: readonly Aim[], volleys: readonly Volley[]): boolean {
  for (const volley of volleys) if (volley.weapon === weapon) return false;
  if (aim.weapon !== undefined) return aim.weapon === weapon.id;
  for (const other of aims) if (other.weapon === weapon.id) return false;
  return true;
}

function nothingLeft(unit: Unit, { weapon, target }: Aim, declared: number): Refusal {
  if (weapon !== undefined) return refuse('DT-7', `${unit.id}'s ${weapon} fires once in an attack, at one target.`);
  return refuse('DT-7', `${unit.id} has no ${declared > 0 ? 'other ' : ''}weapon that can harm ${target}.`);
}

/** Why a weapon cannot fire at a target. */
export function explain(battle: Battle, unit: Unit, slot: number, target: Unit): Refusal {
  const weapon = must(profileOf(battle, unit).weapons[slot]);
  const range = rangeBetween(battle.board.grid, unit.tile, target.tile);
  const its = `${unit.id}'s ${weapon.id}`;
  const away = `${target.id} is ${counted(range, 'square')} away`;
  const armour = profileOf(battle, target);
  switch (faultOf(battle, unit, slot, target, range)) {
    case 'lost':
      return refuse('DT-9', `${its} was lost with the figure that carried it.`);
    case 'harmless':
      return refuse('DT-7', `${its} cannot harm ${target.id}, whose armour is ${armour.class} ${armour.armour}.`);
    case 'empty':
      if (weapon.reload) return refuse('DT-18', `${its} is empty, and takes an action to reload.`);
      return refuse('DT-19', `${unit.id} has no shots left for its ${weapon.id}.`);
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
function checkExtras(battle: Battle, unit: Unit, { shots, pick }: Aim, volleys: readonly Volley[]): Refusal | null {
  const limited = volleys.filter(({ weapon }) => weapon.shots !== null);
  if (shots === 0) return refuse('DT-19', 'An attack spends at least one shot.');
  if (shots !== undefined && shots > 1 && limited.length === 0) {
    return refuse('DT-19', 'Only a limited weapon can spend several shots in one attack.');
  }
  for (const { weapon, shots: spent } of limited) {
    const left = must(unit.ammunition[slotOf(battle, unit, weapon.id)]);
    if (spent > left) return refuse('DT-19', `${unit.id} has only ${counted(left, 'shot')} left for its ${weapon.id}.`);
  }
  if (pick === undefined) return null;
  const sniping = volleys.find(({ weapon }) => weapon.sniper);
  if (!sniping) return refuse('DT-22', 'Only a sniper picks the casualty.');
  const figures = new Set(livingFigures(battle, sniping.target));
  return figures.has(pick)
    ? null
    : refuse('DT-22', unknownWord(`figure of ${sniping.target.id}'s called`, pick, figures));
}
