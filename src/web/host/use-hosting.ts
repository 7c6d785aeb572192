import { useQuery } from '@tanstack/react-query';
import { call } from '../api/client.ts';

/** The server's own settings. No live update tells of the bot, so they are asked for again while it may be changing. */
export function useHosting() {
  return useQuery({
    queryKey: ['hosting'],
    queryFn: () => call('GET /api/host'),
    refetchInterval: ({ state: { data } }) => (data?.hasToken && data.bot.state !== 'connected' ? 1000 : 10_000),
  });
}
