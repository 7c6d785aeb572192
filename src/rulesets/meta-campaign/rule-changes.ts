import { copy, InputError } from '../../kernel/index.ts';
import type { CampaignCommand } from './commands.ts';
import type { CampaignEvent, Refit } from './events.ts';
import { profileOf } from './profile.ts';
import { changeData } from './data/changes.ts';
import type { Campaign } from './state.ts';
import { unitsOf } from './units.ts';

/**
 * A living unit gains the health and Supply that its type does, so that it is as hurt as it was, and is cut down to what its type now
 * allows. Saved games hold commands with no `refit`, which only cut, and those must replay as they were.
 */
export function changeRules(
  campaign: Campaign,
  { changes, refit = false }: Extract<CampaignCommand, { type: 'change-rules' }>,
): CampaignEvent[] {
  const data = changeData(campaign.data, changes);
  const refits = unitsOf(campaign).flatMap((unit) => {
    const [was, now] = [profileOf(campaign, unit), profileOf({ data }, unit)];
    if (was.class !== now.class) throw new InputError(`${unit.id} is in play, so its type cannot change class.`);
    const gain = (figure: 'full' | 'startingSupply') =>
      refit && unit.health > 0 ? Math.max(0, now[figure] - was[figure]) : 0;
    const health = Math.min(unit.health + gain('full'), now.full);
    const supply = Math.min(unit.supply + gain('startingSupply'), now.supply);
    return health === unit.health && supply === unit.supply ? [] : [{ ...copy(unit), health, supply }];
  });
  const changed: CampaignEvent = { type: 'rules-changed', data };
  if (!refit) return [changed, ...refits.map((unit): CampaignEvent => ({ type: 'unit-placed', unit, added: false }))];
  const units = refits.map(({ id, health, supply }): Refit => ({ unit: id, health, supply }));
  return units.length > 0 ? [changed, { type: 'refitted', units }] : [changed];
}
