import { distance, onMap, roundPoint, tileAt, within, type Grid, type Point } from '../../geometry/index.ts';
import type { UnitSummary } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';

// Units may share a point, but tokens that do are thrown apart when the save is loaded.

/** Each spot of a sunflower's spiral is turned this far from the last, which fills a disc evenly however many there are. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Where a unit's token may stand: on its point or, among others on that point, on any of as many spots in their tile. */
export function spotsByUnit(grid: Grid, units: readonly UnitSummary[]): Map<string, readonly Point[]> {
  const placed = units.flatMap(({ id, x, y, health }) =>
    x === null || y === null || health === 0 ? [] : { id, at: [x, y] as Point },
  );
  return new Map(
    [...groupBy(placed, ({ at }) => at.join()).values()].flatMap((stack) => {
      const spots = stack[0] ? spotsAround(grid, stack[0].at, stack.length) : [];
      return stack.map(({ id }) => [id, spots] as const);
    }),
  );
}

function spotsAround(grid: Grid, centre: Point, count: number): Point[] {
  if (count === 1) return [centre];
  const tile = tileAt(grid, centre);
  const spots = [centre];
  for (let gap = grid.size / 6; spots.length < count && gap > 0.01; gap *= 0.75) {
    spots.length = 1;
    // From a tile's corner, three quarters of the spiral fall outside.
    for (let step = 1; spots.length < count && step < 5 * count; step++) {
      const [reach, angle] = [gap * Math.sqrt(step), step * GOLDEN_ANGLE];
      const spot = roundPoint([centre[0] + reach * Math.sin(angle), centre[1] + reach * Math.cos(angle)]);
      if (isWellInside(grid, tile, spot)) spots.push(spot);
    }
  }
  return spots;
}

/** Rounding in the save must not carry it over the edge. */
function isWellInside(grid: Grid, tile: number, [x, y]: Point): boolean {
  const corners = [-0.02, 0.02].flatMap((dx) => [-0.02, 0.02].map((dy): Point => [x + dx, y + dy]));
  return corners.every((corner) => onMap(grid, corner) && tileAt(grid, corner) === tile);
}

/** The spot that a token stands on, if it is on one. */
export const spotUnder = (spots: readonly Point[] = [], at: Point): Point | undefined =>
  spots.find((spot) => within(distance(spot, at), 0));
