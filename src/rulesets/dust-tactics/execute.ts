import { isRefusal, must, type Seat } from '../../kernel/index.ts';
import { endWith, resignation } from '../../skirmish/index.ts';
import { volleysOf } from './check.ts';
import type { AttackCommand, DustCommand, UnitCommand } from './commands.ts';
import type { DustTable } from './events.ts';
import { attack } from './rules/attack.ts';
import { protect } from './rules/casualties.ts';
import { performerOf } from './rules/feats.ts';
import { jump } from './rules/jumping.ts';
import { move } from './rules/movement.ts';
import { emptyWeapon } from './rules/reloading.ts';
import { endIfDecided, passTurn, start } from './rules/rounds.ts';
import { useSkill } from './rules/skills.ts';
import { leaderOf, unitOf } from './rules/units.ts';
import { ACTIONS, type Battle, type Unit } from './state.ts';

export function execute(table: DustTable, seat: Seat, command: DustCommand): void {
  const { state: battle } = table;
  switch (command.type) {
    case 'first':
      start(table, command.side);
      return;
    case 'resign':
      endWith(table, resignation(battle, seat));
      return;
    case 'pass-all':
      table.emit({ type: 'passed', side: seat });
      passTurn(table);
      return;
    case 'protect':
      protect(table, actorOf(battle, command), command.figure);
      return;
    case 'keep':
      table.emit({ type: 'kept', unit: must(actorOf(battle, command).hero), health: command.health });
      return;
    default:
      takeAction(table, actorOf(battle, command), command);
  }
}

const actorOf = (battle: Battle, { unit }: UnitCommand): Unit => leaderOf(battle, unitOf(battle, unit));

function takeAction(table: DustTable, unit: Unit, command: Exclude<UnitCommand, { type: 'protect' | 'keep' }>): void {
  const { state: battle } = table;
  if (battle.active !== unit.id) activate(table, unit);
  switch (command.type) {
    case 'move':
    case 'jump':
      (command.type === 'move' ? move : jump)(table, unit, command.to);
      if (battle.mission?.aim === 'break-through' && endIfDecided(table, false)) return;
      break;
    case 'feat':
      table.emit({ type: 'boosted', unit: must(performerOf(battle, unit, command.skill)).id, skill: command.skill });
      break;
    case 'shoot':
    case 'sustain':
    case 'strike':
      openFire(table, unit, command);
      if (endIfDecided(table, false)) return;
      break;
    case 'reload': {
      const { owner, weapon } = must(emptyWeapon(battle, unit, command.weapon));
      table.emit({ type: 'reloaded', unit: owner.id, weapon: weapon.id });
      break;
    }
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
