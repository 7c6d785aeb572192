import {
  holderOf,
  judge,
  opponentOf,
  scoreProspects,
  scoreResult,
  type Objective,
  type Prospects,
  type Result,
  type Standing,
} from '../../kernel/index.ts';
import { fieldOf } from './field.ts';
import { typeOf, type Character, type Firefight } from './state.ts';

/** What a bot takes a character to be worth if its type has few points or none. */
const LEAST_WORTH = 10;
/** The share of a character's worth that lies in its being on its feet at all. */
export const STANDING_SHARE = 0.35;

const placeOf = ({ health, at }: Character) => (health > 0 ? at : null);

export function holder(fight: Firefight, objective: Objective): string | null {
  return holderOf(objective, fight.characters, placeOf, fieldOf(fight.setting).measure);
}

function objectivesHeld(fight: Firefight, side: string): number {
  let held = 0;
  for (const objective of fight.setting.objectives) if (holder(fight, objective) === side) held++;
  return held;
}

function standingOf(fight: Firefight, side: string, timeIsUp: boolean): Standing {
  const standing = { side, unitsLeft: 0, objectivesHeld: timeIsUp ? objectivesHeld(fight, side) : 0, pointsLost: 0 };
  for (const character of fight.characters) {
    if (character.side !== side) continue;
    if (character.health > 0) standing.unitsLeft++;
    else standing.pointsLost += typeOf(fight, character).points ?? 0;
  }
  return standing;
}

export function verdict(fight: Firefight, timeIsUp: boolean): Result | null {
  const [first, second] = fight.sides;
  return judge([standingOf(fight, first.id, timeIsUp), standingOf(fight, second.id, timeIsUp)], timeIsUp);
}

/** A character's worth to a bot, unhurt. */
export function worthOf(fight: Firefight, character: Character): number {
  return Math.max(LEAST_WORTH, typeOf(fight, character).points ?? 0);
}

function prospectsOf(fight: Firefight, side: string): Prospects {
  let strength = 0;
  for (const character of fight.characters) {
    if (character.side !== side || character.health === 0) continue;
    const health = character.health / typeOf(fight, character).health;
    strength += worthOf(fight, character) * (STANDING_SHARE + (1 - STANDING_SHARE) * health);
  }
  return { strength, objectivesHeld: objectivesHeld(fight, side) };
}

export function score(fight: Firefight, side: string): number {
  if (fight.result) return scoreResult(fight.result, side);
  const { objectives, rounds } = fight.setting;
  const enemy = prospectsOf(fight, opponentOf(fight.sides, side));
  return scoreProspects(prospectsOf(fight, side), enemy, objectives.length, fight.round / rounds);
}
