import { lookUp, validate, type TypeCard } from '../../../kernel/index.ts';
import { capitalised } from '../../../kernel/phrases.ts';
import { BUNDLED_TYPES, BUNDLED_WEAPONS, type TypeFile } from '../data.ts';
import { FEAT_CARDS } from '../rules/feats.ts';
import { bundledWeapon, readProfile, writeEntry } from '../rules/profile.ts';
import { fileSchema } from '../scenario.ts';
import type { Battle, Profile, Weapon } from '../state.ts';

type Lines = TypeCard['figures'];

export const unitTypes: TypeCard[] = Object.keys(BUNDLED_TYPES).map((id) => typeCard(id, readProfile(id)));

export function typesOnOffer(file: unknown): TypeCard[] {
  const { types = {} } = validate(fileSchema, file);
  return Object.keys({ ...BUNDLED_TYPES, ...types }).map((id) => {
    const changes = lookUp(types, id);
    return typeCard(id, readProfile(id, changes), changes?.faction);
  });
}

/** A battle keeps only the types that are fielded, and not the factions that a scenario gave them. */
export function typesInPlay({ types }: Battle): TypeCard[] {
  return Object.entries(types).map(([id, profile]) => typeCard(id, profile));
}

function typeCard(id: string, profile: Profile, faction?: string): TypeCard {
  const bundled = lookUp(BUNDLED_TYPES, id);
  const { name, points, symbol, squad } = profile;
  const figures = [
    ...houseIfChanged(unitLines(profile, bundled), bundled ? unitLines(readProfile(id), bundled) : []),
    ...profile.weapons.flatMap((weapon) => {
      const usual = bundledWeapon(weapon.id);
      const namesake = usual && { ...usual, name: weapon.name, carriers: weapon.carriers };
      return houseIfChanged(weaponLines(weapon, squad), namesake ? weaponLines(namesake, squad) : []);
    }),
  ];
  return { id, name, faction: faction ?? bundled?.faction ?? '', points, symbol, figures };
}

/** A line that a scenario has changed no longer comes from where the bundled one did. */
function houseIfChanged(lines: Lines, bundled: Lines): Lines {
  return lines.map((line) =>
    bundled.some(({ label, value }) => label === line.label && value === line.value) ? line : { ...line, house: true },
  );
}

function skillName(skill: string): string {
  return lookUp(FEAT_CARDS, skill)?.name ?? skill.split('-').map(capitalised).join(' ');
}

function unitLines(profile: Profile, bundled: TypeFile | undefined): Lines {
  const basis = bundled?.basis ?? {};
  const line = (label: string, value: string | number, field: string) => ({
    label,
    value: String(value),
    house: !(field in basis),
  });
  const skills = Object.keys(profile.skills).map(skillName).join(', ');
  return [
    line('Points', profile.points, 'points'),
    line('Armour', `${profile.class} ${profile.armour}`, 'armour'),
    profile.squad ? line('Figures', profile.health, 'figures') : line('Health', profile.health, 'health'),
    line('Move', profile.move, 'move'),
    ...(profile.fast ? [line('Fast', 'one more square in one move', 'fast')] : []),
    ...(skills ? [line('Skills', skills, 'skills')] : []),
  ];
}

function weaponLines(weapon: Weapon, squad: boolean): Lines {
  const basis = lookUp(BUNDLED_WEAPONS, weapon.id)?.basis ?? {};
  const traits = [
    `range ${weapon.range}`,
    ...(weapon.reload ? ['Reload'] : []),
    ...(weapon.shots === null ? [] : [`${weapon.shots} shots`]),
    ...(weapon.ignoresCover || weapon.sniper || weapon.phaser ? ['ignores cover'] : []),
    ...(weapon.burst ? ['Burst'] : []),
    ...(weapon.phaser ? ['phaser'] : []),
    ...(weapon.flame && weapon.range !== 1 ? ['hits all in between'] : []),
  ];
  const tables = (['infantry', 'vehicle'] as const).filter((kind) => weapon[kind].some(Boolean));
  return [
    {
      label: squad ? `${weapon.name} × ${weapon.carriers.length}` : weapon.name,
      value: traits.join(', '),
      house: !('range' in basis),
    },
    ...tables.map((kind) => ({
      label: `${weapon.name} against ${kind} 1 to ${weapon[kind].length}`,
      value: weapon[kind].map(writeEntry).join(' '),
      house: !(kind in basis),
    })),
  ];
}
