import { useMutation } from '@tanstack/react-query';
import type { Filing } from '../../server/api/index.ts';
import { ApiError, newKey } from '../api/client.ts';
import { useGameApi, useSitting } from '../api/game.ts';
import { retryIfPassing } from '../api/queries.ts';
import { useCampaign } from '../campaign/context.ts';
import { applyChanges, mergeRows } from '../campaign/updates.ts';

/** Stores orders, all or none. A dropped request is repeated under its key, and an order that changed unseen is not overwritten. */
export function useSendOrders() {
  const api = useGameApi();
  const sitting = useSitting();
  const { view, rows } = useCampaign();
  const { mutateAsync, isPending } = useMutation({
    mutationFn: (body: { round: number; key: string; orders: Filing[] }) =>
      api.call('POST /api/campaigns/:game/orders', { body }),
    retry: retryIfPassing,
    onSuccess: (filed) => mergeRows(sitting, filed.rows),
    onError: (error) => mergeRows(sitting, (error instanceof ApiError && error.failure?.rows) || []),
    onSettled: (_filed, _error, { orders }) => {
      if (orders.some(({ query }) => query)) applyChanges(sitting, [{ type: 'queries' }]);
    },
  });
  const send = (filings: readonly Filing[], onSent?: () => void) => {
    const orders = filings.map((filing) => ({ ...filing, revision: rows.get(filing.unit)?.revision ?? 0 }));
    // What sent it may be gone from the screen by the reply, as a settled problem is. A failure has its own toast.
    mutateAsync({ round: view.round, key: newKey(), orders }).then(onSent, () => null);
  };
  return { send, busy: isPending };
}
