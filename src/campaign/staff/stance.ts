import { z } from 'zod';
import { labelAt, tileAt, type Point } from '../../geometry/index.ts';
import { listWords, lookUp, pointSchema, type Board } from '../../kernel/index.ts';
import {
  hasItsPlaces,
  STANCE_KINDS,
  STANCE_PLACES,
  STANCES,
  type Stance,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';

export { STANCE_KINDS, STANCES, type Stance };

const place: z.ZodType<Point> = pointSchema;

export const stanceSchema = z
  .strictObject({ type: z.enum(STANCES), places: z.array(place).max(STANCE_KINDS.patrol.most) })
  .refine(hasItsPlaces, STANCE_PLACES);

/** By unit. One that is not here keeps the stance that it came with, or else holds. */
export type Stances = Record<string, Stance>;

/** The stance that the GM has given a unit, or else the one that it came with. */
export function stanceOf(stances: Stances, unit: Unit): Stance | undefined {
  return lookUp(stances, unit.id) ?? unit.stance;
}

export const HOLD: Stance = { type: 'hold', places: [] };

/** The map's own name for a point's tile, or else its label. */
export function nameOf({ grid, places }: Board, point: Point): string {
  return places.find(({ at }) => tileAt(grid, at) === tileAt(grid, point))?.name ?? labelAt(grid, point);
}

export function describeStance(board: Board, { type, places }: Stance): string {
  const where = listWords(places.map((point) => nameOf(board, point)));
  return `${STANCE_KINDS[type].name}${type === 'fall-back' ? ' to' : ''} ${where}`.trim();
}
