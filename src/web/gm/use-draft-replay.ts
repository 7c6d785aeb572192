import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Draft } from '../../server/api/index.ts';
import { gameKey, useGameApi, useSitting } from '../api/game.ts';

const REPLAY = 'GET /api/campaigns/:game/draft/replay';

/** The draft as it plays out, fetched once for each draft. To ask again at every change would ask for one just published. */
export function useDraftReplay({ result }: Draft, query: { as?: string } = {}) {
  const { call } = useGameApi();
  return useQuery({
    queryKey: [...gameKey(useSitting(), REPLAY), result?.id, query],
    queryFn: () => call(REPLAY, { query }),
    enabled: result !== null,
    placeholderData: result ? keepPreviousData : undefined,
    staleTime: 'static',
    gcTime: 0,
  });
}
