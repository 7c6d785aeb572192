import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createContext, use, useMemo } from 'react';
import { must } from '../../kernel/index.ts';
import type { ReplyOf, RouteName } from '../../server/api/index.ts';
import { send, urlOf, type Address, type AnyRequest, type Optional, type Request } from './client.ts';

/** The game on screen, and which of this browser's seats it is seen from. With none, the server takes the highest. */
export interface Sitting {
  game: string;
  seat: string | null;
}

export const SittingContext = createContext<Sitting | null>(null);

export function useSitting(): Sitting {
  return must(use(SittingContext), 'a game around this screen');
}

export function seated({ game, seat }: Sitting, request: unknown = {}): AnyRequest {
  const { params, query, body } = request as AnyRequest;
  return { params: { game, ...params }, query: { seat, ...query }, body };
}

/** The API as one seat of one game uses it. */
export function useGameApi() {
  const sitting = useSitting();
  return useMemo(
    () => ({
      call: <Name extends RouteName>(name: Name, ...[request]: Optional<Request<Name, 'game'>>) =>
        send(name, seated(sitting, request)) as Promise<ReplyOf<Name>>,
      /** For a link, a download or a picture. */
      url: <Name extends RouteName>(name: Name, ...[address]: Optional<Address<Name, 'game'>>) =>
        urlOf(name, seated(sitting, address)),
      pictureUrl: (hash: string) => urlOf('GET /api/games/:game/pictures/:hash', seated(sitting, { params: { hash } })),
    }),
    [sitting],
  );
}

/** The start of the key of every query in a game or, given a route, of that route's. */
export function gameKey({ game, seat }: Sitting, name?: RouteName): unknown[] {
  return name ? [game, seat, name] : [game, seat];
}

/** A route's reply, kept until a live update says that it has changed. */
export function useGameQuery<Name extends RouteName>(
  name: Name,
  ...[options]: Optional<Address<Name, 'game'> & { enabled?: boolean }>
): UseQueryResult<ReplyOf<Name>> {
  const sitting = useSitting();
  const request = seated(sitting, options);
  return useQuery({
    queryKey: [...gameKey(sitting, name), request],
    queryFn: () => send(name, request) as Promise<ReplyOf<Name>>,
    enabled: options?.enabled,
    staleTime: Infinity,
    // Live updates stop when a game is left, so nothing is kept for a return to it.
    gcTime: 0,
  });
}
