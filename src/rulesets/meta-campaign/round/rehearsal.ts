import { copy, isRefusal } from '../../../kernel/index.ts';
import { apply } from '../apply.ts';
import { STAGES, type Interlude } from '../commands.ts';
import { planEdit } from '../edits.ts';
import type { CampaignEvent } from '../events.ts';
import { sendWaves } from '../mission/waves.ts';
import type { Campaign } from '../state.ts';

/** The position with every unit that takes part in the open round, among them those that ambushes and interludes bring on. */
export function withArrivals(campaign: Campaign, interludes: readonly Interlude[]): Campaign {
  const { board, data, ...rest } = campaign;
  const rehearsal: Campaign = { ...copy(rest), board, data };
  const units = { ...campaign.units };
  const emit = (event: CampaignEvent) => {
    apply(rehearsal, event);
    if (event.type === 'unit-placed' && !units[event.unit.id]?.health) units[event.unit.id] = event.unit;
  };
  for (const stage of STAGES) {
    for (const edit of interludes.flatMap((due) => (due.stage === stage && due.edits) || [])) {
      const events = planEdit(rehearsal, edit);
      if (!isRefusal(events)) events.forEach(emit);
    }
    if (stage !== 'start') sendWaves(rehearsal, true, emit);
  }
  return { ...campaign, units };
}
