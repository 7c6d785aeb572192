import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { ForecastNews } from '../../server/api/staff.ts';
import { follow } from '../api/client.ts';
import { seated, useSitting } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';

/** The last forecast that was asked for, as it sharpens. It is never made unasked, and stops when its screen is left. */
export function useForecast() {
  const sitting = useSitting();
  const { view, rows } = useCampaign();
  const [news, setNews] = useState<ForecastNews & { view: typeof view; rows: typeof rows }>();
  const running = useRef<AbortController>(null);
  const stop = () => running.current?.abort();
  useEffect(() => () => running.current?.abort(), []);

  const { isPending, mutate } = useMutation({
    mutationFn: (basis: { view: typeof view; rows: typeof rows }) => {
      stop();
      running.current = new AbortController();
      setNews(undefined);
      return follow<ForecastNews>(
        'POST /api/campaigns/:game/forecast/events',
        seated(sitting, { body: { round: basis.view.round } }),
        {
          signal: running.current.signal,
          tell: (latest) => setNews({ ...latest, ...basis }),
          isLast: ({ done }) => done,
        },
      );
    },
  });
  return {
    forecast: news?.forecast,
    /** How many runs it is making for. */
    wanted: news?.wanted,
    outOfDate: news !== undefined && (news.view !== view || news.rows !== rows),
    busy: isPending,
    run: () => mutate({ view, rows }),
    stop,
  };
}
