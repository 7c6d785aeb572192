import type { Point } from '../../../geometry/index.ts';
import { ownerOf, type Battle, type Setting } from '../state.ts';
import { groundOf, meetsAny, SOLID, type Terrain } from './ground.ts';

const HAIR = 1e-9;

/** Whether two points see each other (AF-27). The line is always walked from the same end, so the answer is mutual. */
export function inSight(setting: Setting, a: Point, b: Point): boolean {
  const terrain = groundOf(setting);
  if (terrain.clear) return true;
  const forwards = a[0] < b[0] || (a[0] === b[0] && a[1] <= b[1]);
  const west = forwards ? a : b;
  const east = forwards ? b : a;
  return terrain.lines.recall(west, east) ?? terrain.lines.keep(west, east, walkEast(terrain, west, east));
}

/** Whether a figure, or any figure of a unit, sees a point. */
export function sees(battle: Battle, id: string, to: Point): boolean {
  const unit = ownerOf(battle, id);
  const figures = unit?.figures.filter((figure) => !figure.out && (unit.id === id || figure.id === id)) ?? [];
  return figures.some(({ at }) => at !== null && inSight(battle.setting, at, to));
}

/** Goes square by square, adding up the murk. Bots spend much of their time here, so it allocates nothing. */
function walkEast({ grid: { columns, rows }, murk, barriers }: Terrain, a: Point, b: Point): boolean {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const length = Math.sqrt(dx * dx + dy * dy);
  const column = Math.min(columns - 1, Math.floor(a[0]));
  const row = Math.min(rows - 1, Math.floor(a[1]));
  const down = dy > 0 ? columns : -columns;
  const perColumn = 1 / dx;
  const perRow = 1 / Math.abs(dy);
  const walled = barriers.length > 0;
  let nextColumn = dx === 0 ? Infinity : (column + 1 - a[0]) * perColumn;
  let nextRow = dy === 0 ? Infinity : (dy > 0 ? row + 1 - a[1] : a[1] - row) * perRow;
  let tile = row * columns + column;
  let used = 0;
  for (let along = 0; ;) {
    const leave = Math.min(nextColumn, nextRow, 1);
    if (leave - along > HAIR) used += (leave - along) * length * (murk[tile] ?? 0);
    const near = walled ? barriers[tile] : undefined;
    if (used > 1 + HAIR || (near && meetsAny(near, a, b))) return false;
    if (leave >= 1 - HAIR) return true;
    const east = nextColumn <= leave + HAIR;
    const across = nextRow <= leave + HAIR;
    if (east && across && murk[tile + 1] === SOLID && murk[tile + down] === SOLID) return false;
    if (east) {
      tile++;
      nextColumn += perColumn;
    }
    if (across) {
      tile += down;
      nextRow += perRow;
    }
    along = leave;
  }
}
