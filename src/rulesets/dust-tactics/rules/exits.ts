import { neighbours, type Tile } from '../../../geometry/index.ts';
import type { Profile } from '../state.ts';
import { lineBetween } from './sight.ts';
import type { Exit, Ground } from './terrain.ts';

/** How many of the two squares that a diagonal step brushes must be free of obstacles (DT-5). */
export const flanksNeeded = (kind: Profile['class']): number => (kind === 'infantry' ? 1 : 2);

/** The steps that terrain and walls let a unit take from a square. */
export function exitsFrom(ground: Ground, kind: Profile['class'], from: Tile): Exit[] {
  return ((kind === 'infantry' ? ground.exits.infantry : ground.exits.vehicle)[from] ??= survey(ground, kind, from));
}

function survey(ground: Ground, kind: Profile['class'], from: Tile): Exit[] {
  return neighbours(ground.grid, from).flatMap((tile) => {
    const { clear, corners } = lineBetween(ground, from, tile);
    const diagonal = corners.length > 0;
    const flanks = corners.flat().filter((flank): flank is Tile => flank !== null && !ground.isClosedTo(kind, flank));
    const open = clear && !ground.isClosedTo(kind, tile) && (!diagonal || flanks.length >= flanksNeeded(kind));
    return open ? { tile, diagonal, flanks } : [];
  });
}
