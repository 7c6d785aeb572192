import { useMutation } from '@tanstack/react-query';
import { Link2 } from 'lucide-react';
import { useEffect } from 'react';
import type { BodyOf, TablePosition } from '../../server/api/index.ts';
import { useGameApi } from '../api/game.ts';
import { useSession } from '../api/queries.ts';
import { LinkCard } from '../entry/link-card.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { isOneScreen } from './context.ts';

type Wanted = BodyOf<'POST /api/tables/:game/links'>;

interface InviteProps {
  position: TablePosition;
  /** The side whose link is made straight away. */
  opponent?: string;
  onClose: () => void;
}

export function Invite({ position, opponent, onClose }: InviteProps) {
  const { call } = useGameApi();
  const host = useSession().data?.host;
  const { seat, sides } = position;
  const { mutate, data, variables } = useMutation({
    mutationFn: (body: Wanted) => call('POST /api/tables/:game/links', { body }),
  });
  useEffect(() => {
    if (opponent !== undefined) mutate({ role: 'player', side: opponent });
  }, [opponent, mutate]);

  const people = sides.filter(({ id, bot }) => !bot && (host === true || id === seat.side));
  const seats: (Wanted & { label: string })[] = isOneScreen(position)
    ? [{ role: 'player', label: 'Both sides, on another device' }]
    : people.map(({ id, name }) => ({
        role: 'player',
        side: id,
        label: id === seat.side ? 'Me, on another device' : name,
      }));
  seats.push({ role: 'spectator', label: 'Spectators' });
  const made = seats.find(({ role, side }) => role === variables?.role && side === variables.side);
  return (
    <Dialog title="Invite" onClose={onClose}>
      {data && made && (
        <LinkCard url={data.url} label={`Link for: ${made.label}`}>
          {made.role === 'player'
            ? 'Whoever opens it plays that side, now or days from now.'
            : 'Spectators see only what both sides know.'}
        </LinkCard>
      )}
      <p className="eyebrow">Make a link for</p>
      <div className="row wrap">
        {seats.map(({ label, ...wanted }) => (
          <Button key={label} icon={Link2} aria-pressed={label === made?.label} onClick={() => mutate(wanted)}>
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
