import { counted } from '../../kernel/index.ts';
import { useGameQuery } from '../api/game.ts';
import { Notice } from '../ui/notice.tsx';

/** What a unit did in earlier campaigns, if it was carried from one. */
export function Veteran({ unit }: { unit: string }) {
  const veteran = useGameQuery('GET /api/campaigns/:game/season').data?.past?.veterans.find(({ id }) => id === unit);
  if (!veteran) return null;
  const { missions, damage, kills, assists } = veteran;
  return (
    <Notice tone="plain">
      A veteran of {counted(missions, 'earlier campaign')}: {damage} damage, {counted(kills, 'kill')} and{' '}
      {counted(assists, 'assist')}.
    </Notice>
  );
}
