import { refuse, type Refusal } from '../../../kernel/index.ts';
import { inSentence } from '../../../kernel/phrases.ts';
import type { Battle, Unit, Weapon } from '../state.ts';
import { unknownWeapon } from './targeting.ts';
import { membersOf, profileOf, survivors, weaponsOf } from './units.ts';

/** The weapon that an action would reload, of a unit's or its hero's: the one named, or the first that is empty. */
export function emptyWeapon(battle: Battle, unit: Unit, named?: string): { owner: Unit; weapon: Weapon } | undefined {
  for (const owner of membersOf(battle, unit)) {
    if (!owner.ammunition.includes(0)) continue;
    const weapon = profileOf(battle, owner).weapons.find(
      ({ id, reload, carriers }, slot) =>
        reload && owner.ammunition[slot] === 0 && (named ?? id) === id && survivors(owner, carriers) > 0,
    );
    if (weapon) return { owner, weapon };
  }
  return undefined;
}

export function checkReload(battle: Battle, unit: Unit, named: string | undefined): Refusal | null {
  if (emptyWeapon(battle, unit, named)) return null;
  if (named !== undefined && !weaponsOf(battle, unit).some(({ id }) => id === named))
    return unknownWeapon(battle, unit, named);
  const limited = profileOf(battle, unit).weapons.find(
    ({ id, shots }, slot) => shots !== null && (named === undefined ? unit.ammunition[slot] !== shots : id === named),
  );
  if (limited)
    return refuse(
      'DT-19',
      `${unit.id} cannot reload its ${inSentence(limited.name)}: a limited weapon has no more shots.`,
    );
  return refuse('DT-18', `${unit.id} has ${named === undefined ? 'nothing' : `no empty ${named}`} to reload.`);
}
