import { REFEREE, refuse, unknownWord, type Refusal, type Seat } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import { checkSeat, checkSideCommand, commanderOf } from '../../skirmish/index.ts';
import type { HaloCommand } from './commands.ts';
import { PROTOCOL } from './protocol.ts';
import { checkAction } from './rules/actions.ts';
import { checkActivation, checkTurn } from './rules/phases.ts';
import { checkGiver, checkPush } from './rules/pushing.ts';
import { findCharacter, type Character, type Firefight } from './state.ts';

export function unknownCharacter(fight: Firefight, typed: string, rule: string): Refusal {
  const ids = fight.characters.map(({ id }) => id);
  return refuse(rule, unknownWord('character', typed, ids));
}

/** The referee may speak for either side. */
export function check(fight: Firefight, speaker: Seat, command: HaloCommand): Refusal | null {
  const seat = speaker === REFEREE ? commanderOf(PROTOCOL, fight, command) : speaker;
  const barred = checkSeat(PROTOCOL, fight, seat);
  if (barred) return barred;
  if (!('unit' in command)) return checkSideCommand(PROTOCOL, fight, seat, command);

  const character = findCharacter(fight, command.unit);
  if (!character) return unknownCharacter(fight, command.unit, 'HT-36');
  if (character.side !== seat) return refuse('HT-2', `${character.id} belongs to ${sideName(fight, character.side)}.`);
  if (command.type === 'push') return checkMayPush(fight, character) ?? checkPush(fight, character, command.teammate);
  return checkActivation(fight, character) ?? checkAction(fight, character, command);
}

export function checkMayPush(fight: Firefight, giver: Character): Refusal | null {
  if (giver.health === 0) return refuse('HT-19', `${giver.id} is knocked out.`);
  return checkGiver(fight, giver) ?? checkTurn(fight, giver);
}
