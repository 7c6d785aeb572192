import { columnOf, labelOf, rowOf, type Grid, type Tile } from '../../../geometry/index.ts';
import { counted, refuse, type Refusal } from '../../../kernel/index.ts';
import type { DustTable } from '../events.ts';
import { ACTIONS, type Battle, type Unit } from '../state.ts';
import { allowanceOf, checkRoom, occupantOf, paceOf } from './movement.ts';
import { lineBetween } from './sight.ts';
import { groundOf, rangeBetween } from './terrain.ts';
import { actionsOf, hasSkill, profileOf } from './units.ts';

/** How far a unit can jump with the actions that it has left (DT-41). */
export function leapOf(battle: Battle, unit: Unit): number {
  return allowanceOf(battle, unit) + (actionsOf(battle, unit) === ACTIONS ? paceOf(battle, unit) : 0);
}

export function actionsToJump(battle: Battle, unit: Unit, to: Tile): number {
  return rangeBetween(battle.board.grid, unit.tile, to) > allowanceOf(battle, unit) ? ACTIONS : 1;
}

/** The other squares within a range of this one. */
export function squaresAround(grid: Grid, from: Tile, range: number): Tile[] {
  const [column, row] = [columnOf(grid, from), rowOf(grid, from)];
  const tiles: Tile[] = [];
  for (let y = Math.max(0, row - range); y <= Math.min(grid.rows - 1, row + range); y++) {
    for (let x = Math.max(0, column - range); x <= Math.min(grid.columns - 1, column + range); x++) {
      const tile = y * grid.columns + x;
      if (tile !== from && rangeBetween(grid, from, tile) <= range) tiles.push(tile);
    }
  }
  return tiles;
}

/** Whether a unit could come down in a square that is within its leap. */
export function canLand(battle: Battle, unit: Unit, to: Tile): boolean {
  const ground = groundOf(battle);
  if (ground.isClosedTo(profileOf(battle, unit).class, to) || occupantOf(battle, unit, to)) return false;
  return !lineBetween(ground, unit.tile, to).walled;
}

export function landingsOf(battle: Battle, unit: Unit): Tile[] {
  return squaresAround(battle.board.grid, unit.tile, leapOf(battle, unit)).filter((to) => canLand(battle, unit, to));
}

export function checkJump(battle: Battle, unit: Unit, to: Tile): Refusal | null {
  if (!hasSkill(battle, unit, 'jump')) return refuse('DT-41', `${unit.id} does not have Jump.`);
  const crowded = checkRoom(battle, unit, to);
  if (crowded) return crowded;
  const { grid } = battle.board;
  const square = labelOf(grid, to);
  const range = rangeBetween(grid, unit.tile, to);
  const leap = leapOf(battle, unit);
  if (range > leap) {
    const left = actionsOf(battle, unit) === ACTIONS ? 'both its actions' : 'its last action';
    return refuse('DT-41', `${square} is ${counted(range, 'square')} away, and ${unit.id} jumps ${leap} with ${left}.`);
  }
  return canLand(battle, unit, to) ? null : refuse('DT-41', `A wall stands between ${unit.id} and ${square}.`);
}

export function jump(table: DustTable, unit: Unit, to: Tile): void {
  const { state: battle } = table;
  const range = rangeBetween(battle.board.grid, unit.tile, to);
  const actions = actionsToJump(battle, unit, to);
  const fast = range > actions * paceOf(battle, unit);
  table.emit({ type: 'jumped', unit: unit.id, path: [unit.tile, to], fast, actions });
}
