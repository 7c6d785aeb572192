import { isRefusal, must, opponentOf, refuse, unknownWord, type Refusal, type Seat } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import { declareStrike } from './artillery.ts';
import { attack } from './attack.ts';
import { checkProtect, protect } from './casualties.ts';
import type { AttackCommand, DustCommand, UnitCommand } from './commands.ts';
import { checkOpen } from './doors.ts';
import type { DustTable } from './events.ts';
import { checkMove, move } from './movement.ts';
import { checkReload, emptyWeapon } from './reloading.ts';
import { endIfDecided, passTurn } from './rounds.ts';
import { checkSkill, useSkill } from './skills.ts';
import { ACTIONS, type Battle, type Unit } from './state.ts';
import { declare, unknownUnit, type Volley } from './targeting.ts';
import { actionsOf, findUnit, hasAttacked, unitOf } from './units.ts';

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

export function execute(table: DustTable, seat: Seat, command: DustCommand): void {
  const { state: battle } = table;
  switch (command.type) {
    case 'first':
      table.emit({ type: 'started', side: command.side });
      return;
    case 'resign':
      table.emit({ type: 'ended', winner: opponentOf(battle.sides, seat), reason: `${seat} resigned.` });
      return;
    case 'pass-all':
      table.emit({ type: 'passed', side: seat });
      passTurn(table);
      return;
    case 'protect':
      protect(table, unitOf(battle, command.unit), command.figure);
      return;
    default:
      takeAction(table, unitOf(battle, command.unit), command);
  }
}

function takeAction(table: DustTable, unit: Unit, command: Exclude<UnitCommand, { type: 'protect' }>): void {
  const { state: battle } = table;
  if (battle.active !== unit.id) activate(table, unit);
  switch (command.type) {
    case 'move':
      move(table, unit, command.to);
      break;
    case 'shoot':
    case 'sustain':
    case 'strike':
      openFire(table, unit, command);
      if (endIfDecided(table, false)) return;
      break;
    case 'reload':
      table.emit({ type: 'reloaded', unit: unit.id, weapon: must(emptyWeapon(battle, unit, command.weapon)).id });
      break;
    case 'skill':
      useSkill(table, unit, command.skill, unitOf(battle, command.target));
      break;
    case 'open':
      table.emit({ type: 'opened', unit: unit.id, door: command.door });
      break;
    case 'done':
      break;
  }
  if (command.type !== 'done' && battle.actionsLeft > 0 && unit.health > 0) return;
  finish(table);
  passTurn(table);
}

/** A gun that is called, or a unit that is ordered, cuts short the activation before it. */
function activate(table: DustTable, unit: Unit): void {
  if (table.state.active !== null) finish(table);
  table.emit({ type: 'activated', unit: unit.id });
}

function finish(table: DustTable): void {
  const { active, actionsLeft } = table.state;
  table.emit({ type: 'finished', unit: must(active), idle: actionsLeft === ACTIONS });
}

function openFire(table: DustTable, unit: Unit, command: AttackCommand): void {
  const volleys = volleysOf(table.state, unit, command);
  if (isRefusal(volleys)) throw new Error(volleys.reason);
  if (command.type !== 'strike') {
    attack(table, unit, volleys, command.type);
    return;
  }
  const gun = unitOf(table.state, command.gun);
  table.emit({ type: 'called', unit: unit.id, target: must(command.aims[0]).target, gun: gun.id });
  activate(table, gun);
  attack(table, gun, volleys, 'strike');
}
