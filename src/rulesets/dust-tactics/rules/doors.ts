import { centreOf, distanceToSegment, within, type Tile } from '../../../geometry/index.ts';
import { refuse, unknownWord, type Board, type Door, type Refusal } from '../../../kernel/index.ts';
import { memoised, perObject } from '../../../kernel/memo.ts';
import type { Battle, Unit } from '../state.ts';
import { SQUARE } from './terrain.ts';

/** The doors on the edge of each square. */
export const doorsAround = perObject(({ grid, doors }: Board) =>
  memoised((tile: Tile) =>
    doors.filter(({ from, to }) => within(distanceToSegment(centreOf(grid, tile), from, to), SQUARE / 2)),
  ),
);

/** Whether a door is shut, and on the edge of the unit's square. */
export function canOpen(battle: Battle, unit: Unit, door: Door): boolean {
  return !battle.openDoors.includes(door.id) && doorsAround(battle.board)(unit.tile).includes(door);
}

export function checkOpen(battle: Battle, unit: Unit, id: string): Refusal | null {
  const { doors } = battle.board;
  const ids = doors.map((door) => door.id);
  const door = doors[ids.indexOf(id)];
  if (!door) return refuse('DT-27', unknownWord('door', id, ids));
  if (battle.openDoors.includes(id)) return refuse('DT-27', `Door ${id} is already open.`);
  return canOpen(battle, unit, door) ? null : refuse('DT-27', `Door ${id} is not on the edge of ${unit.id}'s square.`);
}
