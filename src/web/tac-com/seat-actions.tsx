import { ArrowLeftRight, Ellipsis, Link2, RefreshCw, UserRoundX } from 'lucide-react';
import { useState } from 'react';
import { revisionsOf, seatThings } from '../../campaign/revisions.ts';
import type { Invitation, ListedSeat } from '../../server/api/index.ts';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { ClashNotice } from '../clashes/clash-notice.tsx';
import { useAsOpened, useRevising } from '../clashes/use-revising.ts';
import { seatName } from '../entry/seat-names.ts';
import { IconButton } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';

interface SeatActionsProps {
  seat: ListedSeat;
  /** For a player, the callsigns that they could be moved to. */
  free?: string[];
  onLink: (invitation: Invitation) => void;
}

export function SeatActions({ seat, free = [], onLink }: SeatActionsProps) {
  const api = useGameApi();
  const [asking, ask] = useState<'replace' | 'reassign' | 'remove' | null>(null);
  const [picked, pick] = useState<string>();
  const unit = picked ?? free[0];
  const params = { seat: seat.id };
  const close = () => ask(null);
  const player = seat.role === 'player';

  const relink = useAction(async (revoked: ListedSeat['links']) => {
    const link = await api.call('POST /api/games/:game/seats/:seat/links', { params });
    for (const { id } of revoked)
      await api.call('DELETE /api/games/:game/seats/:seat/links/:link', { params: { ...params, link: id } });
    close();
    onLink({ seat, link });
  });
  const opened = useAsOpened(seat, asking === 'reassign');
  const reassign = useRevising(
    (to: string | undefined, revisions) =>
      api.call('PATCH /api/games/:game/seats/:seat', { params, body: { unit: to, revisions } }),
    {
      seen: () => revisionsOf(seatThings(opened)),
      done: `${seat.name} has a new unit.`,
      onDone: close,
    },
  );
  const remove = useAction(() => api.call('DELETE /api/games/:game/seats/:seat', { params }), {
    done: player ? 'Released.' : 'Revoked.',
    onDone: close,
  });

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={`Manage ${seatName(seat)}`} />}>
        <MenuItem icon={Link2} onSelect={() => relink.mutate([])}>
          Make another link
        </MenuItem>
        <MenuItem icon={RefreshCw} onSelect={() => ask('replace')}>
          Replace a leaked link
        </MenuItem>
        {player && (
          <MenuItem icon={ArrowLeftRight} disabled={free.length === 0} onSelect={() => ask('reassign')}>
            Give another unit
          </MenuItem>
        )}
        <MenuItem icon={UserRoundX} onSelect={() => ask('remove')}>
          {player ? 'Release the callsign' : 'Revoke'}
        </MenuItem>
      </Menu>
      {asking === 'replace' && (
        <Confirm
          title="Replace the link?"
          action="Replace it"
          busy={relink.isPending}
          onConfirm={() => relink.mutate(seat.links)}
          onClose={close}
        >
          <p>The old links to this seat stop working, and whoever came in by them is signed out of it.</p>
        </Confirm>
      )}
      {asking === 'reassign' && (
        <Confirm
          title={`Give ${seat.name} another unit`}
          action="Reassign"
          busy={reassign.isPending}
          onConfirm={() => reassign.mutate(unit)}
          onClose={close}
        >
          <Field label="New unit" hint="Their link stays the same.">
            <select value={unit} onChange={({ target }) => pick(target.value)}>
              {free.map((id) => (
                <option key={id}>{id}</option>
              ))}
            </select>
          </Field>
          <ClashNotice of={reassign} action="Reassign anyway" onInsist={(theirs) => reassign.mutate(unit, theirs)} />
        </Confirm>
      )}
      {asking === 'remove' && (
        <Confirm
          danger
          title={player ? `Release ${seat.unit ?? ''}?` : 'Revoke this seat?'}
          action={player ? 'Release' : 'Revoke'}
          busy={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={close}
        >
          <p>
            {player
              ? `${seat.name}'s link stops working, and someone else can claim the callsign.`
              : 'Its links stop working. Callsigns that were claimed stay claimed.'}
          </p>
        </Confirm>
      )}
    </>
  );
}
