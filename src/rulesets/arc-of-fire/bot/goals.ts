import { distance, type Point } from '../../../geometry/index.ts';
import { must, type Objective } from '../../../kernel/index.ts';
import { standsAt } from '../rules/victory.ts';
import { leaderOf, placeOf, type Battle, type Unit } from '../state.ts';

/** Where a bot wants a unit, and how near is near enough. */
export interface Goal {
  at: Point;
  radius: number;
}

/** A friend already on an objective makes it seem this many inches further off. */
const TAKEN = 18;
const FIRING_RANGE = 10;

export const whereIs = (unit: Unit): Point => placeOf(must(leaderOf(unit)));

/** Inches that are added to the way to an objective, for the friends who are on it. */
function crowding(battle: Battle, unit: Unit, objective: Objective): number {
  let inches = 0;
  for (const friend of battle.units) {
    if (friend.side !== unit.side || friend.id === unit.id || !standsAt(friend, objective)) continue;
    // Of two friends on one objective, only one should feel free to leave.
    if (!standsAt(unit, objective) || friend.id < unit.id) inches += TAKEN;
  }
  return inches;
}

/** Its place in the scenario's list. The nearest is tried first, which mostly rules out the rest. */
function nextObjective(battle: Battle, unit: Unit): number {
  const { objectives } = battle.setting.terms;
  const from = whereIs(unit);
  let nearest = objectives[0];
  if (!nearest) return 0;
  for (const objective of objectives)
    if (distance(from, objective.at) < distance(from, nearest.at)) nearest = objective;
  let best = nearest;
  let least = distance(from, nearest.at) + crowding(battle, unit, nearest);
  for (const objective of objectives) {
    const away = distance(from, objective.at);
    if (objective === nearest || away >= least) continue;
    const effort = away + crowding(battle, unit, objective);
    if (effort >= least) continue;
    best = objective;
    least = effort;
  }
  return objectives.indexOf(best);
}

function nearestEnemy(battle: Battle, unit: Unit): Point | null {
  const from = whereIs(unit);
  let nearest: Point | null = null;
  for (const enemy of battle.units) {
    const leader = enemy.side === unit.side ? undefined : leaderOf(enemy);
    const at = leader && (leader.at ?? enemy.lastSeen);
    if (at && (!nearest || distance(from, at) < distance(from, nearest))) nearest = at;
  }
  return nearest;
}

/** An objective if there is one, or else the enemy, or else the middle of the table. `known` keeps each unit's objective. */
export function goalOf(battle: Battle, unit: Unit, known?: Map<string, number>): Goal {
  let index = known?.get(unit.id);
  if (index === undefined) {
    index = nextObjective(battle, unit);
    known?.set(unit.id, index);
  }
  const objective = battle.setting.terms.objectives[index];
  if (objective) return objective;
  const { columns, rows } = battle.setting.board.grid;
  const enemy = nearestEnemy(battle, unit);
  return enemy ? { at: enemy, radius: FIRING_RANGE } : { at: [columns / 2, rows / 2], radius: 2 };
}

/** Inches still to go. */
export const shortOf = ({ at, radius }: Goal, from: Point): number => Math.max(0, distance(from, at) - 0.8 * radius);
