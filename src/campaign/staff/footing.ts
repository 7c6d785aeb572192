import { labelAt, labelSpan, onMap, tileAt } from '../../geometry/index.ts';
import { Going, profileOf, type Campaign, type Unit } from '../../rulesets/meta-campaign/index.ts';
import type { Stance } from './stance.ts';

/** Why some units cannot be given a stance, if they cannot: each must be able to stand in every place that it names. */
export function stanceFault(campaign: Campaign, units: readonly Unit[], { places }: Stance): string | undefined {
  const { grid, terrain } = campaign.board;
  const going = new Going(campaign);
  for (const unit of units) {
    if (places.some((place) => !onMap(grid, place)))
      return `${unit.id}'s stance names a place off the map, which runs from ${labelSpan(grid)}.`;
    const ground = going.groundFor(profileOf(campaign, unit).role);
    const closed = places.find((place) => ground.cost(tileAt(grid, place)) === Infinity);
    if (!closed) continue;
    const kinds = Object.keys(terrain).filter((kind) => terrain[kind]?.includes(tileAt(grid, closed)));
    return `${unit.id} cannot stand in ${labelAt(grid, closed)} (${kinds.join(', ')}). Pick a place beside it.`;
  }
  return undefined;
}
