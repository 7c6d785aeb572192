import { isRefusal, must, refuse, type Refusal, type Seat } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import { checkSeat, checkSideCommand, checkSideToAct } from '../../skirmish/index.ts';
import type { AttackCommand, DustCommand, UnitCommand } from './commands.ts';
import { PROTOCOL } from './protocol.ts';
import { declareStrike } from './rules/artillery.ts';
import { checkKeep, checkProtect } from './rules/casualties.ts';
import { checkOpen } from './rules/doors.ts';
import { checkFeat } from './rules/feats.ts';
import { checkJump } from './rules/jumping.ts';
import { checkMove } from './rules/movement.ts';
import { checkReload } from './rules/reloading.ts';
import { checkSkill } from './rules/skills.ts';
import { declare, unknownUnit, type Volley } from './rules/targeting.ts';
import { actionsOf, findUnit, hasAttacked, leaderOf, takesPart } from './rules/units.ts';
import { ACTIONS, OFF_BOARD, type Battle, type Unit } from './state.ts';

export function check(battle: Battle, seat: Seat, command: DustCommand): Refusal | null {
  const barred = checkSeat(PROTOCOL, battle, seat);
  if (barred) return barred;
  if (!('unit' in command)) return checkSideCommand(PROTOCOL, battle, seat, command);

  const unit = findUnit(battle, command.unit);
  if (!unit) return unknownUnit(battle, command.unit);
  if (unit.side !== seat) return refuse('DT-2', `${unit.id} belongs to ${sideName(battle, unit.side)}.`);
  if (unit.health === 0) return refuse('DT-9', `${unit.id} has been destroyed.`);
  const actor = leaderOf(battle, unit);
  if (command.type === 'protect')
    return checkSideToAct(PROTOCOL, battle, seat) ?? checkProtect(battle, actor, command.figure);
  if (command.type === 'keep')
    return checkSideToAct(PROTOCOL, battle, seat) ?? checkKeep(battle, actor, command.health);
  return checkActor(battle, actor) ?? checkAction(battle, actor, command);
}

/** Whether a living unit of the side to act may act now. */
export function mayAct({ active, ordered }: Battle, unit: Unit): boolean {
  return unit.id === active || unit.id === ordered || (active === null && ordered === null && !unit.activated);
}

export function checkActor(battle: Battle, unit: Unit): Refusal | null {
  const { active, ordered } = battle;
  if (!takesPart(battle, unit)) return refuse('DT-49', `${unit.id} arrives in round ${must(unit.arrival).round}.`);
  if (unit.activated && !mayAct(battle, unit)) return refuse('DT-2', `${unit.id} has already activated this round.`);
  const waiting = checkSideToAct(PROTOCOL, battle, unit.side);
  if (waiting || mayAct(battle, unit)) return waiting;
  if (active !== null) return refuse('DT-3', `${active} has an action left. Use it, or say "${active} done".`);
  return refuse('DT-29', `${must(ordered)} activates next, on its officer's order.`);
}

function checkAction(battle: Battle, unit: Unit, command: UnitCommand): Refusal | null {
  if (unit.tile === OFF_BOARD && command.type !== 'move' && command.type !== 'done') {
    return refuse('DT-49', `${unit.id} is not on the board, and enters with its first move.`);
  }
  switch (command.type) {
    case 'move':
      return checkMove(battle, unit, command.to);
    case 'jump':
      return checkJump(battle, unit, command.to);
    case 'feat':
      return checkFeat(battle, unit, command.skill);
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
