import { useMutation } from '@tanstack/react-query';
import type { Filing } from '../../server/api/index.ts';
import { ApiError, newKey } from '../api/client.ts';
import { useGameApi, useSitting } from '../api/game.ts';
import { retryIfPassing } from '../api/queries.ts';
import { useCampaign } from '../campaign/context.ts';
import { mergeRows } from '../campaign/updates.ts';

/** Stores orders, all or none. A dropped request is repeated under its key, and an order that changed unseen is not overwritten. */
export function useSendOrders() {
  const api = useGameApi();
  const sitting = useSitting();
  const { view, rows } = useCampaign();
  const { mutate, isPending } = useMutation({
    mutationFn: (body: { round: number; key: string; orders: Filing[] }) =>
      api.call('POST /api/campaigns/:game/orders', { body }),
    retry: retryIfPassing,
    onSuccess: (filed) => mergeRows(sitting, filed.rows),
    onError: (error) => mergeRows(sitting, (error instanceof ApiError && error.failure?.rows) || []),
  });
  const send = (filings: readonly Filing[], onSent?: () => void) => {
    const orders = filings.map((filing) => ({ ...filing, revision: rows.get(filing.unit)?.revision ?? 0 }));
    mutate({ round: view.round, key: newKey(), orders }, { onSuccess: onSent });
  };
  return { send, busy: isPending };
}
