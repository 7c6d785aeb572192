import { distanceToSegment, within } from '../../../geometry/index.ts';
import { refuse, unknownWord, type Door, type Refusal } from '../../../kernel/index.ts';
import type { Battle, Unit } from '../state.ts';
import { SQUARE } from './terrain.ts';
import { placeOf } from './units.ts';

/** Whether a door is shut, and on the edge of the unit's square. */
export function canOpen(battle: Battle, unit: Unit, { id, from, to }: Door): boolean {
  if (battle.openDoors.includes(id)) return false;
  return within(distanceToSegment(placeOf(battle, unit), from, to), SQUARE / 2);
}

export function checkOpen(battle: Battle, unit: Unit, id: string): Refusal | null {
  const { doors } = battle.board;
  const ids = doors.map((door) => door.id);
  const door = doors[ids.indexOf(id)];
  if (!door) return refuse('DT-27', unknownWord('door', id, ids));
  if (battle.openDoors.includes(id)) return refuse('DT-27', `Door ${id} is already open.`);
  return canOpen(battle, unit, door) ? null : refuse('DT-27', `Door ${id} is not on the edge of ${unit.id}'s square.`);
}
