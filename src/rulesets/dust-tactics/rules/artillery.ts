import type { Tile } from '../../../geometry/index.ts';
import { isRefusal, must, refuse, type Refusal } from '../../../kernel/index.ts';
import type { WeaponAim } from '../commands.ts';
import { OFF_BOARD, type Battle, type Unit } from '../state.ts';
import { sees } from './sight.ts';
import { canUseSkill, checkSkilled } from './skills.ts';
import { declare, enemyNamed, explain, faultOf, notArrived, unknownUnit, type Volley } from './targeting.ts';
import { rangeBetween } from './terrain.ts';
import { findUnit, isEnemy, isFriend, profileOf } from './units.ts';

export function isGun(battle: Battle, unit: Unit): boolean {
  for (const { range } of profileOf(battle, unit).weapons) if (range === 'A') return true;
  return false;
}

/** The first artillery weapon of a gun that can fire at a target, or -1. */
function slotFor(battle: Battle, gun: Unit, target: Unit): number {
  const range = rangeBetween(battle.board.grid, gun.tile, target.tile);
  const { weapons } = profileOf(battle, gun);
  return weapons.findIndex((weapon, slot) => weapon.range === 'A' && !faultOf(battle, gun, slot, target, range));
}

/** Every strike that an observer could call from a square. */
export function callsFrom(battle: Battle, observer: Unit, from: Tile): { gun: Unit; target: Unit }[] {
  const calls: { gun: Unit; target: Unit }[] = [];
  if (!canUseSkill(battle, observer, 'artillery-strike')) return calls;
  for (const gun of battle.units) {
    if (gun.activated || !isFriend(observer, gun) || !isGun(battle, gun)) continue;
    for (const target of battle.units) {
      if (!isEnemy(gun, target) || !sees(battle, observer, from, target.tile)) continue;
      if (slotFor(battle, gun, target) >= 0 && !sees(battle, gun, gun.tile, target.tile)) calls.push({ gun, target });
    }
  }
  return calls;
}

/** What a gun fires when an observer calls on the first aim's target. */
export function declareStrike(
  battle: Battle,
  observer: Unit,
  gunId: string,
  aims: readonly WeaponAim[],
): Volley[] | Refusal {
  const unskilled = checkSkilled(battle, observer, 'artillery-strike');
  if (unskilled) return unskilled;
  const call = must(aims[0]);
  const target = enemyNamed(battle, observer, call.target);
  if (isRefusal(target)) return target;
  const gun = findUnit(battle, gunId);
  if (!gun) return unknownUnit(battle, gunId);
  if (gun.side !== observer.side) return refuse('DT-13', `${gun.id} is not on ${observer.id}'s side.`);
  if (gun.health === 0) return refuse('DT-9', `${gun.id} has been destroyed.`);
  if (gun.tile === OFF_BOARD) return notArrived(gun);
  if (gun.squad !== undefined) return refuse('DT-37', `${gun.id} is with ${gun.squad}, and cannot be called alone.`);
  if (!isGun(battle, gun)) return refuse('DT-11', `${gun.id} has no artillery: none of its weapons has range A.`);
  if (!sees(battle, observer, observer.tile, target.tile)) {
    return refuse('DT-14', `${observer.id} cannot see ${target.id}, and an observer must.`);
  }
  if (gun.activated || gun === observer) return refuse('DT-15', `${gun.id} has already activated this round.`);
  const { weapons } = profileOf(battle, gun);
  const named = weapons.find(({ id }) => id === call.weapon);
  if (named && named.range !== 'A') return refuse('DT-11', `${gun.id}'s ${named.id} is not artillery.`);

  if (slotFor(battle, gun, target) < 0) {
    const slot = weapons.findIndex(({ range }) => range === 'A');
    const refusal = explain(battle, gun, slot, target);
    return refusal.rule === 'DT-18' ? refuse('DT-20', `${gun.id} is empty, so it cannot answer a call.`) : refusal;
  }
  if (sees(battle, gun, gun.tile, target.tile)) {
    const direct = `"${gun.id} shoot ${target.id}"`;
    return refuse('DT-16', `${gun.id} can see ${target.id} itself, so it takes a direct shot instead: ${direct}.`);
  }
  return declare(battle, gun, aims, target);
}
