import type { CampaignCommand } from '../../rulesets/meta-campaign/index.ts';
import type { BodyOf, Draft } from '../../server/api/index.ts';
import { newKey } from '../api/client.ts';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { useCampaign } from '../campaign/context.ts';

/** Sends the GM's commands, which take effect at once. */
export function useCommands(options: { done: string; onDone?: () => void }) {
  const { call } = useGameApi();
  const { round } = useCampaign().status;
  return useAction(
    (commands: CampaignCommand[]) =>
      call('POST /api/campaigns/:game/commands', { body: { round, key: newKey(), commands } }),
    options,
  );
}

export function useResolve(onDone?: () => void) {
  const { call } = useGameApi();
  const { round } = useCampaign().status;
  return useAction(() => call('POST /api/campaigns/:game/draft', { body: { round } }), { onDone });
}

type Amendment = Omit<BodyOf<'PATCH /api/campaigns/:game/draft'>, 'round'>;

/** Changes the overrules or the events and, if there is a draft, resolves it again so that it shows them. */
export function useAmend(onDone?: () => void) {
  const { call } = useGameApi();
  const { round } = useCampaign().status;
  return useAction(
    async (amendment: Amendment): Promise<Draft> => {
      const draft = await call('PATCH /api/campaigns/:game/draft', { body: { round, ...amendment } });
      return draft.result ? call('POST /api/campaigns/:game/draft', { body: { round } }) : draft;
    },
    { onDone },
  );
}
