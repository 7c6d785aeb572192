import { refuse, type Refusal } from '../../../kernel/index.ts';
import type { Battle, Unit, Weapon } from '../state.ts';
import { unknownWeapon } from './targeting.ts';
import { profileOf, slotOf, survivors } from './units.ts';

/** The weapon that an action would reload: the one named, or the first that is empty. */
export function emptyWeapon(battle: Battle, unit: Unit, named?: string): Weapon | undefined {
  if (!unit.ammunition.includes(0)) return undefined;
  return profileOf(battle, unit).weapons.find(
    ({ id, reload, carriers }, slot) =>
      reload && unit.ammunition[slot] === 0 && (named ?? id) === id && survivors(unit, carriers) > 0,
  );
}

export function checkReload(battle: Battle, unit: Unit, named: string | undefined): Refusal | null {
  if (emptyWeapon(battle, unit, named)) return null;
  if (named !== undefined && slotOf(battle, unit, named) < 0) return unknownWeapon(battle, unit, named);
  const limited = profileOf(battle, unit).weapons.find(
    ({ id, shots }, slot) => shots !== null && (named === undefined ? unit.ammunition[slot] !== shots : id === named),
  );
  if (limited)
    return refuse('DT-19', `${unit.id} cannot reload its ${limited.id}: a limited weapon has no more shots.`);
  return refuse('DT-18', `${unit.id} has ${named === undefined ? 'nothing' : `no empty ${named}`} to reload.`);
}
