import { z } from 'zod';
import { distance, type Point } from '../../../geometry/index.ts';
import { InputError, placeSchema, readPlace, type DataPath } from '../../../kernel/index.ts';
import type { Campaign } from '../state.ts';

export const STANCES = ['hold', 'patrol', 'take', 'fall-back', 'swarm'] as const;

/** Each stance's name, and how many places it has. */
export const STANCE_KINDS = {
  hold: { name: 'Hold', least: 0, most: 0 },
  patrol: { name: 'Patrol', least: 2, most: 12 },
  take: { name: 'Take', least: 1, most: 1 },
  'fall-back': { name: 'Fall back', least: 1, most: 1 },
  swarm: { name: 'Swarm', least: 0, most: 0 },
} as const;

/** What a unit is to be about, for as many rounds as it takes. */
export interface Stance {
  type: (typeof STANCES)[number];
  places: Point[];
}

export const STANCE_PLACES = 'Hold and Swarm have no place, Take and Fall back have one, and Patrol has two or more.';

export function hasItsPlaces({ type, places }: Stance): boolean {
  return places.length >= STANCE_KINDS[type].least && places.length <= STANCE_KINDS[type].most;
}

export const stanceFileSchema = z
  .union([
    z.enum(STANCES),
    z.strictObject({ type: z.enum(STANCES), places: z.array(placeSchema).max(STANCE_KINDS.patrol.most).optional() }),
  ])
  .describe('What the staff has it do in any round for which it has no order.');

/** Take with no place means the objective nearest to `from`. */
export function readStance(
  { board, objectives = [] }: Campaign,
  file: z.infer<typeof stanceFileSchema>,
  from: Point | null,
  path: DataPath,
): Stance {
  const { type, places: written = [] } = typeof file === 'string' ? { type: file } : file;
  const places = written.map((place, index) => readPlace(board.grid, place, [...path, 'places', index]));
  if (type === 'take' && places.length === 0) {
    const near = objectives.map(({ at }) => at).sort((a, b) => (from ? distance(a, from) - distance(b, from) : 0));
    places.push(...near.slice(0, 1));
  }
  if (hasItsPlaces({ type, places })) return { type, places };
  throw new InputError(`${STANCE_PLACES} Write them like { type: take, places: [B2] }.`, path);
}
