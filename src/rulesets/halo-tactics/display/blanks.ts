import { centreOf, distanceToSegment, type Tile } from '../../../geometry/index.ts';
import { isRefusal, refuse, type Blank, type Option, type Refusal } from '../../../kernel/index.ts';
import { takePath, Words } from '../../../skirmish/index.ts';
import { ACTION_RULES, type ActionType } from '../commands.ts';
import { hasteAfter, type Haste } from '../rules/combat.ts';
import { canOpen, findDoor } from '../rules/doors.ts';
import { BASE, fieldOf } from '../rules/field.ts';
import { budgetOf, checkMove } from '../rules/movement.ts';
import { reachableSquares } from '../rules/squares.ts';
import { rangeOf } from '../rules/targeting.ts';
import { isEnemy, stanceOf, type Character, type Firefight, type Midway } from '../state.ts';
import { doorOptions, hasTarget, targetOptions, type Arm } from './choices.ts';

/** One step of an action, and the blank that it asks for. */
export type Part = { blank: 'to' } | { blank: 'door' } | { blank: 'target'; arm: Arm };

/** How far an action has got. */
interface Progress {
  stance: Midway;
  haste: Haste;
}

type Values = Readonly<Record<string, string>>;

/** The blanks of an action of one or two parts. The second follows from the first, and is empty until that is filled. */
export function blanksOf(fight: Firefight, character: Character, type: ActionType, parts: Part[], values: Values) {
  let progress: Progress | null = { stance: stanceOf(character), haste: null };
  return parts.map((part, index) => {
    const blank = blankOf(
      fight,
      type,
      part,
      progress ?? { stance: stanceOf(character), haste: null },
      parts[index + 1],
    );
    const known = progress !== null;
    progress &&= advance(fight, type, part, progress, values[part.blank]);
    return known || blank.kind === 'path' ? blank : { ...blank, options: [] };
  });
}

function advance(fight: Firefight, type: ActionType, part: Part, from: Progress, value?: string): Progress | null {
  const { character } = from.stance;
  if (part.blank === 'target') return from;
  if (value === undefined) return null;
  if (part.blank === 'door')
    return { stance: stanceOf(character, character.at, findDoor(fight, value)), haste: 'door' };

  const path = takePath(new Words(value), fight.setting, ACTION_RULES[type]);
  if (isRefusal(path)) return null;
  const move = checkMove(fight, from.stance, path, budgetOf(fight, character, type), ACTION_RULES[type]);
  return isRefusal(move) ? null : { stance: stanceOf(character, move.end), haste: hasteAfter(fight, move.length) };
}

function blankOf(fight: Firefight, type: ActionType, part: Part, { stance, haste }: Progress, next?: Part): Blank {
  const { character } = stance;
  if (part.blank === 'target') {
    const options = targetOptions(fight, stance, part.arm, haste);
    return {
      name: 'target',
      label: part.arm.type === 'grenade' ? 'Landing place' : 'Target',
      kind: 'choice',
      options,
    };
  }
  if (part.blank === 'door') {
    const options = doorOptions(fight, stance, ACTION_RULES[type]).map((option) => {
      const opened = stanceOf(character, stance.at, findDoor(fight, option.value));
      return option.unavailable || !next ? option : leadingTo(fight, type, option, opened, next);
    });
    return { name: 'door', label: 'Door', kind: 'choice', options };
  }
  const budget = budgetOf(fight, character, type);
  const path = { name: 'to', label: 'Move to', kind: 'path', from: stance.at, budget } as const;
  const { grid, onSquares } = fieldOf(fight.setting);
  if (!onSquares) return path;
  const leadsOn = (tile: Tile) => !next || isPossible(fight, type, stanceOf(character, centreOf(grid, tile)), next);
  return { ...path, tiles: reachableSquares(fight, stance, budget).filter(leadsOn) };
}

function leadingTo(fight: Firefight, type: ActionType, door: Option, opened: Midway, next: Part): Option {
  return isPossible(fight, type, opened, next) ? door : { ...door, unavailable: deadEnd(opened.character, type, next) };
}

function isPossible(fight: Firefight, type: ActionType, stance: Midway, part: Part): boolean {
  if (part.blank === 'target') return hasTarget(fight, stance, part.arm);
  if (part.blank === 'door') return fight.setting.board.doors.some((door) => canOpen(fight, stance, door));
  const budget = Math.min(1, budgetOf(fight, stance.character, type));
  return !fieldOf(fight.setting).onSquares || reachableSquares(fight, stance, budget).length > 0;
}

function deadEnd({ id }: Character, type: ActionType, part: Part): Refusal {
  if (part.blank === 'to') return refuse(ACTION_RULES[type], `${id} has nowhere to move to.`);
  const when = type.startsWith('move') ? ' from anywhere that it can move to' : '';
  if (part.blank === 'door') return refuse(ACTION_RULES[type], `${id} has no closed door next to it${when}.`);
  if (part.arm.type === 'grenade') return refuse('HT-22', `${id} could catch no enemy with a grenade${when}.`);
  return refuse('HT-20', `${id} has no enemy in range and in sight${when}.`);
}

/** Why an action's blanks cannot be filled at all, given them as they are before any is filled. */
export function whyUnfillable(
  fight: Firefight,
  character: Character,
  type: ActionType,
  parts: Part[],
  blanks: Blank[],
) {
  const [first, second] = parts;
  const [blank] = blanks;
  if (!first || !blank) return null;
  if (blank.kind === 'path') {
    const leadsOn = blank.tiles ? blank.tiles.length > 0 : !second || isNear(fight, character, blank.budget, second);
    return leadsOn ? null : deadEnd(character, type, second ?? first);
  }
  const stance = stanceOf(character);
  if (!isPossible(fight, type, stance, first)) return deadEnd(character, type, first);
  if (!second) return null;
  const leadsOn =
    first.blank === 'door' ? blank.options.some((door) => !door.unavailable) : isPossible(fight, type, stance, second);
  return leadsOn ? null : deadEnd(character, type, second);
}

/** Inches cannot be listed, so on an open table an action is offered if a move could get close enough for the rest of it. */
function isNear(fight: Firefight, character: Character, budget: number, part: Part): boolean {
  const field = fieldOf(fight.setting);
  if (part.blank !== 'target') {
    return field.doors.some(({ from, to }) => distanceToSegment(character.at, from, to) <= budget + BASE);
  }
  const { arm } = part;
  const throwing = fight.setting.rules.grenadeRange + BASE;
  const range = arm.type === 'grenade' ? throwing : rangeOf(fight, character, arm.type === 'power' ? arm.power : null);
  return fight.characters.some(
    (other) => isEnemy(character, other) && field.measure(character.at, other.at) <= budget + range,
  );
}
