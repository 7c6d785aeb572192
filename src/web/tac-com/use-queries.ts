import { useMutation } from '@tanstack/react-query';
import { lookUp } from '../../kernel/index.ts';
import type { Campaign } from '../../rulesets/meta-campaign/index.ts';
import type { QueryRow } from '../../server/api/index.ts';
import { useGameApi, useGameQuery, useSitting } from '../api/game.ts';
import type { BoardScope } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';
import { applyChanges } from '../campaign/updates.ts';

const NONE: QueryRow[] = [];

/** The open round's queries that the seat may see, whatever has become of them. */
export function useQueries(): QueryRow[] {
  const { view } = useCampaign();
  const { data } = useGameQuery('GET /api/campaigns/:game/queries');
  return data?.round === view.round ? data.queries : NONE;
}

export function useMarkQuery() {
  const api = useGameApi();
  const sitting = useSitting();
  const { view } = useCampaign();
  return useMutation({
    mutationFn: (body: { ids: string[]; state: 'open' | 'dismissed' }) =>
      api.call('PATCH /api/campaigns/:game/queries', { body: { round: view.round, ...body } }),
    onSuccess: () => applyChanges(sitting, [{ type: 'queries' }]),
  });
}

/** Whether a query is shown on a command's board. One that is nobody's in particular is on all that it might be for. */
export function isOnBoard(view: Campaign, command: BoardScope, query: QueryRow): boolean {
  const { side, battlegroup } = query.side === null ? (lookUp(view.units, query.unit ?? '') ?? query) : query;
  if (side === null) return true;
  return side === command.side && (!battlegroup || command.battlegroup === null || battlegroup === command.battlegroup);
}
