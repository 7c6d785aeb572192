import { must, refuse, type Refusal } from '../../../kernel/index.ts';
import type { DustTable } from '../events.ts';
import { OFF_BOARD, type Battle, type CommandSkill, type Unit } from '../state.ts';
import { FACES, isHit } from './dice.ts';
import { areAdjacent } from './sight.ts';
import { notArrived, unknownUnit } from './targeting.ts';
import { findUnit, hasSkill, isFriend, membersOf, profileOf, unitOf } from './units.ts';

/** The limit of one skill a round is only for those with a command squad's skills. */
function isCommanding(battle: Battle, unit: Unit): boolean {
  const { officer, mechanic, medic } = profileOf(battle, unit).skills;
  return (officer ?? mechanic ?? medic) !== undefined;
}

/** A hero uses its own skill in its squad's activation. */
function isSkilled(battle: Battle, unit: Unit, skill: CommandSkill | 'artillery-strike'): boolean {
  return hasSkill(battle, unit.hero === undefined ? unit : unitOf(battle, unit.hero), skill);
}

export function canUseSkill(battle: Battle, unit: Unit, skill: CommandSkill | 'artillery-strike'): boolean {
  if (!isSkilled(battle, unit, skill)) return false;
  return !(unit.usedSkill && membersOf(battle, unit).some((member) => isCommanding(battle, member)));
}

export function checkSkilled(battle: Battle, unit: Unit, skill: CommandSkill | 'artillery-strike'): Refusal | null {
  if (canUseSkill(battle, unit, skill)) return null;
  if (isSkilled(battle, unit, skill)) return refuse('DT-21', `${unit.id} has already tried a skill this round.`);
  const { skills, figures } = profileOf(battle, unit);
  const [holder] = skills[skill] ?? [];
  const lost = holder === undefined ? null : `${unit.id} has lost its ${must(figures[holder])}`;
  if (skill !== 'artillery-strike') return refuse('DT-21', `${lost ?? `${unit.id} has no ${skill}`}.`);
  return refuse('DT-13', lost ? `${lost}, and cannot call a strike.` : `${unit.id} does not have Artillery Strike.`);
}

/** Whether a skill would do anything for a unit, wherever it stands. */
function isNeeded(battle: Battle, skill: CommandSkill, target: Unit): boolean {
  if (skill === 'officer') return target.activated;
  const profile = profileOf(battle, target);
  return target.health < profile.health && (skill === 'medic' ? profile.squad : profile.class === 'vehicle');
}

export function canHelp(battle: Battle, unit: Unit, skill: CommandSkill, target: Unit): boolean {
  return isFriend(unit, target) && isNeeded(battle, skill, target) && areAdjacent(battle, unit, target);
}

export function checkSkill(battle: Battle, unit: Unit, skill: CommandSkill, id: string): Refusal | null {
  const unskilled = checkSkilled(battle, unit, skill);
  if (unskilled) return unskilled;
  const target = findUnit(battle, id);
  if (!target) return unknownUnit(battle, id);
  if (canHelp(battle, unit, skill, target)) return null;
  if (target.squad !== undefined) return refuse('DT-37', `${id} is with ${target.squad}, so name the squad.`);
  if (target.tile === OFF_BOARD) return notArrived(target);
  if (!isFriend(unit, target)) return refuse('DT-21', `The ${skill} helps another living unit of its own side.`);
  if (!areAdjacent(battle, unit, target)) return refuse('DT-21', `${id} is not adjacent to ${unit.id}.`);
  if (skill === 'officer') return refuse('DT-21', `${id} has not activated this round, so it cannot activate again.`);
  const patient = skill === 'medic' ? 'squad that has lost a figure' : 'damaged vehicle';
  return refuse('DT-21', `The ${skill} needs a ${patient}, and ${id} is not one.`);
}

export function useSkill(table: DustTable, unit: Unit, skill: CommandSkill, target: Unit): void {
  const { numbers } = table.state;
  if (skill === 'officer') {
    const die = table.dice.roll(FACES, unit.id);
    table.emit({ type: 'ordered', unit: unit.id, target: target.id, die, obeyed: isHit(numbers, die) });
    return;
  }
  const missing = profileOf(table.state, target).health - target.health;
  const health = Math.min(missing, skill === 'medic' ? numbers.medicFigures : numbers.mechanicHealth);
  table.emit({ type: 'restored', unit: unit.id, target: target.id, skill, health });
}
