import { between, distance } from '../../../geometry/index.ts';
import { must, type Option } from '../../../kernel/index.ts';
import { keepOf } from '../rules/casualties.ts';
import { FEAT_CARDS } from '../rules/feats.ts';
import { isFriend, livingFigures, membersOf, placeOf, profileOf, weaponsOf } from '../rules/units.ts';
import { COMMAND_SKILLS, FEATS, OFF_BOARD, type Battle, type Skill, type Unit } from '../state.ts';
import { attacks, strikes, unitOptions, type Offer } from './attack-offers.ts';

const SKILL_LABELS = { officer: 'Order a unit to go again', mechanic: 'Repair a vehicle', medic: 'Treat a squad' };

/** Everything but moving that a unit and its hero can ever do, where they are. */
export function offersFor(battle: Battle, unit: Unit): Offer[] {
  const { id } = unit;
  const label =
    unit.tile === OFF_BOARD ? 'Wait off the board' : battle.active === id ? 'End the activation' : 'Do nothing';
  const done: Offer = {
    kind: 'done',
    label,
    rule: 'DT-3',
    line: `${id} done`,
    blanks: [],
    command: () => ({ type: 'done', unit: id }),
  };
  if (unit.tile === OFF_BOARD) return [done];
  return [
    ...attacks(battle, unit, 'shoot'),
    ...attacks(battle, unit, 'sustain'),
    ...strikes(battle, unit),
    ...reloads(battle, unit),
    ...skills(battle, unit),
    ...(battle.board.doors.length > 0 ? [opening(battle, unit)] : []),
    ...((battle.active ?? id) === id ? [...protecting(battle, unit), ...keeping(battle, unit)] : []),
    done,
  ];
}

function reloads(battle: Battle, unit: Unit): Offer[] {
  const names = new Map(
    weaponsOf(battle, unit).flatMap(({ id, name, reload }) => (reload ? [[id, name] as const] : [])),
  );
  return [...names].map(([weapon, name]) => ({
    kind: 'reload',
    label: `Reload ${name}`,
    rule: 'DT-18',
    line: `${unit.id} reload ${weapon}`,
    blanks: [],
    command: () => ({ type: 'reload', unit: unit.id, weapon }),
  }));
}

function skills(battle: Battle, unit: Unit): Offer[] {
  const { id } = unit;
  const isOnCard = (skill: Skill) => membersOf(battle, unit).some((member) => profileOf(battle, member).skills[skill]);
  return [
    ...COMMAND_SKILLS.filter(isOnCard).map((skill): Offer => ({
      kind: skill,
      label: SKILL_LABELS[skill],
      rule: 'DT-21',
      line: `${id} skill ${skill} {target}`,
      blanks: [{ name: 'target', label: 'Unit', options: unitOptions(battle, unit, isFriend) }],
      command: ({ target }) => (target ? { type: 'skill', unit: id, skill, target } : null),
    })),
    ...FEATS.filter(isOnCard).map((skill): Offer => ({
      kind: skill,
      label: `${FEAT_CARDS[skill].name}: ${FEAT_CARDS[skill].effect}, once a game`,
      rule: 'DT-42',
      line: `${id} skill ${skill}`,
      blanks: [],
      command: () => ({ type: 'feat', unit: id, skill }),
    })),
  ];
}

function protecting(battle: Battle, unit: Unit): Offer[] {
  const figures = [...new Set(livingFigures(battle, unit))];
  if (figures.length < 2) return [];
  return [
    {
      kind: 'protect',
      timing: 'free',
      label: 'Choose who is lost last',
      rule: 'DT-30',
      line: `${unit.id} protect {figure}`,
      blanks: [{ name: 'figure', label: 'Figure', options: figures.map((value) => ({ value, label: value })) }],
      command: ({ figure }) => (figure ? { type: 'protect', unit: unit.id, figure } : null),
    },
  ];
}

function keeping(battle: Battle, unit: Unit): Offer[] {
  const [, hero] = membersOf(battle, unit);
  if (!hero) return [];
  const full = profileOf(battle, hero).health;
  const labelOf = (health: number) =>
    health === 0 ? `${hero.id}, to the death` : health === full ? 'The squad' : `${hero.id}, down to ${health} health`;
  const others = Array.from({ length: full + 1 }, (_, health) => health).filter((health) => health !== keepOf(hero));
  const options = [keepOf(hero), ...others].map((health) => ({ value: String(health), label: labelOf(health) }));
  return [
    {
      kind: 'keep',
      timing: 'free',
      label: 'Choose who takes damage first',
      rule: 'DT-38',
      line: `${hero.id} keep {health}`,
      blanks: [{ name: 'health', label: 'Taken by', options }],
      command: ({ health }) => (health ? { type: 'keep', unit: hero.id, health: Number(health) } : null),
    },
  ];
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
