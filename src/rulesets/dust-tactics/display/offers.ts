import { between, distance } from '../../../geometry/index.ts';
import { must, type Option } from '../../../kernel/index.ts';
import type { Offer as SharedOffer, Values } from '../../../skirmish/index.ts';
import type { Aim, DustCommand } from '../commands.ts';
import { isGun } from '../rules/artillery.ts';
import { rangeBetween } from '../rules/terrain.ts';
import { isEnemy, isFriend, livingFigures, placeOf, profileOf } from '../rules/units.ts';
import { COMMAND_SKILLS, type Battle, type Unit, type Weapon } from '../state.ts';

type Offer = SharedOffer<DustCommand>;

const EVERY_WEAPON = { value: 'all', label: 'Every weapon that can fire' };
const SKILL_LABELS = { officer: 'Order a unit to go again', mechanic: 'Repair a vehicle', medic: 'Treat a squad' };

/** Everything but moving that a unit of this type can ever do. */
export function offersFor(battle: Battle, unit: Unit): Offer[] {
  const { id } = unit;
  const { weapons, skills, squad } = profileOf(battle, unit);
  const offers = [...attacks(battle, unit, 'shoot'), ...attacks(battle, unit, 'sustain'), ...strikes(battle, unit)];
  for (const { id: weapon, name } of weapons.filter(({ reload }) => reload)) {
    const heading = { kind: 'reload', label: `Reload ${name}`, rule: 'DT-18', line: `${id} reload ${weapon}` };
    offers.push({ ...heading, blanks: [], command: () => ({ type: 'reload', unit: id, weapon }) });
  }
  for (const skill of COMMAND_SKILLS.filter((name) => skills[name])) {
    offers.push({
      kind: skill,
      label: SKILL_LABELS[skill],
      rule: 'DT-21',
      line: `${id} skill ${skill} {target}`,
      blanks: [{ name: 'target', label: 'Unit', options: unitOptions(battle, unit, isFriend) }],
      command: ({ target }) => (target ? { type: 'skill', unit: id, skill, target } : null),
    });
  }
  if (battle.board.doors.length > 0) offers.push(opening(battle, unit));
  const figures = [...new Set(livingFigures(battle, unit))];
  if (squad && figures.length > 1 && (battle.active ?? id) === id) {
    offers.push({
      kind: 'protect',
      timing: 'free',
      label: 'Choose who is lost last',
      rule: 'DT-30',
      line: `${id} protect {figure}`,
      blanks: [{ name: 'figure', label: 'Figure', options: figures.map((value) => ({ value, label: value })) }],
      command: ({ figure }) => (figure ? { type: 'protect', unit: id, figure } : null),
    });
  }
  const done = { kind: 'done', label: battle.active === id ? 'End the activation' : 'Do nothing', rule: 'DT-3' };
  return [...offers, { ...done, line: `${id} done`, blanks: [], command: () => ({ type: 'done', unit: id }) }];
}

/** Nearest first, so that when none will do, the reason given is the nearest one's. */
function unitOptions(battle: Battle, unit: Unit, related: (unit: Unit, other: Unit) => boolean): Option[] {
  const range = (other: Unit) => rangeBetween(battle.board.grid, unit.tile, other.tile);
  const others = battle.units.filter((other) => related(unit, other)).sort((a, b) => range(a) - range(b));
  return others.map((other) => ({
    value: other.id,
    label: `${other.id} (${profileOf(battle, other).name}), range ${range(other)}`,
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
function aimOf(target: string, option = EVERY_WEAPON.value): Aim {
  const [weapon, shots = 1] = option.split(/ x(?=\d+$)/);
  return option === EVERY_WEAPON.value ? { target } : { target, weapon, shots: Number(shots) };
}

function attacks(battle: Battle, unit: Unit, type: 'shoot' | 'sustain'): Offer[] {
  const { weapons } = profileOf(battle, unit);
  const [label, rule] = type === 'shoot' ? ['Shoot', 'DT-7'] : ['Sustained attack', 'DT-4'];
  const line = `${unit.id} ${type} {target} with`;
  const enemies = unitOptions(battle, unit, isEnemy);
  const targets = { name: 'target', label: 'Target', options: enemies };
  const each = { name: 'weapon', label: 'Weapon', options: weaponOptions(weapons) };
  const command = ({ target, weapon, other }: Values): DustCommand | null =>
    target ? { type, unit: unit.id, aims: [aimOf(target, weapon), ...(weapon && other ? [aimOf(other)] : [])] } : null;

  const any = { ...each, options: [EVERY_WEAPON, ...each.options] };
  const offers: Offer[] = [{ kind: type, label, rule, line: `${line} {weapon}`, blanks: [targets, any], command }];
  // Fire cannot be split over a lone enemy, but this is still the way to spend more shots beside the other weapons.
  const lone = enemies.length < 2;
  const hasShots = weapons.some(({ shots }) => shots !== null && shots > 1);
  if (weapons.filter(({ range }) => range !== 'C').length > 1 && (!lone || hasShots)) {
    offers.push({
      kind: `${type}-split`,
      label: `${label}, ${lone ? 'choosing how many shots' : 'splitting fire'}`,
      rule: 'DT-7',
      line: `${line} {weapon}, {other}`,
      blanks: [targets, each, { name: 'other', label: 'Target of the other weapons', options: enemies }],
      command,
    });
  }
  const weapon = weapons.find(({ sniper }) => sniper)?.id;
  if (weapon === undefined) return offers;
  const figures = new Set(battle.units.flatMap((other) => (isEnemy(unit, other) ? livingFigures(battle, other) : [])));
  const picks = { name: 'pick', label: 'Figure', options: [...figures].map((value) => ({ value, label: value })) };
  return offers.concat({
    kind: `${type}-pick`,
    label: `${label}, picking the casualty`,
    rule: 'DT-22',
    line: `${line} ${weapon} pick {pick}`,
    blanks: [targets, picks],
    command: ({ target, pick }) => (target ? { type, unit: unit.id, aims: [{ target, weapon, pick }] } : null),
  });
}

function strikes(battle: Battle, unit: Unit): Offer[] {
  const isFriendlyGun = (observer: Unit, other: Unit) => isFriend(observer, other) && isGun(battle, other);
  const guns = battle.units.filter((other) => isFriendlyGun(unit, other));
  if (!profileOf(battle, unit).skills['artillery-strike']) return [];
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

function opening(battle: Battle, unit: Unit): Offer {
  const options = battle.board.doors.map(({ id, from, to }) => ({
    value: id,
    label: `Door ${id}`,
    at: between(from, to, 0.5),
  }));
  const away = ({ at }: Option) => distance(must(at), placeOf(battle, unit));
  return {
    kind: 'open',
    label: 'Open a door',
    rule: 'DT-27',
    line: `${unit.id} open {door}`,
    blanks: [{ name: 'door', label: 'Door', options: options.sort((a, b) => away(a) - away(b)) }],
    command: ({ door }) => (door ? { type: 'open', unit: unit.id, door } : null),
  };
}
