import type { Tile } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { OFF_BOARD, type Battle, type Profile, type Unit } from '../state.ts';
import { exitsFrom, flanksNeeded } from './exits.ts';
import { groundOf, type Exit, type Ground } from './terrain.ts';
import { hasSkill, isFielded, isHero, profileOf } from './units.ts';

export interface RouteSquare {
  tile: Tile;
  cost: number;
  /** Whether the move's cheap diagonal has been spent. */
  slanted: boolean;
  /** Whether the move may end here. */
  free: boolean;
  previous: RouteSquare | null;
}

/** What the units in a square mean to one that is moving, as bits. */
const TAKEN = 1;
const BARRED = 2;
const CORNER = 4;

/** A square takes one unit, and any heroes of its side besides (DT-37). */
export function mayShare(battle: Battle, unit: Unit, other: Unit): boolean {
  return unit.side === other.side && (isHero(profileOf(battle, unit)) || isHero(profileOf(battle, other)));
}

function markOf(battle: Battle, unit: Unit, other: Unit): number {
  const { enemyCorners, squadsStopVehicles } = battle.numbers;
  if (other.side !== unit.side) return TAKEN | BARRED | (enemyCorners ? CORNER : 0);
  if (mayShare(battle, unit, other)) return 0;
  const stops = squadsStopVehicles && profileOf(battle, unit).class === 'vehicle' && profileOf(battle, other).squad;
  return stops ? TAKEN | BARRED : TAKEN;
}

/** Marks on the ground the units that a move of so many squares could meet or brush. */
function markCrowd(battle: Battle, { crowd, grid }: Ground, unit: Unit, allowance: number): void {
  const near = unit.tile === OFF_BOARD ? crowd.length : allowance * (grid.columns + 1);
  for (const other of battle.units) {
    if (other === unit || Math.abs(other.tile - unit.tile) > near || !isFielded(other)) continue;
    crowd[other.tile] = (crowd[other.tile] ?? 0) | markOf(battle, unit, other);
  }
}

function clearCrowd({ units }: Battle, { crowd }: Ground): void {
  for (const { tile } of units) if (tile !== OFF_BOARD) crowd[tile] = 0;
}

function canPass(crowd: Uint8Array, kind: Profile['class'], { tile, diagonal, flanks }: Exit): boolean {
  if ((crowd[tile] ?? 0) & BARRED) return false;
  if (!diagonal) return true;
  let open = flanks.length;
  for (const flank of flanks) if ((crowd[flank] ?? 0) & CORNER) open--;
  return open >= flanksNeeded(kind);
}

/** Every way that a move of so many squares can go, past friends included. */
export function stepsOf(battle: Battle, unit: Unit, allowance: number): RouteSquare[] {
  const ground = groundOf(battle);
  markCrowd(battle, ground, unit, allowance);
  const steps = spread(battle, ground, unit, allowance);
  clearCrowd(battle, ground);
  return steps;
}

/** The squares where such a move may end. Most are of one square, which needs no search. */
export function endsOf(battle: Battle, unit: Unit, allowance: number): Tile[] {
  const tiles: Tile[] = [];
  if (allowance !== 1 || unit.tile === OFF_BOARD) {
    for (const { tile, free } of stepsOf(battle, unit, allowance)) if (free && !tiles.includes(tile)) tiles.push(tile);
    return tiles;
  }
  const ground = groundOf(battle);
  const { crowd } = ground;
  const kind = profileOf(battle, unit).class;
  markCrowd(battle, ground, unit, allowance);
  for (const exit of exitsFrom(ground, kind, unit.tile)) {
    if (!((crowd[exit.tile] ?? 0) & TAKEN) && canPass(crowd, kind, exit)) tiles.push(exit.tile);
  }
  clearCrowd(battle, ground);
  return tiles;
}

function spread(battle: Battle, ground: Ground, unit: Unit, allowance: number): RouteSquare[] {
  const { crowd } = ground;
  const kind = profileOf(battle, unit).class;
  const agile = allowance > 1 && hasSkill(battle, unit, 'agile');
  const steps: RouteSquare[] = [{ tile: unit.tile, cost: 0, slanted: false, free: false, previous: null }];
  for (const previous of steps) {
    if (previous.cost >= allowance) continue;
    const exits = previous.tile === OFF_BOARD ? entrances(ground, unit, kind) : exitsFrom(ground, kind, previous.tile);
    for (const exit of exits) {
      const { tile, diagonal } = exit;
      const cost = previous.cost + (diagonal && previous.slanted ? 2 : 1);
      const slanted = !agile && (diagonal || previous.slanted);
      if (cost > allowance || !canPass(crowd, kind, exit) || (cost > 1 && isBettered(steps, tile, cost, slanted)))
        continue;
      steps.push({ tile, cost, slanted, free: !((crowd[tile] ?? 0) & TAKEN), previous });
    }
  }
  return steps;
}

/** A unit's first step onto the board (DT-49). */
function entrances(ground: Ground, { arrival }: Unit, kind: Profile['class']): Exit[] {
  const open = must(arrival).tiles.filter((tile) => !ground.isClosedTo(kind, tile));
  return open.map((tile) => ({ tile, diagonal: false, flanks: [] }));
}

function isBettered(steps: readonly RouteSquare[], tile: Tile, cost: number, slanted: boolean): boolean {
  for (const step of steps) if (step.tile === tile && step.cost <= cost && (slanted || !step.slanted)) return true;
  return false;
}
