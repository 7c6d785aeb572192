import { distance, within } from '../../../geometry/index.ts';
import type { Door, Objective } from '../../../kernel/index.ts';
import { fieldOf } from '../rules/field.ts';
import { isEnemy, type Character, type Firefight, type Midway } from '../state.ts';
import { walkingDistance } from './approach.ts';

/** Characters head for objectives once no more rounds than this are left, beyond those that it takes to get there. */
const ROUNDS_IN_HAND = 2;
const USUAL_PACE = 5;

/** Whether an enemy is in range with no wall or terrain in the way, at a glance. Only `canTarget` can say that it may be shot. */
export function looksInSight({ setting }: Firefight, { at }: Midway, target: Character, range: number): boolean {
  const field = fieldOf(setting);
  return within(field.measure(at, target.at), range) && !field.looksBlocked(at, target.at);
}

export function nearestEnemy(fight: Firefight, character: Character): Character | null {
  let nearest: Character | null = null;
  let least = Infinity;
  for (const other of fight.characters) {
    if (!isEnemy(character, other)) continue;
    const away = distance(character.at, other.at);
    if (away >= least) continue;
    nearest = other;
    least = away;
  }
  return nearest;
}

/** The nearest door that is shut, if one is within reach. */
export function nearestDoor(fight: Firefight, { at }: Character, reach: number): Door | null {
  let nearest: Door | null = null;
  let least = reach;
  for (const door of fight.setting.board.doors) {
    const away = (distance(at, door.from) + distance(at, door.to)) / 2;
    if (away > least || fight.openDoors.includes(door.id)) continue;
    nearest = door;
    least = away;
  }
  return nearest;
}

/** The objective that a character should make for now, if time is short: a near one that no nearer teammate will take. */
export function objectiveFor(fight: Firefight, character: Character): Objective | null {
  let best: Objective | null = null;
  let least = Infinity;
  for (const objective of fight.setting.objectives) {
    const away = walkingDistance(fight, character.at, objective.at);
    if (away >= least || fight.setting.rounds - fight.round > away / USUAL_PACE + ROUNDS_IN_HAND) continue;
    let cost = away;
    for (const other of fight.characters) {
      if (other.side !== character.side || other.health === 0) continue;
      if (walkingDistance(fight, other.at, objective.at) < away) cost += USUAL_PACE;
    }
    if (cost >= least) continue;
    best = objective;
    least = cost;
  }
  return best;
}
