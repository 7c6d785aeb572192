import { between, distanceToSegment, within, type Point } from '../../../geometry/index.ts';
import { refuse, unknownWord, type Door, type Refusal } from '../../../kernel/index.ts';
import type { HaloTable } from '../events.ts';
import type { Character, Firefight, Midway } from '../state.ts';
import { crosses, fieldOf } from './field.ts';

/** From a character's centre. On squares it takes in those that touch a door, by an edge or a corner. */
const DOOR_REACH = 1;
/** A traced map's walls often run on under its doors, so the way to a door is tried only this far. */
const NEARLY = 0.9;

export function findDoor(fight: Firefight, id: string): Door | undefined {
  return fight.setting.board.doors.find((door) => door.id === id);
}

export function middleOf(door: Door): Point {
  return between(door.from, door.to, 0.5);
}

function isNextTo(fight: Firefight, at: Point, door: Door): boolean {
  if (!within(distanceToSegment(at, door.from, door.to), DOOR_REACH)) return false;
  return !fieldOf(fight.setting).wallBetween(at, between(at, middleOf(door), NEARLY));
}

function isHeld(fight: Firefight, door: Door, except: Character | null): boolean {
  return fight.characters.some((other) => other !== except && other.health > 0 && isNextTo(fight, other.at, door));
}

/** Whether a door would stand open, given that one left behind closes. */
export function isOpen(fight: Firefight, door: Door, { character, at, opened }: Midway): boolean {
  if (door === opened) return true;
  if (!fight.openDoors.includes(door.id)) return false;
  if (at === character.at || !isNextTo(fight, character.at, door)) return true;
  return isNextTo(fight, at, door) || isHeld(fight, door, character);
}

export function closedDoorBetween(fight: Firefight, stance: Midway, a: Point, b: Point): Door | null {
  for (const door of fight.setting.board.doors) {
    if (crosses(a, b, door.from, door.to) && !isOpen(fight, door, stance)) return door;
  }
  return null;
}

export function canOpen(fight: Firefight, stance: Midway, door: Door): boolean {
  return isNextTo(fight, stance.at, door) && !isOpen(fight, door, stance);
}

export function checkOpening(fight: Firefight, stance: Midway, id: string, rule: string): Refusal | null {
  const door = findDoor(fight, id);
  const { character, at } = stance;
  if (!door) {
    const doors = fight.setting.board.doors.map((known) => known.id);
    return refuse(rule, unknownWord('door', id, doors));
  }
  if (!isNextTo(fight, at, door)) {
    return refuse(rule, `${character.id} ${at === character.at ? 'is not' : 'would not end'} next to door ${id}.`);
  }
  return isOpen(fight, door, stance) ? refuse('HT-13', `Door ${id} is open already.`) : null;
}

/** Closes the doors next to a place that a character has left, or been knocked out in, unless another holds them. */
export function closeDoorsBehind(table: HaloTable, left: Point): void {
  const fight = table.state;
  for (const id of fight.openDoors) {
    const door = findDoor(fight, id);
    if (door && isNextTo(fight, left, door) && !isHeld(fight, door, null)) {
      table.emit({ type: 'door-closed', door: id });
    }
  }
}
