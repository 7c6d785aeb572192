import { holderOf, type Objective } from '../../../kernel/index.ts';
import { reckonBy } from '../../../skirmish/index.ts';
import { cardOf, type Character, type Firefight } from '../state.ts';
import { fieldOf } from './field.ts';

/** What a bot takes a character to be worth if its type has few points or none. */
const LEAST_WORTH = 10;
/** The share of a character's worth that lies in its being on its feet at all. */
export const STANDING_SHARE = 0.35;

const placeOf = ({ health, at }: Character) => (health > 0 ? at : null);

export function holder(fight: Firefight, objective: Objective): string | null {
  const field = fieldOf(fight.setting);
  return holderOf(objective, fight.characters, placeOf, (a, b) => field.measure(a, b));
}

/** A character's worth to a bot, unhurt. */
export function worthOf(fight: Firefight, character: Character): number {
  return Math.max(LEAST_WORTH, cardOf(fight, character).points);
}

function strengthOf(fight: Firefight, character: Character): number {
  const health = character.health / cardOf(fight, character).health;
  return worthOf(fight, character) * (STANDING_SHARE + (1 - STANDING_SHARE) * health);
}

export const { verdict, score } = reckonBy<Firefight, Character>({
  terms: ({ setting }) => setting,
  pieces: ({ characters }) => characters,
  holder,
  points: (fight, character) => cardOf(fight, character).points,
  strength: strengthOf,
});
