import { STANCE_KINDS, type Forecast } from '../../campaign/staff/index.ts';
import { tileAt } from '../../geometry/index.ts';
import type { Mark } from '../../kernel/index.ts';
import { placeOf, unitNamed, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import type { Posting } from './posting.ts';

/** A chance as a whole percentage, which is 0% or 100% only if it happened in no run or in all. */
export function percent(chance: number): string {
  return `${chance === 0 || chance === 1 ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}

export function stanceMarks({ board }: Campaign, { stance: { type, places } }: Posting): Mark[] {
  return places.map((at, index) => ({
    kind: 'tiles',
    style: 'effect',
    tiles: [tileAt(board.grid, at)],
    label: type === 'patrol' ? `Patrol ${index + 1}` : STANCE_KINDS[type].name,
  }));
}

export function selectionMarks(view: Campaign, units: readonly string[]): Mark[] {
  return units.flatMap((unit): Mark[] => {
    const at = unitNamed(view, unit)?.at;
    return at ? [{ kind: 'spot', style: 'selected', unit, at }] : [];
  });
}

/** Less than this is left off the map, which would otherwise be all labels. */
const WORTH_MARKING = 0.1;

export function lossMarks(view: Campaign, { units }: Forecast): Mark[] {
  return units.flatMap(({ unit: id, destroyed, loss }): Mark[] => {
    const unit = unitNamed(view, id);
    const at = unit && placeOf(view, unit);
    if (!at || loss < WORTH_MARKING) return [];
    const label = `−${loss.toFixed(1)}${destroyed > 0 ? ` · ${percent(destroyed)}` : ''}`;
    return [{ kind: 'spot', style: 'damage', unit: id, at, label }];
  });
}
