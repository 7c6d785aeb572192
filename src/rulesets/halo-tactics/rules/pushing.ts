import { within } from '../../../geometry/index.ts';
import { refuse, type Refusal } from '../../../kernel/index.ts';
import type { HaloTable } from '../events.ts';
import { findCharacter, MOST_TOKENS, type Character, type Firefight } from '../state.ts';
import { hurt } from './damage.ts';
import { fieldOf } from './field.ts';
import { lengthName } from './movement.ts';

function isInEarshot({ setting }: Firefight, giver: Character, teammate: Character): boolean {
  return within(fieldOf(setting).measure(giver.at, teammate.at), setting.rules.pushRange);
}

/** For a giver that is free to give. */
export function canPush(fight: Firefight, giver: Character, other: Character): boolean {
  return other.side === giver.side && other.health > 0 && other.tokens > 0 && isInEarshot(fight, giver, other);
}

export function checkGiver(fight: Firefight, { id, tokens }: Character): Refusal | null {
  if (tokens > 0) return refuse('HT-16', `${id} has an action token, so it has no activation to give up.`);
  return fight.active?.unit === id ? refuse('HT-16', `${id} has begun its own activation with a free action.`) : null;
}

export function checkPush(fight: Firefight, giver: Character, id: string): Refusal | null {
  const teammate = findCharacter(fight, id);
  if (teammate === giver) return refuse('HT-16', `${giver.id} can push a teammate, but not itself.`);
  if (teammate?.side !== giver.side) return refuse('HT-16', `${id} is not a teammate of ${giver.id}.`);
  if (canPush(fight, giver, teammate)) return null;
  if (teammate.health === 0) return refuse('HT-19', `${id} is knocked out.`);
  if (teammate.tokens === 0) return refuse('HT-18', `${id} has not activated yet, so it cannot be pushed.`);
  const away = lengthName(fight, fieldOf(fight.setting).measure(giver.at, teammate.at));
  return refuse('HT-16', `${id} is ${away} from ${giver.id}, and a push reaches ${fight.setting.rules.pushRange}.`);
}

export function takePushingDamage(table: HaloTable, character: Character): void {
  hurt(table, character, table.state.setting.rules.pushDamage, 'pushing');
}

/** A token from a power. A second one hurts as a push does, and a third is ignored. */
export function giveToken(table: HaloTable, character: Character): void {
  if (character.health === 0 || character.tokens === MOST_TOKENS) return;
  table.emit({ type: 'token-given', unit: character.id });
  if (character.tokens === MOST_TOKENS) takePushingDamage(table, character);
}
