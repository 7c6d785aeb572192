import { labelOf, neighbours, tileCount, type Tile } from '../../../geometry/index.ts';
import { counted, must, refuse, type Refusal } from '../../../kernel/index.ts';
import type { DustTable } from '../events.ts';
import type { Battle, Profile, Unit } from '../state.ts';
import { lineBetween } from './sight.ts';
import { groundOf, rangeBetween, type Ground } from './terrain.ts';
import { hasUsedFast, occupantOf, profileOf } from './units.ts';

interface Step {
  tile: Tile;
  cost: number;
  /** Whether the move's cheap diagonal has been spent. */
  slanted: boolean;
  previous: Step | null;
}

/** The squares that terrain and walls let a unit step to from this one. */
export function exitsFrom(ground: Ground, kind: Profile['class'], tile: Tile): Tile[] {
  let exits = ground.exits[kind].get(tile);
  if (exits) return exits;
  const isClosed = (flank: Tile | null) => flank === null || ground.impassable[flank] !== 0;
  exits = neighbours(ground.grid, tile).filter((next) => {
    const { clear, corners } = lineBetween(ground, tile, next);
    const cut = corners.flat().filter(isClosed).length;
    return clear && !isClosed(next) && cut <= (kind === 'infantry' ? 1 : 0);
  });
  ground.exits[kind].set(tile, exits);
  return exits;
}

export function allowanceOf(battle: Battle, unit: Unit): number {
  const { move, fast } = profileOf(battle, unit);
  return fast && !hasUsedFast(battle, unit) ? move + battle.numbers.fastSquares : move;
}

/** Every way that one move can go, past friends included. */
function stepsOf(battle: Battle, unit: Unit): Step[] {
  const ground = groundOf(battle);
  const kind = profileOf(battle, unit).class;
  const allowance = allowanceOf(battle, unit);
  const { columns } = ground.grid;
  const steps: Step[] = [{ tile: unit.tile, cost: 0, slanted: false, previous: null }];
  for (const previous of steps) {
    if (previous.cost >= allowance) continue;
    for (const tile of exitsFrom(ground, kind, previous.tile)) {
      const diagonal =
        tile % columns !== previous.tile % columns &&
        Math.floor(tile / columns) !== Math.floor(previous.tile / columns);
      const cost = previous.cost + (diagonal && previous.slanted ? 2 : 1);
      const slanted = diagonal || previous.slanted;
      if (cost > allowance || isBettered(steps, tile, cost, slanted)) continue;
      if ((occupantOf(battle, tile)?.side ?? unit.side) === unit.side) steps.push({ tile, cost, slanted, previous });
    }
  }
  return steps;
}

function isBettered(steps: readonly Step[], tile: Tile, cost: number, slanted: boolean): boolean {
  for (const step of steps) if (step.tile === tile && step.cost <= cost && (slanted || !step.slanted)) return true;
  return false;
}

/** The squares where one move may end. */
export function reachOf(battle: Battle, unit: Unit): Tile[] {
  const tiles: Tile[] = [];
  for (const { tile } of stepsOf(battle, unit))
    if (!tiles.includes(tile) && !occupantOf(battle, tile)) tiles.push(tile);
  return tiles;
}

export function checkMove(battle: Battle, unit: Unit, to: Tile): Refusal | null {
  const { grid } = battle.board;
  if (to >= tileCount(grid)) return refuse('DT-5', 'That square is off the board.');
  const square = labelOf(grid, to);
  if (to === unit.tile) return refuse('DT-5', `${unit.id} is already in ${square}.`);
  if (groundOf(battle).impassable[to]) return refuse('DT-5', `No unit can enter ${square}.`);
  const occupant = occupantOf(battle, to);
  if (occupant) return refuse('DT-5', `${occupant.id} is in ${square}, and a square takes one unit.`);
  if (reachOf(battle, unit).includes(to)) return null;

  const range = rangeBetween(grid, unit.tile, to);
  const allowance = allowanceOf(battle, unit);
  if (range > allowance) {
    const spent = hasUsedFast(battle, unit) ? ', now that it has used Fast' : '';
    return refuse('DT-5', `${square} is ${counted(range, 'square')} away, and ${unit.id} moves ${allowance}${spent}.`);
  }
  const corners = profileOf(battle, unit).class === 'vehicle' ? ', and a vehicle cannot cut a corner' : '';
  return refuse('DT-5', `${unit.id} has no open way to ${square} within ${counted(allowance, 'square')}${corners}.`);
}

/** Takes the cheapest way, so that Fast is spent only when it is needed. */
export function move(table: DustTable, unit: Unit, to: Tile): void {
  let best: Step | undefined;
  for (const step of stepsOf(table.state, unit)) if (step.tile === to && (!best || step.cost < best.cost)) best = step;
  const last = must(best, 'a way to the square');
  const path: Tile[] = [];
  for (let step: Step | null = last; step; step = step.previous) path.push(step.tile);
  const fast = last.cost > profileOf(table.state, unit).move;
  table.emit({ type: 'moved', unit: unit.id, path: path.reverse(), fast });
}
