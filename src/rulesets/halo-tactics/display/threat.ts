import {
  centreOf,
  distance,
  neighbours,
  tileAt,
  within,
  type Grid,
  type Point,
  type Tile,
} from '../../../geometry/index.ts';
import type { Threat } from '../../../kernel/index.ts';
import { tilesCommanded, type Vantage } from '../../../skirmish/index.ts';
import type { ActionType } from '../commands.ts';
import { canOpen } from '../rules/doors.ts';
import { fieldOf } from '../rules/field.ts';
import { budgetOf } from '../rules/movement.ts';
import { canSlide } from '../rules/open-table.ts';
import { isHelp, powersOf, usesLeft } from '../rules/powers.ts';
import { sees } from '../rules/sight.ts';
import { reachableSquares } from '../rules/squares.ts';
import { rangeOf } from '../rules/targeting.ts';
import { characterOf, stanceOf, type Character, type Firefight, type Midway } from '../state.ts';

/** A point on a way over an open table, and the last at which that way turned. */
interface Waypoint {
  at: Point;
  length: number;
  turn?: Waypoint;
}

/** The square inches that a move could end in. It spreads once, where asking for a route to each would take a second. */
function reachableInches(fight: Firefight, stance: Midway, budget: number): Tile[] {
  const { grid } = fight.setting.board;
  const lengths = new Map<Tile, number>();
  const edge: Waypoint[] = [{ at: stance.at, length: 0 }];
  for (const here of edge) {
    for (const tile of neighbours(grid, tileAt(grid, here.at))) {
      const at = centreOf(grid, tile);
      for (const turn of here.turn ? [here.turn, here] : [here]) {
        const length = turn.length + distance(turn.at, at);
        if (!within(length, budget) || within(lengths.get(tile) ?? Infinity, length)) break;
        if (!canSlide(fight, stance, turn.at, at)) continue;
        lengths.set(tile, length);
        edge.push({ at, length, turn });
        break;
      }
    }
  }
  return [...lengths.keys()];
}

function endsOf(fight: Firefight, stance: Midway, type: ActionType): Tile[] {
  const reachable = fieldOf(fight.setting).onSquares ? reachableSquares : reachableInches;
  return reachable(fight, stance, budgetOf(fight, stance.character, type));
}

/** On an open table a line from within an area crosses its rim, which is nearer, so only the rim's many inches need be tried. */
function rimOf(grid: Grid, tiles: readonly Tile[]): Tile[] {
  const inside = new Set(tiles);
  return tiles.filter((tile) => [-1, 1, -grid.columns, grid.columns].some((step) => !inside.has(tile + step)));
}

/** The longest of its weapon, the powers that it has left, and a grenade's throw. */
function longestRange(fight: Firefight, character: Character): number {
  const powers = powersOf(fight, character).filter(
    (power) => usesLeft(fight, character, power) > 0 && !isHelp(fight, { type: 'power', power }),
  );
  const ranges = [null, ...powers].map((power) => rangeOf(fight, character, power));
  return Math.max(...ranges, character.grenades > 0 ? fight.setting.rules.grenadeRange : 0);
}

/** With its one action it runs, or it moves or opens a door and then attacks. A push or a grenade's blast may reach further. */
export function threat(real: Firefight, id: string, target?: string): Threat {
  // The target is to be thought of as anywhere, so where it stands now hides nothing.
  const fight = { ...real, characters: real.characters.filter((other) => other.id !== target) };
  const character = characterOf(fight, id);
  if (character.health === 0) return { reach: [], hits: [] };
  const field = fieldOf(fight.setting);
  const start = stanceOf(character);
  const doors = fight.setting.board.doors.filter((door) => canOpen(fight, start, door));
  const opening = doors.map((door) => stanceOf(character, character.at, door));
  const ends = endsOf(fight, start, 'move-attack');
  const posts = field.onSquares ? ends : rimOf(field.grid, ends);
  const moved = posts.map((tile) => stanceOf(character, centreOf(field.grid, tile)));
  const range = longestRange(fight, character);
  const vantageOf = (stance: Midway): Vantage => ({
    at: stance.at,
    range,
    commands: (to: Point, tile) =>
      tile !== tileAt(field.grid, stance.at) &&
      within(field.measure(stance.at, to), range) &&
      !field.isImpassable(to) &&
      sees(fight, stance, to),
  });
  const reach = [endsOf(fight, start, 'run'), ...opening.map((stance) => endsOf(fight, stance, 'open-move'))];
  return {
    reach: [...new Set(reach.flat())].sort((a, b) => a - b),
    hits: tilesCommanded(field.grid, [start, ...opening, ...moved].map(vantageOf)),
  };
}
