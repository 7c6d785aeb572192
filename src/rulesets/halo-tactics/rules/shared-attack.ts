import { within } from '../../../geometry/index.ts';
import { matchWord } from '../../../kernel/index.ts';
import { figuresOf, typeOf, type Character, type Firefight, type Midway } from '../state.ts';
import { closedDoorBetween } from './doors.ts';
import { fieldOf } from './field.ts';

export function sharesAttack({ sharedAttack = [] }: Firefight['setting']['rules'], faction: string | undefined) {
  return faction !== undefined && (sharedAttack.includes(faction) || matchWord(faction, sharedAttack) !== undefined);
}

/** The friend next to a character whose Attack it uses in place of its own: the best, if that is better (HT-37). */
export function lenderTo(fight: Firefight, stance: Midway): Character | null {
  const { character, at } = stance;
  const { rules } = fight.setting;
  const field = fieldOf(fight.setting);
  const reach = field.reachOf(1);
  let best = character;
  for (const other of fight.characters) {
    if (!within(Math.abs(other.at[0] - at[0]), reach) || !within(field.measure(at, other.at), reach)) continue;
    if (other === character || other.side !== character.side || other.health === 0) continue;
    if (figuresOf(fight, other).attack <= figuresOf(fight, best).attack) continue;
    if (![character, other].every((one) => sharesAttack(rules, typeOf(fight, one).faction))) continue;
    if (!field.isBlocked(at, other.at) && !closedDoorBetween(fight, stance, at, other.at)) best = other;
  }
  return best === character ? null : best;
}
