import { isRefusal, type Option } from '../../../kernel/index.ts';
import type { Offer as SharedOffer, Values } from '../../../skirmish/index.ts';
import type { WeaponAim, DustCommand } from '../commands.ts';
import { isGun } from '../rules/artillery.ts';
import { declare } from '../rules/targeting.ts';
import { rangeBetween } from '../rules/terrain.ts';
import { isEnemy, isFriend, livingFigures, membersOf, placeOf, profileOf, weaponsOf } from '../rules/units.ts';
import type { Battle, Unit, Weapon } from '../state.ts';

export type Offer = SharedOffer<DustCommand>;

const EVERY_WEAPON = { value: 'all', label: 'Every weapon that can fire' };

/** Nearest first, so that when none will do, the reason given is the nearest one's. */
export function unitOptions(battle: Battle, unit: Unit, related: (unit: Unit, other: Unit) => boolean): Option[] {
  const range = (other: Unit) => rangeBetween(battle.board.grid, unit.tile, other.tile);
  const others = battle.units.filter((other) => related(unit, other)).sort((a, b) => range(a) - range(b));
  return others.map((other) => ({
    value: other.id,
    label: `${other.id} (${profileOf(battle, other).name}${other.hero === undefined ? '' : `, with ${other.hero}`}), range ${range(other)}`,
    token: other.id,
    at: placeOf(battle, other),
  }));
}

function weaponOptions(weapons: readonly Weapon[]): Option[] {
  const options = weapons.flatMap(({ id, name, shots }) =>
    Array.from({ length: shots ?? 1 }, (_, index) =>
      index === 0 ? { value: id, label: name } : { value: `${id} x${index + 1}`, label: `${name}, ${index + 1} shots` },
    ),
  );
  return [...new Map(options.map((option) => [option.value, option])).values()];
}

/** The aim that a target and one of `weaponOptions` make. */
function aimOf(target: string, option = EVERY_WEAPON.value): WeaponAim {
  const [weapon, shots = 1] = option.split(/ x(?=\d+$)/);
  return option === EVERY_WEAPON.value ? { target } : { target, weapon, shots: Number(shots) };
}

/** Whether some weapon could fire at one enemy while the rest fire at another. */
function canSplit(battle: Battle, unit: Unit, enemies: readonly Option[]): boolean {
  const isLegal = (...aims: WeaponAim[]) => !isRefusal(declare(battle, unit, aims));
  const targets = enemies.map(({ value }) => value).filter((target) => isLegal({ target }));
  return weaponsOf(battle, unit).some(({ id: weapon }) =>
    targets.some((target) =>
      targets.some((other) => other !== target && isLegal({ target, weapon }, { target: other })),
    ),
  );
}

export function attacks(battle: Battle, unit: Unit, type: 'shoot' | 'sustain'): Offer[] {
  const weapons = weaponsOf(battle, unit);
  const [label, rule] = type === 'shoot' ? ['Shoot', 'DT-7'] : ['Sustained attack', 'DT-4'];
  const line = `${unit.id} ${type} {target} with`;
  const enemies = unitOptions(battle, unit, isEnemy);
  const targets = { name: 'target', label: 'Target', options: enemies };
  const each = { name: 'weapon', label: 'Weapon', options: weaponOptions(weapons) };
  const command = ({ target, weapon, other }: Values): DustCommand | null =>
    target ? { type, unit: unit.id, aims: [aimOf(target, weapon), ...(weapon && other ? [aimOf(other)] : [])] } : null;

  const any = { ...each, options: [EVERY_WEAPON, ...each.options] };
  const offers: Offer[] = [{ kind: type, label, rule, line: `${line} {weapon}`, blanks: [targets, any], command }];
  const salvos = each.options.filter(({ value }) => aimOf('', value).shots !== 1);
  if (canSplit(battle, unit, enemies)) {
    offers.push({
      kind: `${type}-split`,
      label: `${label}, splitting fire`,
      rule: 'DT-7',
      line: `${line} {weapon}, {other}`,
      blanks: [targets, each, { name: 'other', label: 'Target of the other weapons', options: enemies }],
      command,
    });
  } else if (salvos.length > 0 && weapons.length > 1) {
    // Splitting is also the way to spend more shots beside the other weapons, so this takes its place.
    offers.push({
      kind: `${type}-salvo`,
      label: `${label}, choosing how many shots`,
      rule: 'DT-19',
      line: `${line} {weapon}, {target}`,
      blanks: [targets, { ...each, options: salvos }],
      command: (values) => command({ ...values, other: values.target }),
    });
  }
  const weapon = weapons.find(({ sniper }) => sniper)?.id;
  if (weapon === undefined) return offers;
  const figures = battle.units
    .filter((other) => isEnemy(unit, other))
    .flatMap((other) => {
      // The one figure of a vehicle or a hero goes by its type's id.
      const { squad, name } = profileOf(battle, other);
      return livingFigures(battle, other).map((figure) => [figure, squad ? figure : name] as const);
    });
  const picks = {
    name: 'pick',
    label: 'Figure',
    options: [...new Map(figures)].map(([value, label]) => ({ value, label })),
  };
  return offers.concat({
    kind: `${type}-pick`,
    label: `${label}, picking the casualty`,
    rule: 'DT-22',
    line: `${line} ${weapon} pick {pick}`,
    blanks: [targets, picks],
    command: ({ target, pick }) => (target ? { type, unit: unit.id, aims: [{ target, weapon, pick }] } : null),
  });
}

export function strikes(battle: Battle, unit: Unit): Offer[] {
  const isFriendlyGun = (observer: Unit, other: Unit) => isFriend(observer, other) && isGun(battle, other);
  const guns = battle.units.filter((other) => isFriendlyGun(unit, other));
  if (!membersOf(battle, unit).some((member) => profileOf(battle, member).skills['artillery-strike'])) return [];
  const artillery = guns.flatMap((gun) => profileOf(battle, gun).weapons.filter(({ range }) => range === 'A'));
  const enemies = unitOptions(battle, unit, isEnemy);
  const strike: Offer = {
    kind: 'strike',
    label: 'Call an artillery strike',
    rule: 'DT-13',
    line: `${unit.id} strike {target} by {gun} with {weapon}`,
    blanks: [
      { name: 'target', label: 'Target', options: enemies },
      { name: 'gun', label: 'Gun', options: unitOptions(battle, unit, isFriendlyGun) },
      { name: 'weapon', label: 'Weapon', options: weaponOptions(artillery) },
    ],
    command({ target, gun, weapon, other }) {
      if (!target || !gun) return null;
      return { type: 'strike', unit: unit.id, gun, aims: [aimOf(target, weapon), ...(other ? [aimOf(other)] : [])] };
    },
  };
  const split: Offer = {
    ...strike,
    kind: 'strike-split',
    label: "Call a strike, and fire the gun's other weapons",
    rule: 'DT-17',
    line: `${strike.line}, {other}`,
    blanks: [...strike.blanks, { name: 'other', label: 'Target that the gun sees', options: enemies }],
  };
  return [strike, split];
}
