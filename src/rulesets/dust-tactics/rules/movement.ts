import { labelOf, tileCount, type Tile } from '../../../geometry/index.ts';
import { counted, must, refuse, type Refusal } from '../../../kernel/index.ts';
import type { DustTable } from '../events.ts';
import { OFF_BOARD, type Battle, type Unit } from '../state.ts';
import { endsOf, mayShare, stepsOf, type RouteSquare } from './routes.ts';
import { groundOf, rangeBetween } from './terrain.ts';
import { hasSkill, hasUsedFast, isFielded, profileOf, unitOf } from './units.ts';

/** The squares of one move, without Fast. A squad and its hero go at the slower's pace, and either's Assault serves both. */
export function paceOf(battle: Battle, unit: Unit): number {
  const hero = unit.hero === undefined ? unit : unitOf(battle, unit.hero);
  const move = Math.min(profileOf(battle, unit).move, profileOf(battle, hero).move);
  return unit.boosts?.includes('assault') || hero.boosts?.includes('assault') ? 2 * move : move;
}

export function allowanceOf(battle: Battle, unit: Unit): number {
  const fast = profileOf(battle, unit).fast && !hasUsedFast(battle, unit);
  return paceOf(battle, unit) + (fast ? battle.numbers.fastSquares : 0);
}

/** The squares where one move may end. */
export const reachOf = (battle: Battle, unit: Unit): Tile[] => endsOf(battle, unit, allowanceOf(battle, unit));

/** The unit that leaves no room in a square for this one. */
export function occupantOf(battle: Battle, unit: Unit, tile: Tile): Unit | undefined {
  return battle.units.find((other) => other.tile === tile && isFielded(other) && !mayShare(battle, unit, other));
}

/** Why a unit cannot end a move or a jump in a square, however near it is. */
export function checkRoom(battle: Battle, unit: Unit, to: Tile): Refusal | null {
  const { grid } = battle.board;
  if (to >= tileCount(grid)) return refuse('DT-5', 'That square is off the board.');
  const square = labelOf(grid, to);
  const ground = groundOf(battle);
  if (to === unit.tile) return refuse('DT-5', `${unit.id} is already in ${square}.`);
  if (ground.impassable[to]) return refuse('DT-5', `No unit can enter ${square}.`);
  if (ground.isClosedTo(profileOf(battle, unit).class, to)) {
    return refuse('DT-35', `${square} has tank traps, which no vehicle can enter.`);
  }
  const occupant = occupantOf(battle, unit, to);
  return occupant ? refuse('DT-5', `${occupant.id} is in ${square}, and a square takes one unit.`) : null;
}

export function checkMove(battle: Battle, unit: Unit, to: Tile): Refusal | null {
  const crowded = checkRoom(battle, unit, to);
  if (crowded || reachOf(battle, unit).includes(to)) return crowded;
  const { grid } = battle.board;
  const square = labelOf(grid, to);
  if (unit.tile === OFF_BOARD) {
    return refuse('DT-49', `${unit.id} enters by ${entranceOf(battle, unit)}, and cannot reach ${square} in one move.`);
  }
  const allowance = allowanceOf(battle, unit);
  const within = counted(allowance, 'square');
  const range = rangeBetween(grid, unit.tile, to);
  if (range > allowance && !hasSkill(battle, unit, 'agile')) {
    const spent = hasUsedFast(battle, unit) ? ', now that it has used Fast' : '';
    return refuse('DT-5', `${square} is ${counted(range, 'square')} away, and ${unit.id} moves ${allowance}${spent}.`);
  }
  const unhindered = { ...battle, numbers: { ...battle.numbers, enemyCorners: false, squadsStopVehicles: false } };
  const isVehicle = profileOf(battle, unit).class === 'vehicle';
  if (reachOf(unhindered, unit).includes(to)) {
    const way = isVehicle ? "past an enemy's corner or through a squad" : 'between an enemy and another obstacle';
    return refuse('DT-34', `${unit.id} could reach ${square} within ${within} only by going ${way}.`);
  }
  const corners = isVehicle ? ', and a vehicle cannot cut a corner' : '';
  return refuse('DT-5', `${unit.id} has no open way to ${square} within ${within}${corners}.`);
}

/** Where a unit that is off the board comes on, such as "A1 to A9". */
export function entranceOf({ board: { grid } }: Battle, { arrival }: Unit): string {
  const { tiles } = must(arrival);
  const ends = new Set([must(tiles[0]), must(tiles.at(-1))]);
  return [...ends].map((tile) => labelOf(grid, tile)).join(' to ');
}

/** Takes the cheapest way, so that Fast is spent only when it is needed. */
export function move(table: DustTable, unit: Unit, to: Tile): void {
  const { state: battle } = table;
  if (allowanceOf(battle, unit) === 1 && unit.tile !== OFF_BOARD) {
    table.emit({ type: 'moved', unit: unit.id, path: [unit.tile, to], fast: paceOf(battle, unit) === 0 });
    return;
  }
  let best: RouteSquare | undefined;
  for (const step of stepsOf(battle, unit, allowanceOf(battle, unit))) {
    if (step.tile === to && (!best || step.cost < best.cost)) best = step;
  }
  const last = must(best, 'a way to the square');
  const path: Tile[] = [];
  for (let step: RouteSquare | null = last; step && step.tile !== OFF_BOARD; step = step.previous) path.push(step.tile);
  table.emit({ type: 'moved', unit: unit.id, path: path.reverse(), fast: last.cost > paceOf(battle, unit) });
}
