import { SLACK, type Point } from '../../../geometry/index.ts';
import { refuse, type Refusal } from '../../../kernel/index.ts';
import type { Character, Firefight, Midway } from '../state.ts';
import { closedDoorBetween } from './doors.ts';
import { BASE, fieldOf } from './field.ts';

const RADIUS = BASE / 2 - SLACK;

export function sees(fight: Firefight, stance: Midway, to: Point): boolean {
  return (
    !fieldOf(fight.setting).isBlocked(stance.at, to) &&
    !characterBetween(fight, stance, to) &&
    !closedDoorBetween(fight, stance, stance.at, to)
  );
}

/** What is in the way of a line that `sees` has turned down. `rule` is cited for anything but a door. */
export function whyUnseen(fight: Firefight, stance: Midway, to: Point, what: string, rule: string): Refusal {
  const field = fieldOf(fight.setting);
  const because = (cited: string, obstacle: string) =>
    refuse(cited, `${stance.character.id} cannot see ${what}: ${obstacle} is in the way.`);
  if (field.isBlocked(stance.at, to)) {
    return because(rule, field.wallBetween(stance.at, to) ? 'a wall' : 'blocking terrain');
  }
  const door = closedDoorBetween(fight, stance, stance.at, to);
  if (door) return because('HT-13', `the closed door ${door.id}`);
  return because(rule, characterBetween(fight, stance, to)?.id ?? 'something');
}

/** A character whose square or base the line runs through. One that stands on either end of it does not count. */
function characterBetween(fight: Firefight, { character, at }: Midway, to: Point): Character | null {
  const dx = to[0] - at[0];
  const dy = to[1] - at[1];
  const squared = dx * dx + dy * dy;
  const onSquares = fight.setting.board.grid.shape !== 'none';
  // Half the width of a square or a base as seen along the line, times the line's length.
  const width = onSquares ? (Math.abs(dx) + Math.abs(dy)) / 2 : RADIUS * Math.sqrt(squared);
  for (const other of fight.characters) {
    if (other === character || other.health === 0) continue;
    const x = other.at[0] - at[0];
    const y = other.at[1] - at[1];
    const along = x * dx + y * dy;
    if (along <= 0 || along >= squared || Math.abs(x * dy - y * dx) >= width) continue;
    if (!standsOn(other, at) && !standsOn(other, to)) return other;
  }
  return null;
}

function standsOn({ at }: Character, point: Point): boolean {
  const dx = at[0] - point[0];
  const dy = at[1] - point[1];
  return dx * dx + dy * dy <= (BASE * BASE) / 4;
}
