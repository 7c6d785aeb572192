import type { Point } from '../../../geometry/index.ts';
import { isRefusal, must, refuse, type Refusal } from '../../../kernel/index.ts';
import { ACTION_RULES, strikeOf, type CharacterAction } from '../commands.ts';
import type { HaloTable } from '../events.ts';
import { stanceOf, type Character, type Firefight, type Midway } from '../state.ts';
import { hasteAfter, resolveAttack, takeAim, type AimedAttack } from './combat.ts';
import { checkOpening, findDoor } from './doors.ts';
import { budgetOf, checkMove, makeMove, planMove } from './movement.ts';
import { carryOn, finishActivation } from './phases.ts';
import { checkHelp, checkPowerLeft, help, isHelp, powerOf } from './powers.ts';
import { checkAim, checkHasNotRun, checkMeans } from './targeting.ts';

export function checkMayRun({ id, thisPhase }: Character): Refusal | null {
  if (thisPhase !== 'attacked') return null;
  return refuse('HT-6', `${id} has attacked in this phase, so it cannot run in it.`);
}

/** Checks each part of an action, in its order, from where the character would then stand. */
export function checkAction(fight: Firefight, character: Character, action: CharacterAction): Refusal | null {
  if (action.type === 'power') {
    const lacking = checkPowerLeft(fight, character, action.power);
    if (lacking) return lacking;
    if (isHelp(fight, action)) return checkHelp(fight, character, action);
  }
  const strike = strikeOf(action);
  const unable = strike ? (checkHasNotRun(character) ?? checkMeans(fight, character, strike)) : null;
  if (unable) return unable;
  return (action.type === 'run' ? checkMayRun(character) : null) ?? checkParts(fight, stanceOf(character), action);
}

function checkParts(fight: Firefight, start: Midway, action: CharacterAction): Refusal | null {
  const { character } = start;
  const rule = ACTION_RULES[action.type];
  const moving = (from: Midway, path: Point[], limit = rule, then?: (there: Midway) => Refusal | null) => {
    const move = checkMove(fight, from, path, budgetOf(fight, character, action.type), limit);
    return isRefusal(move) ? move : (then?.(stanceOf(character, move.end)) ?? null);
  };
  const atDoor = (door: string) => stanceOf(character, character.at, findDoor(fight, door));

  switch (action.type) {
    case 'pass':
      return null;
    case 'move':
    case 'run':
      return moving(start, action.path);
    case 'attack':
    case 'grenade':
    case 'power':
      return checkAim(fight, start, action);
    case 'move-attack':
      return moving(start, action.path, rule, (there) => checkAim(fight, there, action.strike));
    case 'attack-move':
      return (
        checkAim(fight, start, action.strike) ??
        moving(start, action.path, action.strike.type === 'power' ? 'HT-15' : rule)
      );
    case 'move-open':
      return moving(start, action.path, rule, (there) => checkOpening(fight, there, action.door, rule));
    case 'open-move':
      return checkOpening(fight, start, action.door, rule) ?? moving(atDoor(action.door), action.path ?? []);
    case 'open-attack':
      return checkOpening(fight, start, action.door, rule) ?? checkAim(fight, atDoor(action.door), action.strike);
  }
}

/** The attack that a legal action would make, if any. */
export function aimOf(fight: Firefight, character: Character, action: CharacterAction): AimedAttack | null {
  const strike = strikeOf(action);
  if (!strike || isHelp(fight, strike)) return null;
  if (action.type === 'open-attack') {
    return takeAim(fight, stanceOf(character, character.at, findDoor(fight, action.door)), strike, 'door');
  }
  if (action.type !== 'move-attack') return takeAim(fight, stanceOf(character), strike, null);
  const move = must(planMove(fight, stanceOf(character), action.path, budgetOf(fight, character, action.type)));
  return takeAim(fight, stanceOf(character, move.end), strike, hasteAfter(fight, move.length));
}

export function act(table: HaloTable, character: Character, action: CharacterAction): void {
  if (action.type === 'power' && isHelp(table.state, action)) {
    help(table, character, action);
    if (powerOf(table.state, action.power).use === 'free') return;
  } else actInOrder(table, character, action);
  finishActivation(table, character, action.type === 'pass');
  carryOn(table);
}

function actInOrder(table: HaloTable, character: Character, action: CharacterAction): void {
  const fight = table.state;
  const { type } = action;
  const strike = strikeOf(action);
  if (type === 'open-move' || type === 'open-attack') openDoor(table, character, action.door);
  if (strike && type !== 'move-attack') {
    resolveAttack(table, takeAim(fight, stanceOf(character), strike, type === 'open-attack' ? 'door' : null));
  }
  if (!('path' in action) || !action.path || character.health === 0) return;

  // An attack can knock somebody into the way, or close a door, after the move was checked.
  const move = planMove(fight, stanceOf(character), action.path, budgetOf(fight, character, type));
  if (!move) {
    table.emit({ type: 'halted', unit: character.id });
    return;
  }
  makeMove(table, character, move, type === 'run');
  if (type === 'move-open') openDoor(table, character, action.door);
  if (type === 'move-attack') {
    resolveAttack(table, takeAim(fight, stanceOf(character), action.strike, hasteAfter(fight, move.length)));
  }
}

function openDoor(table: HaloTable, character: Character, door: string): void {
  table.emit({ type: 'door-opened', unit: character.id, door });
}
