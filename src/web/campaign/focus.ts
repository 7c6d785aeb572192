import { boxAround, type Box } from '../../geometry/index.ts';
import { lookUp } from '../../kernel/index.ts';
import { placeOf, type Campaign } from '../../rulesets/meta-campaign/index.ts';

/** The part of the map that holds some units, with a margin in tiles. Null if none of them is on it. */
export function boxOfUnits(view: Campaign, ids: readonly string[], tiles = 2): Box | null {
  const places = ids.flatMap((id) => {
    const unit = lookUp(view.units, id) ?? lookUp(view.lastSeen, id)?.unit;
    const place = unit && placeOf(view, unit);
    return place ? [place] : [];
  });
  return places.length > 0 ? boxAround(places, tiles * view.board.grid.size) : null;
}
