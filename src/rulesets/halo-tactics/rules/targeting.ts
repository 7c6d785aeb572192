import { within } from '../../../geometry/index.ts';
import { refuse, type Refusal } from '../../../kernel/index.ts';
import type { Strike } from '../commands.ts';
import { findCharacter, cardOf, type Character, type Firefight, type Midway } from '../state.ts';
import { fieldOf } from './field.ts';
import { checkGrenadesLeft, checkThrow } from './grenades.ts';
import { lengthName } from './movement.ts';
import { checkPowerLeft, isHelp, powerName, powerOf } from './powers.ts';
import { sees, whyUnseen } from './sight.ts';

/** The range of a character's weapon or, given one, of a power that replaces it. */
export function rangeOf(fight: Firefight, character: Character, power: string | null): number {
  const own = power === null ? undefined : powerOf(fight, power).range;
  return fieldOf(fight.setting).reachOf(own ?? cardOf(fight, character).range);
}

export function canTarget(fight: Firefight, stance: Midway, target: Character, range: number): boolean {
  return within(fieldOf(fight.setting).measure(stance.at, target.at), range) && sees(fight, stance, target.at);
}

export function checkHasNotRun({ id, thisPhase }: Character): Refusal | null {
  return thisPhase === 'ran' ? refuse('HT-6', `${id} has run in this phase, so it cannot attack in it.`) : null;
}

/** Whether a character has the means for an attack, wherever it is aimed. */
export function checkMeans(fight: Firefight, character: Character, strike: Strike): Refusal | null {
  if (strike.type === 'attack') return null;
  if (strike.type === 'grenade') return checkGrenadesLeft(character);
  const lacking = checkPowerLeft(fight, character, strike.power);
  if (lacking || !isHelp(fight, strike)) return lacking;
  return refuse('HT-15', `${powerName(fight, strike.power)} does not replace attacks: it is used by itself.`);
}

export function checkAim(fight: Firefight, stance: Midway, strike: Strike): Refusal | null {
  if (strike.type === 'grenade') return checkThrow(fight, stance, strike.at);
  const { character } = stance;
  const target = strike.target === undefined ? undefined : findCharacter(fight, strike.target);
  if (!target) return refuse('HT-7', 'Name the enemy to attack.');
  if (target.side === character.side) return refuse('HT-7', `${target.id} is not an enemy of ${character.id}.`);
  if (target.health === 0) return refuse('HT-19', `${target.id} is knocked out already.`);

  const range = rangeOf(fight, character, strike.type === 'power' ? strike.power : null);
  if (canTarget(fight, stance, target, range)) return null;
  const away = fieldOf(fight.setting).measure(stance.at, target.at);
  if (within(away, range)) return whyUnseen(fight, stance, target.at, target.id, 'HT-21');
  return refuse('HT-20', `${target.id} is ${lengthName(fight, away)} away, and the range is ${range}.`);
}
