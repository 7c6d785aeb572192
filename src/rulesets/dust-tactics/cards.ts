import { lookUp, type TypeCard } from '../../kernel/index.ts';
import { BUNDLED_TYPES, BUNDLED_WEAPONS, type TypeFile } from './data.ts';
import { readProfile, writeEntry } from './profile.ts';
import type { Profile, Weapon } from './state.ts';

/** The bundled types, as a force builder shows them. */
export const unitTypes: TypeCard[] = Object.entries(BUNDLED_TYPES).map(([id, type]) => {
  const profile = readProfile(id);
  const { name, points, symbol } = profile;
  const figures = [...unitLines(profile, type), ...profile.weapons.flatMap((weapon) => weaponLines(weapon, profile))];
  return { id, name, faction: type.faction ?? '', points, symbol, figures };
});

function unitLines(profile: Profile, { basis = {} }: TypeFile): TypeCard['figures'] {
  const line = (label: string, value: string | number, field: string) => ({
    label,
    value: String(value),
    house: !(field in basis),
  });
  const skills = Object.keys(profile.skills).join(', ');
  return [
    line('Points', profile.points, 'points'),
    line('Armour', `${profile.class} ${profile.armour}`, 'armour'),
    profile.squad ? line('Figures', profile.health, 'figures') : line('Health', profile.health, 'health'),
    line('Move', profile.move, 'move'),
    ...(profile.fast ? [line('Fast', 'one more square in one move', 'fast')] : []),
    ...(skills ? [line('Skills', skills, 'skills')] : []),
  ];
}

function weaponLines(weapon: Weapon, { squad }: Profile): TypeCard['figures'] {
  const basis = lookUp(BUNDLED_WEAPONS, weapon.id)?.basis ?? {};
  const traits = [
    `range ${weapon.range}`,
    ...(weapon.reload ? ['Reload'] : []),
    ...(weapon.shots === null ? [] : [`${weapon.shots} shots`]),
    ...(weapon.ignoresCover || weapon.sniper ? ['ignores cover'] : []),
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
