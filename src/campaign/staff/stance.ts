import { z } from 'zod';
import { labelAt, tileAt, type Point } from '../../geometry/index.ts';
import { listWords, pointSchema, type Board } from '../../kernel/index.ts';

export const STANCES = ['hold', 'patrol', 'take', 'fall-back'] as const;

/** Each stance's name, and how many places it has. */
export const STANCE_KINDS = {
  hold: { name: 'Hold', least: 0, most: 0 },
  patrol: { name: 'Patrol', least: 2, most: 12 },
  take: { name: 'Take', least: 1, most: 1 },
  'fall-back': { name: 'Fall back', least: 1, most: 1 },
} as const;

const place: z.ZodType<Point> = pointSchema;

export const stanceSchema = z
  .strictObject({ type: z.enum(STANCES), places: z.array(place).max(STANCE_KINDS.patrol.most) })
  .refine(
    ({ type, places }) => places.length >= STANCE_KINDS[type].least && places.length <= STANCE_KINDS[type].most,
    'Hold has no place, Take and Fall back have one, and Patrol has two or more.',
  );

/** What a unit is to be about, for as many rounds as it takes. */
export type Stance = z.infer<typeof stanceSchema>;

/** By unit. One that is not here holds. */
export type Stances = Record<string, Stance>;

export const HOLD: Stance = { type: 'hold', places: [] };

/** The map's own name for a point's tile, or else its label. */
export function nameOf({ grid, places }: Board, point: Point): string {
  return places.find(({ at }) => tileAt(grid, at) === tileAt(grid, point))?.name ?? labelAt(grid, point);
}

export function describeStance(board: Board, { type, places }: Stance): string {
  const where = listWords(places.map((point) => nameOf(board, point)));
  return { hold: 'Hold', patrol: `Patrol ${where}`, take: `Take ${where}`, 'fall-back': `Fall back to ${where}` }[type];
}
