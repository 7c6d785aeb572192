import { opponentOf, refuse, type Refusal } from '../../../kernel/index.ts';
import { checkSideToAct, endWith, resignation, rollForInitiative } from '../../../skirmish/index.ts';
import type { HaloTable } from '../events.ts';
import { PROTOCOL } from '../protocol.ts';
import { characterOf, isReady, type Character, type Firefight } from '../state.ts';
import { takePushingDamage } from './pushing.ts';
import { verdict } from './victory.ts';

const INITIATIVE_DICE = 2;

export function open(table: HaloTable): void {
  const { first } = table.state.setting;
  if (endWith(table, verdict(table.state, false))) return;
  if (first === null) rollForInitiative(table, INITIATIVE_DICE);
  else beginPhase(table, first);
}

function hasReady(fight: Firefight, side: string): boolean {
  for (const character of fight.characters) if (character.side === side && isReady(character)) return true;
  return false;
}

/** Gives a side its phase; or the other side, if it has nobody left; or ends the round, if neither has. */
export function beginPhase(table: HaloTable, side: string): void {
  const fight = table.state;
  const next = hasReady(fight, side) ? side : opponentOf(fight.sides, side);
  if (hasReady(fight, next)) table.emit({ type: 'phase-began', side: next });
  else endRound(table);
}

function endRound(table: HaloTable): void {
  const fight = table.state;
  if (endWith(table, verdict(fight, fight.round >= fight.setting.rounds))) return;
  table.emit({ type: 'round-ended' });
  rollForInitiative(table, INITIATIVE_DICE);
}

/** The token comes once the action has resolved, and pushing damage after the token. */
export function finishActivation(table: HaloTable, character: Character, passed: boolean): void {
  const pushed = table.state.active?.pushed === true;
  table.emit({ type: 'activated', unit: character.id, passed });
  if (pushed) takePushingDamage(table, character);
}

/** Moves on to the next decision, after an activation. */
export function carryOn(table: HaloTable): void {
  const fight = table.state;
  if (endWith(table, verdict(fight, false))) return;
  if (fight.activations < fight.setting.rules.activations && hasReady(fight, fight.side)) return;
  beginPhase(table, opponentOf(fight.sides, fight.side));
}

export function passAll(table: HaloTable): void {
  const fight = table.state;
  if (fight.active) finishActivation(table, characterOf(fight, fight.active.unit), true);
  for (const character of fight.characters) {
    if (character.side === fight.side && isReady(character)) finishActivation(table, character, true);
  }
  carryOn(table);
}

export function resign(table: HaloTable, side: string): void {
  endWith(table, resignation(table.state, side));
}

/** Whether a character's side is to act, and no other character is partway through an activation. */
export function checkTurn(fight: Firefight, character: Character): Refusal | null {
  const { active } = fight;
  if (!active || active.unit === character.id) return checkSideToAct(PROTOCOL, fight, character.side);
  if (active.pushed) return refuse('HT-16', `${active.unit} has been pushed, and activates at once.`);
  return refuse('HT-2', `${active.unit} must finish its activation first, with an action or a pass.`);
}

export function checkActivation(fight: Firefight, character: Character): Refusal | null {
  if (character.health === 0) return refuse('HT-19', `${character.id} is knocked out.`);
  if (character.tokens > 0 && !fight.active?.pushed && !fight.choosing) {
    return refuse('HT-3', `${character.id} has an action token: it cannot activate again this round unless pushed.`);
  }
  return checkTurn(fight, character);
}
