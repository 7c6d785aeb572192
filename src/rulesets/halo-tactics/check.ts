import { REFEREE, refuse, unknownWord, type Refusal, type Seat } from '../../kernel/index.ts';
import type { HaloCommand } from './commands.ts';
import { checkAction } from './rules/actions.ts';
import { checkActivation, checkPhase, checkTurn } from './rules/phases.ts';
import { checkGiver, checkPush } from './rules/pushing.ts';
import { findCharacter, type Character, type Firefight } from './state.ts';

export function commander(fight: Firefight, command: HaloCommand): string {
  if (command.type === 'first') return fight.side;
  return 'side' in command ? command.side : (findCharacter(fight, command.unit)?.side ?? fight.side);
}

export function unknownCharacter(fight: Firefight, typed: string, rule: string): Refusal {
  const ids = fight.characters.map(({ id }) => id);
  return refuse(rule, unknownWord('character', typed, ids));
}

export function check(fight: Firefight, seat: Seat, command: HaloCommand): Refusal | null {
  if (fight.result) return refuse('HT-24', 'The game is over.');
  const side = commander(fight, command);
  if (seat !== side && seat !== REFEREE) {
    return refuse(command.type === 'first' ? 'HT-1' : 'HT-2', `That is for ${side} to decide.`);
  }
  if ('side' in command) return checkSideCommand(fight, command);

  const character = findCharacter(fight, command.unit);
  if (!character) return unknownCharacter(fight, command.unit, 'HT-36');
  if (command.type === 'push') return checkMayPush(fight, character) ?? checkPush(fight, character, command.teammate);
  return checkActivation(fight, character) ?? checkAction(fight, character, command);
}

export function checkMayPush(fight: Firefight, giver: Character): Refusal | null {
  if (giver.health === 0) return refuse('HT-19', `${giver.id} is knocked out.`);
  return checkGiver(fight, giver) ?? checkTurn(fight, giver);
}

function checkSideCommand(fight: Firefight, { type, side }: Extract<HaloCommand, { side: string }>): Refusal | null {
  const sides = fight.sides.map(({ id }) => id);
  if (!sides.includes(side)) return refuse(type === 'first' ? 'HT-1' : 'HT-26', unknownWord('side', side, sides));
  if (type === 'pass-all') return checkPhase(fight, side);
  if (type === 'first' && !fight.choosing) return refuse('HT-1', 'Who goes first in this round is settled.');
  return null;
}
