import { must } from '../../kernel/index.ts';
import type { DustEvent } from './events.ts';
import { slotOf, unitOf, weaponOf } from './rules/units.ts';
import { ACTIONS, type Battle, type Unit } from './state.ts';

export function apply(battle: Battle, event: DustEvent): void {
  switch (event.type) {
    case 'round-began':
      battle.round = event.round;
      for (const unit of battle.units) unit.activated = unit.usedSkill = false;
      return;
    case 'initiative':
      battle.toAct = event.winner;
      battle.choosing = true;
      return;
    case 'started':
    case 'turn':
      battle.toAct = event.side;
      battle.choosing = false;
      return;
    case 'passed':
      for (const unit of battle.units) if (unit.side === event.side) unit.activated = true;
      battle.active = battle.ordered = null;
      battle.actionsLeft = 0;
      return;
    case 'ended':
      battle.result = { winner: event.winner, reason: event.reason };
      battle.active = battle.ordered = null;
      return;
    default:
      applyToUnit(battle, unitOf(battle, event.unit), event);
  }
}

function applyToUnit(battle: Battle, unit: Unit, event: Extract<DustEvent, { unit: string }>): void {
  switch (event.type) {
    case 'activated':
      unit.activated = true;
      battle.active = unit.id;
      battle.actionsLeft = ACTIONS;
      battle.attacked = battle.usedFast = false;
      if (battle.ordered === unit.id) battle.ordered = null;
      return;
    case 'moved':
      unit.tile = must(event.path.at(-1));
      battle.usedFast ||= event.fast;
      battle.actionsLeft--;
      return;
    case 'attacked':
      battle.attacked = true;
      battle.actionsLeft -= event.manner === 'shoot' ? 1 : ACTIONS;
      return;
    case 'fired': {
      const { reload, shots } = weaponOf(battle, unit, event.weapon);
      if (reload || shots !== null) addShots(battle, unit, event.weapon, -event.shots);
      return;
    }
    case 'damaged':
      unit.health -= event.damage;
      if (event.ranks) unit.ranks = event.ranks.slice();
      return;
    case 'reloaded':
      addShots(battle, unit, event.weapon, 1);
      battle.actionsLeft--;
      return;
    case 'called':
      spendSkill(battle, unit);
      return;
    case 'ordered':
      if (event.obeyed) battle.ordered = event.target;
      spendSkill(battle, unit);
      return;
    case 'restored':
      unitOf(battle, event.target).health += event.health;
      spendSkill(battle, unit);
      return;
    case 'opened':
      battle.openDoors = battle.openDoors.concat(event.door);
      battle.actionsLeft--;
      return;
    case 'protected':
      unit.ranks = event.ranks.slice();
      return;
    case 'finished':
      battle.active = null;
      battle.actionsLeft = 0;
      return;
  }
}

function addShots(battle: Battle, unit: Unit, weapon: string, shots: number): void {
  const slot = slotOf(battle, unit, weapon);
  unit.ammunition = unit.ammunition.with(slot, must(unit.ammunition[slot]) + shots);
}

function spendSkill(battle: Battle, unit: Unit): void {
  unit.usedSkill = true;
  battle.actionsLeft--;
}
