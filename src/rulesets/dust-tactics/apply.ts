import { must } from '../../kernel/index.ts';
import type { DustEvent } from './events.ts';
import { leaderOf, membersOf, slotOf, unitOf, weaponOf } from './rules/units.ts';
import { ACTIONS, type Battle, type Unit } from './state.ts';

export function apply(battle: Battle, event: DustEvent): void {
  switch (event.type) {
    case 'round-began':
      battle.round = event.round;
      for (const unit of battle.units) {
        unit.activated = unit.usedSkill = false;
        unit.moved = unit.boosts = undefined;
      }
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
      for (const member of membersOf(battle, unit)) member.activated = true;
      battle.active = unit.id;
      battle.actionsLeft = ACTIONS;
      battle.attacked = battle.usedFast = false;
      if (battle.ordered === unit.id) battle.ordered = null;
      return;
    case 'moved':
    case 'jumped':
      for (const member of membersOf(battle, unit)) {
        member.tile = must(event.path[event.path.length - 1]);
        member.moved = true;
      }
      battle.usedFast ||= event.fast;
      battle.actionsLeft -= event.type === 'jumped' ? event.actions : 1;
      return;
    case 'boosted':
      unit.spent = [...(unit.spent ?? []), event.skill];
      unit.boosts = [...(unit.boosts ?? []), event.skill];
      return;
    case 'attacked':
      battle.attacked = true;
      battle.actionsLeft -= event.manner === 'shoot' ? 1 : ACTIONS;
      return;
    case 'fired': {
      const { reload, shots } = weaponOf(battle, unit, event.weapon);
      if ((reload || shots !== null) && !event.stray) addShots(battle, unit, event.weapon, -event.shots);
      return;
    }
    case 'damaged':
      unit.health -= event.damage;
      if (event.ranks) unit.ranks = event.ranks.slice();
      if (unit.health === 0) part(battle, unit);
      return;
    case 'resisted':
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
    case 'kept':
      unit.keep = event.health;
      return;
    case 'finished':
      battle.active = null;
      battle.actionsLeft = 0;
      return;
  }
}

/** When a hero or its squad is destroyed, the other goes on alone. */
function part(battle: Battle, unit: Unit): void {
  for (const member of membersOf(battle, leaderOf(battle, unit))) member.hero = member.squad = undefined;
}

function addShots(battle: Battle, unit: Unit, weapon: string, shots: number): void {
  const slot = slotOf(battle, unit, weapon);
  unit.ammunition = unit.ammunition.with(slot, must(unit.ammunition[slot]) + shots);
}

function spendSkill(battle: Battle, unit: Unit): void {
  unit.usedSkill = true;
  battle.actionsLeft--;
}
