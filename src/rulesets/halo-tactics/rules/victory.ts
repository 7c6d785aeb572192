import { holderOf, type Objective } from '../../../kernel/index.ts';
import { reckonBy } from '../../../skirmish/index.ts';
import { typeOf, type Character, type Firefight } from '../state.ts';
import { fieldOf } from './field.ts';

/** What a bot takes a character to be worth if its type has few points or none. */
const LEAST_WORTH = 10;
/** The share of a character's worth that lies in its being on its feet at all. */
export const STANDING_SHARE = 0.35;

const placeOf = ({ health, at }: Character) => (health > 0 ? at : null);

export function holder(fight: Firefight, objective: Objective): string | null {
  return holderOf(objective, fight.characters, placeOf, fieldOf(fight.setting).measure);
}

/** A character's worth to a bot, unhurt. */
export function worthOf(fight: Firefight, character: Character): number {
  return Math.max(LEAST_WORTH, typeOf(fight, character).points ?? 0);
}

function strengthOf(fight: Firefight, character: Character): number {
  const health = character.health / typeOf(fight, character).health;
  return worthOf(fight, character) * (STANDING_SHARE + (1 - STANDING_SHARE) * health);
}

export const { verdict, score } = reckonBy<Firefight, Character>({
  terms: ({ setting }) => setting,
  pieces: ({ characters }) => characters,
  holder,
  points: (fight, character) => typeOf(fight, character).points ?? 0,
  strength: strengthOf,
});
