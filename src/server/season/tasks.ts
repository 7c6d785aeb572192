import { chronicleOf } from '../../campaign/season/index.ts';
import type { Seat } from '../../kernel/index.ts';
import type { CampaignTypes } from '../../rulesets/meta-campaign/index.ts';
import type { Made } from '../context.ts';
import { roundRecord } from '../storage/stored-game.ts';
import type { StoredRound } from '../storage/tables.ts';

export const seasonTasks = {
  chronicle: ({ record, viewer }: { record: StoredRound; viewer: Seat }): Made => ({
    chronicle: JSON.stringify(chronicleOf(roundRecord<CampaignTypes>(record), viewer)),
  }),
};
