import type { Change, OrderRow, ReplyOf, RouteName } from '../../server/api/index.ts';
import { gameKey, type Sitting } from '../api/game.ts';
import { queryClient } from '../api/queries.ts';

const ORDERS = 'GET /api/campaigns/:game/orders';
const JOURNAL = 'GET /api/campaigns/:game/journal';
const SEASON = 'GET /api/campaigns/:game/season';

/** The routes whose replies each change puts out of date. Any other change puts them all. */
const STALE_AFTER: Partial<Record<Change['type'], RouteName[]>> = {
  orders: ['GET /api/campaigns/:game/draft'],
  queries: ['GET /api/campaigns/:game/queries'],
  status: ['GET /api/campaigns/:game', SEASON, JOURNAL],
  seats: [
    'GET /api/campaigns/:game',
    'GET /api/games/:game/seats',
    'GET /api/campaigns/:game/callsigns',
    SEASON,
    JOURNAL,
  ],
  stances: ['GET /api/campaigns/:game/stances', JOURNAL],
  notes: ['GET /api/campaigns/:game/notes'],
  draft: ['GET /api/campaigns/:game/draft', JOURNAL],
};

export function applyChanges(sitting: Sitting, changes: readonly Change[]): void {
  const rows = changes.flatMap((change) => (change.type === 'orders' ? change.rows : []));
  if (rows.length > 0) mergeRows(sitting, rows);
  for (const name of new Set(changes.flatMap(({ type }) => STALE_AFTER[type] ?? [undefined]))) {
    void queryClient.invalidateQueries({ queryKey: gameKey(sitting, name) });
  }
}

/** Takes in rows from a reply or a live update. Those may arrive in any order, so the higher revision wins. */
export function mergeRows(sitting: Sitting, rows: readonly OrderRow[]): void {
  const queryKey = gameKey(sitting, ORDERS);
  queryClient.setQueriesData<ReplyOf<typeof ORDERS>>({ queryKey }, (known) => {
    if (!known) return known;
    const merged = new Map(known.rows.map((row) => [row.unit, row]));
    for (const row of rows) {
      if (row.round === known.round && row.revision > (merged.get(row.unit)?.revision ?? 0)) merged.set(row.unit, row);
    }
    return { ...known, rows: [...merged.values()] };
  });
  // A fetch that is under way may have been read before these were written.
  if (queryClient.isFetching({ queryKey })) void queryClient.invalidateQueries({ queryKey });
}
