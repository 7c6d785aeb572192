import { revisionsBehind, type Revisions } from '../../campaign/revisions.ts';
import type { Campaign, CampaignCommand } from '../../rulesets/meta-campaign/index.ts';
import type { BodyOf, Draft } from '../../server/api/index.ts';
import { newKey } from '../api/client.ts';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { useCampaign } from '../campaign/context.ts';
import { useRevising } from '../clashes/use-revising.ts';

/** Sends the GM's commands, which take effect at once. `opened` is the position that they were written for. */
export function useCommands(opened: Campaign, options: { done: string; onDone?: () => void }) {
  const { call } = useGameApi();
  const { round } = useCampaign().status;
  return useRevising(
    (commands: CampaignCommand[], revisions) =>
      call('POST /api/campaigns/:game/commands', { body: { round, key: newKey(), commands, revisions } }),
    { ...options, seen: (commands) => revisionsBehind(opened, commands) },
  );
}

export function useResolve(onDone?: () => void) {
  const { call } = useGameApi();
  const { round } = useCampaign().status;
  return useAction(() => call('POST /api/campaigns/:game/draft', { body: { round } }), { onDone });
}

type Amendment = Pick<BodyOf<'PATCH /api/campaigns/:game/draft'>, 'overrules' | 'interludesById'> & { seen: Revisions };

/** Changes the overrules or the events and, if there is a draft, resolves it again so that it shows them. */
export function useAmend(onDone?: () => void) {
  const { call } = useGameApi();
  const { round } = useCampaign().status;
  return useRevising(
    async ({ overrules, interludesById }: Amendment, revisions): Promise<Draft> => {
      const draft = await call('PATCH /api/campaigns/:game/draft', {
        body: { round, overrules, interludesById, revisions },
      });
      return draft.result ? call('POST /api/campaigns/:game/draft', { body: { round } }) : draft;
    },
    { onDone, seen: ({ seen }) => seen },
  );
}
