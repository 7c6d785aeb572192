import { must } from '../../kernel/index.ts';
import type { Attacked, HaloEvent } from './events.ts';
import { characterOf, MOST_TOKENS, typeOf, type Firefight } from './state.ts';

export function apply(fight: Firefight, event: HaloEvent): void {
  switch (event.type) {
    case 'initiative':
      fight.side = event.winner;
      fight.choosing = true;
      return;
    case 'phase-began':
      beginPhase(fight, event.side);
      return;
    case 'pushed':
      giveToken(fight, event.giver);
      fight.active = { unit: event.unit, pushed: true, freeActions: [] };
      return;
    case 'moved':
      characterOf(fight, event.unit).at = must(event.path.at(-1));
      if (event.run) characterOf(fight, event.unit).thisPhase = 'ran';
      return;
    case 'halted':
      return;
    case 'door-opened':
      fight.openDoors = fight.openDoors.concat(event.door);
      return;
    case 'door-closed':
      fight.openDoors = fight.openDoors.filter((door) => door !== event.door);
      return;
    case 'attacked':
      spendAttack(fight, event);
      return;
    case 'damaged':
      characterOf(fight, event.unit).health -= event.damage;
      if (!fight.setting.rules.shieldsHold) characterOf(fight, event.unit).shield -= event.soaked;
      return;
    case 'knocked-back':
      characterOf(fight, event.unit).at = event.to;
      return;
    case 'token-given':
      giveToken(fight, event.unit);
      return;
    case 'power-used':
      spendPower(fight, event);
      return;
    case 'activated':
      giveToken(fight, event.unit);
      fight.activations++;
      fight.active = null;
      return;
    case 'round-ended':
      endRound(fight);
      return;
    case 'ended':
      fight.result = { winner: event.winner, reason: event.reason };
  }
}

function beginPhase(fight: Firefight, side: string): void {
  fight.side = side;
  fight.choosing = false;
  fight.activations = 0;
  for (const character of fight.characters) character.thisPhase = null;
}

function giveToken(fight: Firefight, unit: string): void {
  const character = characterOf(fight, unit);
  character.tokens = Math.min(MOST_TOKENS, character.tokens + 1);
}

function spendAttack(fight: Firefight, event: Attacked): void {
  const attacker = characterOf(fight, event.unit);
  attacker.thisPhase = 'attacked';
  if (event.with === 'grenade') attacker.grenades--;
  if (event.power !== null) attacker.used = attacker.used.concat(event.power);
}

function spendPower(fight: Firefight, event: Extract<HaloEvent, { type: 'power-used' }>): void {
  const user = characterOf(fight, event.unit);
  const target = characterOf(fight, event.target);
  user.used = user.used.concat(event.power);
  target.health += event.healed;
  target.shield += event.shield;
  if (!event.free) return;
  const freeActions = (fight.active?.freeActions ?? []).concat(event.power);
  fight.active = { unit: event.unit, pushed: fight.active?.pushed ?? false, freeActions };
}

function endRound(fight: Firefight): void {
  fight.round++;
  for (const character of fight.characters) {
    character.tokens = 0;
    character.shield = typeOf(fight, character).shield ?? 0;
  }
}
