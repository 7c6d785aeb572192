import { onMap, within, type Point } from '../../../geometry/index.ts';
import { refuse, type Refusal } from '../../../kernel/index.ts';
import type { Character, Firefight, Midway } from '../state.ts';
import { closedDoorBetween } from './doors.ts';
import { fieldOf, snap } from './field.ts';
import { lengthName, placeName } from './movement.ts';
import { sees, whyUnseen } from './sight.ts';

export function canThrow(fight: Firefight, stance: Midway, at: Point): boolean {
  const field = fieldOf(fight.setting);
  const inRange = within(field.measure(stance.at, at), fight.setting.rules.grenadeRange);
  return inRange && !field.isOpaque(at) && sees(fight, stance, at);
}

export function checkGrenadesLeft({ id, grenades }: Character): Refusal | null {
  return grenades === 0 ? refuse('HT-22', `${id} has no grenade left.`) : null;
}

export function checkThrow(fight: Firefight, stance: Midway, point: Point): Refusal | null {
  const field = fieldOf(fight.setting);
  if (!onMap(field.grid, point)) return refuse('HT-22', 'That place is off the map.');
  const at = snap(field.grid, point);
  if (canThrow(fight, stance, at)) return null;
  const place = placeName(fight, at);
  const away = field.measure(stance.at, at);
  const { grenadeRange } = fight.setting.rules;
  if (!within(away, grenadeRange)) {
    const limit = lengthName(fight, grenadeRange);
    return refuse('HT-22', `A grenade flies ${limit}, and ${place} is ${lengthName(fight, away)} away.`);
  }
  if (field.isOpaque(at)) return refuse('HT-22', `A grenade cannot land in the blocking terrain at ${place}.`);
  return whyUnseen(fight, stance, at, place, 'HT-22');
}

/** Whether a wall or closed door stands between a blast and a place. */
export function isSheltered(fight: Firefight, stance: Midway, at: Point, place: Point): boolean {
  return fieldOf(fight.setting).isBlocked(at, place) || Boolean(closedDoorBetween(fight, stance, at, place));
}

/** Everyone on or next to the point who is not sheltered: teammates and the thrower too. */
export function caughtBy(fight: Firefight, stance: Midway, at: Point): Character[] {
  const field = fieldOf(fight.setting);
  const radius = field.reachOf(1);
  return fight.characters.filter((character) => {
    const place = character === stance.character ? stance.at : character.at;
    if (character.health === 0 || !within(field.measure(at, place), radius)) return false;
    return !isSheltered(fight, stance, at, place);
  });
}
