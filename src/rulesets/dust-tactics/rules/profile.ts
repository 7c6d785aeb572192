import { InputError, lookUp, requireWord, unknownWord, validate, type DataPath } from '../../../kernel/index.ts';
import {
  BUNDLED_TYPES,
  BUNDLED_WEAPONS,
  ENTRY,
  HEAVIEST_ARMOUR,
  typeSchema,
  weaponSchema,
  type TypeFile,
  type WeaponFile,
} from '../data.ts';
import { SKILLS, type WeaponEntry, type Profile, type Weapon } from '../state.ts';

/** A bundled type with a scenario's changes laid over it, weapon by weapon and skill by skill, or a new type. */
export function readProfile(id: string, changes: Partial<TypeFile> = {}): Profile {
  const path = ['types', id];
  const bundled = lookUp(BUNDLED_TYPES, id);
  const type = validate(typeSchema, { ...bundled, ...changes }, path);
  if (type.armour > HEAVIEST_ARMOUR[type.class]) {
    throw new InputError(`Infantry armour runs from 1 to ${HEAVIEST_ARMOUR.infantry} (DT-7).`, [...path, 'armour']);
  }
  const figures = readFigures(id, type, path);
  const squad = type.figures !== undefined;
  const skills = { ...bundled?.skills, ...changes.skills };
  const weapons = Object.entries({ ...bundled?.weapons, ...changes.weapons }).flatMap(([weapon, fields]) => {
    const own = { ...lookUp(bundled?.weapons ?? {}, weapon), ...fields };
    return fields ? readWeapon(weapon, own, figures, [...path, 'weapons', weapon]) : [];
  });
  return {
    name: type.name ?? id,
    symbol: type.symbol ?? (type.class === 'vehicle' ? 'mech' : 'infantry'),
    points: type.points ?? 0,
    class: type.class,
    squad,
    armour: type.armour,
    health: type.health ?? figures.length,
    move: type.move ?? 1,
    fast: type.fast ?? false,
    figures,
    weapons,
    skills: Object.fromEntries(
      SKILLS.flatMap((skill) => {
        const who = skills[skill] ?? false;
        if (who === false) return [];
        return [[skill, figuresCalled(who === true ? figures : [who], figures, [...path, 'skills', skill])]];
      }),
    ),
  };
}

function readFigures(id: string, { class: kind, figures, health }: TypeFile, path: DataPath): string[] {
  if (figures === undefined) {
    if (health === undefined) throw new InputError('A type needs "figures", or for a vehicle or hero, "health".', path);
    return [id];
  }
  if (kind === 'vehicle') throw new InputError('A vehicle has "health", not figures.', [...path, 'figures']);
  if (health !== undefined) throw new InputError('A squad has "figures", not health.', [...path, 'health']);
  return typeof figures === 'number' ? Array<string>(figures).fill('soldier') : figures;
}

function figuresCalled(names: readonly string[], figures: readonly string[], path: DataPath): number[] {
  const wanted = names.map((name) => requireWord('figure', name, [...new Set(figures)], path));
  return figures.flatMap((figure, index) => (wanted.includes(figure) ? index : []));
}

function readWeapon(id: string, own: Partial<WeaponFile>, figures: readonly string[], path: DataPath): Weapon {
  const bundled = lookUp(BUNDLED_WEAPONS, id);
  if (!bundled && own.range === undefined) {
    const unknown = unknownWord('bundled weapon', id, Object.keys(BUNDLED_WEAPONS));
    throw new InputError(`${unknown} A new weapon needs a range.`, path);
  }
  const weapon = validate(weaponSchema, { ...bundled, ...own }, path);
  const { name = id, range, reload = false, shots = null, ignoresCover = false, sniper = false } = weapon;
  if (reload && shots !== null) throw new InputError('A limited weapon cannot be reloaded (DT-19).', path);
  return {
    id,
    name,
    range,
    infantry: readEntries(weapon.infantry, HEAVIEST_ARMOUR.infantry),
    vehicle: readEntries(weapon.vehicle, HEAVIEST_ARMOUR.vehicle),
    reload,
    shots,
    ignoresCover,
    sniper,
    burst: weapon.burst ?? false,
    flame: weapon.flame ?? false,
    phaser: weapon.phaser ?? false,
    carriers: figuresCalled(weapon.carriers ?? figures, figures, [...path, 'carriers']),
  };
}

/** A bundled weapon as no type has changed it, and with nobody to carry it. */
export function bundledWeapon(id: string): Weapon | undefined {
  return lookUp(BUNDLED_WEAPONS, id) && readWeapon(id, { carriers: undefined }, [], ['weapons', id]);
}

function readEntries(written: readonly string[] = [], length: number): (WeaponEntry | null)[] {
  return Array.from({ length }, (_, index) => {
    const [, dice, damage] = ENTRY.exec(written[index] ?? written.at(-1) ?? '') ?? [];
    if (dice === undefined) return null;
    return { dice: dice === 'each' ? dice : Number(dice), damage: damage === 'kill' ? damage : Number(damage) };
  });
}

export const writeEntry = (entry: WeaponEntry | null): string => (entry ? `${entry.dice}/${entry.damage}` : '-');
