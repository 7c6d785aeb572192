import { isRefusal, must, refuse, unknownWord, type Refusal, type Seat } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import type { AttackCommand, DustCommand, UnitCommand } from './commands.ts';
import { declareStrike } from './rules/artillery.ts';
import { attack } from './rules/attack.ts';
import { checkProtect } from './rules/casualties.ts';
import { checkOpen } from './rules/doors.ts';
import { checkMove } from './rules/movement.ts';
import { checkReload } from './rules/reloading.ts';
import { checkSkill } from './rules/skills.ts';
import { declare, unknownUnit, type Volley } from './rules/targeting.ts';
import { actionsOf, findUnit, hasAttacked } from './rules/units.ts';
import { ACTIONS, type Battle, type Unit } from './state.ts';

export function check(battle: Battle, seat: Seat, command: DustCommand): Refusal | null {
  if (battle.result) return refuse('DT-23', 'The game is over.');
  if (!battle.sides.some(({ id }) => id === seat)) return refuse('DT-2', 'Only the two sides give commands.');
  if (command.type === 'resign') {
    return (command.side ?? seat) === seat ? null : refuse('DT-26', 'A side can resign only for itself.');
  }
  if (command.type === 'first') return checkFirst(battle, seat, command.side);
  if (command.type === 'pass-all') return checkTurn(battle, seat);

  const unit = findUnit(battle, command.unit);
  if (!unit) return unknownUnit(battle, command.unit);
  if (unit.side !== seat) return refuse('DT-2', `${unit.id} belongs to ${sideName(battle, unit.side)}.`);
  if (unit.health === 0) return refuse('DT-9', `${unit.id} has been destroyed.`);
  if (command.type === 'protect') return checkTurn(battle, seat) ?? checkProtect(battle, unit, command.figure);
  return checkActor(battle, unit) ?? checkAction(battle, unit, command);
}

function checkFirst(battle: Battle, seat: Seat, side: string): Refusal | null {
  const sides = battle.sides.map(({ id }) => id);
  if (!sides.includes(side)) return refuse('DT-2', unknownWord('side', side, sides));
  if (!battle.choosing) return refuse('DT-2', 'It has already been settled who starts this round.');
  return seat === battle.toAct ? null : checkTurn(battle, seat);
}

function checkTurn(battle: Battle, side: Seat): Refusal | null {
  if (!battle.choosing && side === battle.toAct) return null;
  const name = sideName(battle, battle.toAct);
  if (!battle.choosing) return refuse('DT-2', `It is the turn of ${name}.`);
  return refuse('DT-2', `${name} won the initiative, and must say who starts, as in "first ${battle.toAct}".`);
}

/** Whether a living unit of the side to act may act now. */
export function mayAct({ active, ordered }: Battle, unit: Unit): boolean {
  return unit.id === active || unit.id === ordered || (active === null && ordered === null && !unit.activated);
}

export function checkActor(battle: Battle, unit: Unit): Refusal | null {
  const { active, ordered } = battle;
  if (unit.activated && !mayAct(battle, unit)) return refuse('DT-2', `${unit.id} has already activated this round.`);
  const waiting = checkTurn(battle, unit.side);
  if (waiting || mayAct(battle, unit)) return waiting;
  if (active !== null) return refuse('DT-3', `${active} has an action left. Use it, or say "${active} done".`);
  return refuse('DT-29', `${must(ordered)} activates next, on its officer's order.`);
}

function checkAction(battle: Battle, unit: Unit, command: UnitCommand): Refusal | null {
  switch (command.type) {
    case 'move':
      return checkMove(battle, unit, command.to);
    case 'shoot':
    case 'sustain':
    case 'strike': {
      const volleys = checkTiming(battle, unit, command) ?? volleysOf(battle, unit, command);
      return isRefusal(volleys) ? volleys : null;
    }
    case 'reload':
      return checkReload(battle, unit, command.weapon);
    case 'skill':
      return checkSkill(battle, unit, command.skill, command.target);
    case 'open':
      return checkOpen(battle, unit, command.door);
    default:
      return null;
  }
}

function checkTiming(battle: Battle, unit: Unit, { type }: AttackCommand): Refusal | null {
  if (type !== 'strike' && hasAttacked(battle, unit)) {
    return refuse('DT-3', `${unit.id} attacks once in an activation. To spend both actions on it, use "sustain".`);
  }
  if (type === 'sustain' && actionsOf(battle, unit) < ACTIONS) {
    return refuse('DT-4', `A sustained attack takes both actions, and ${unit.id} has one left.`);
  }
  return null;
}

export function volleysOf(battle: Battle, unit: Unit, command: AttackCommand): Volley[] | Refusal {
  if (command.type === 'strike') return declareStrike(battle, unit, command.gun, command.aims);
  return declare(battle, unit, command.aims);
}
