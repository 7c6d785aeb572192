import { useEffect } from 'react';
import { useGameQuery } from '../api/game.ts';

/** How Discord is faring, asked every so often: the bot belongs to the server, so no game's live update tells of it. */
export function useDiscord(milliseconds: number) {
  const query = useGameQuery('GET /api/campaigns/:game/discord');
  const { refetch } = query;
  useEffect(() => {
    const timer = setInterval(() => void (document.hidden || refetch({ cancelRefetch: false })), milliseconds);
    return () => clearInterval(timer);
  }, [refetch, milliseconds]);
  return query;
}
