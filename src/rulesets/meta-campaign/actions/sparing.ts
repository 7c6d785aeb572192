import { isRefusal } from '../../../kernel/index.ts';
import type { Edit, UnitChanges } from '../commands.ts';
import { planEdit } from '../edits.ts';
import type { Campaign, Unit } from '../state.ts';
import { unitNamed } from '../units.ts';
import type { Turn } from './turn.ts';

/** The edit that an outcome comes to. A passenger that outlives its transport ends beside the wreck. */
export function outcomeEdit(campaign: Campaign, unit: string, changes: UnitChanges): Edit {
  const passenger = unitNamed(campaign, unit);
  const carrier = unitNamed(campaign, changes.aboard ?? passenger?.aboard);
  const wreck = carrier?.health === 0 && changes.health && changes.aboard === undefined ? carrier.at : null;
  return { type: 'edit-unit', unit, changes: wreck ? { ...changes, at: changes.at ?? [...wreck] } : changes };
}

/** The FS or Hits that the GM has said that a unit ends with, or its last if it is only spared. No loss takes it below them. */
export function sparedOf({ state, overrules, errata }: Turn, { id }: Unit): number {
  const { outcome, spare } = (errata && overrules.get(id)) || {};
  if (outcome?.health === undefined) return spare ? 1 : 0;
  return isRefusal(planEdit(state, outcomeEdit(state, id, outcome))) ? 0 : outcome.health;
}
