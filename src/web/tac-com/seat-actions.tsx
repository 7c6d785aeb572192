import { ArrowLeftRight, Ellipsis, Link2, List, Minus, Pencil, Plus, RefreshCw, UserRoundX } from 'lucide-react';
import { useState } from 'react';
import { listWords } from '../../kernel/index.ts';
import type { Invitation, ListedSeat } from '../../server/api/index.ts';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { seatName } from '../entry/seat-names.ts';
import { Signature } from '../journal/made-by.tsx';
import { IconButton } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { GiveUnit, NameForm, SeatLinks } from './seat-dialogs.tsx';

interface SeatActionsProps {
  seat: ListedSeat;
  /** For a player, the callsign of the row that this is in, and those that they could be given. */
  unit?: string;
  free?: string[];
  onLink: (invitation: Invitation) => void;
}

export function SeatActions({ seat, unit = seat.unit ?? undefined, free = [], onLink }: SeatActionsProps) {
  const api = useGameApi();
  const [asking, ask] = useState<'links' | 'replace' | 'rename' | 'reassign' | 'add' | 'remove' | null>(null);
  const params = { seat: seat.id };
  const close = () => ask(null);
  const player = seat.role === 'player';
  const { units = [] } = seat;
  const several = units.length > 1;

  const relink = useAction(async (revoked: ListedSeat['links']) => {
    const link = await api.call('POST /api/games/:game/seats/:seat/links', { params });
    for (const { id } of revoked)
      await api.call('DELETE /api/games/:game/seats/:seat/links/:link', { params: { ...params, link: id } });
    close();
    onLink({ seat, link });
  });
  const drop = useAction(() => api.call('PATCH /api/games/:game/seats/:seat', { params, body: { drop: unit } }), {
    done: 'Released.',
  });
  const remove = useAction(() => api.call('DELETE /api/games/:game/seats/:seat', { params }), {
    done: player ? 'Released.' : 'Revoked.',
    onDone: close,
  });

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={`Manage ${seatName({ ...seat, unit: unit ?? null })}`} />}>
        <MenuItem icon={Link2} onSelect={() => relink.mutate([])}>
          Make another link
        </MenuItem>
        <MenuItem icon={List} onSelect={() => ask('links')}>
          See who made the links
        </MenuItem>
        <MenuItem icon={RefreshCw} onSelect={() => ask('replace')}>
          Replace a leaked link
        </MenuItem>
        <MenuItem icon={Pencil} onSelect={() => ask('rename')}>
          Rename
        </MenuItem>
        {player && !several && (
          <MenuItem icon={ArrowLeftRight} disabled={free.length === 0} onSelect={() => ask('reassign')}>
            Give another unit
          </MenuItem>
        )}
        {player && (
          <MenuItem icon={Plus} disabled={free.length === 0} onSelect={() => ask('add')}>
            Add a unit as well
          </MenuItem>
        )}
        {several && (
          <MenuItem icon={Minus} onSelect={() => drop.mutate()}>
            Release only {unit}
          </MenuItem>
        )}
        <MenuItem icon={UserRoundX} onSelect={() => ask('remove')}>
          {!player ? 'Revoke' : several ? 'Release all their callsigns' : 'Release the callsign'}
        </MenuItem>
      </Menu>
      {asking === 'links' && <SeatLinks seat={seat} onClose={close} />}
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
      {asking === 'rename' && (
        <Dialog title={`Rename ${seat.name}`} onClose={close}>
          <NameForm seat={seat} label="Name" onDone={close} />
        </Dialog>
      )}
      {(asking === 'reassign' || asking === 'add') && (
        <GiveUnit seat={seat} free={free} asWell={asking === 'add'} onClose={close} />
      )}
      {asking === 'remove' && (
        <Confirm
          danger
          title={player ? `Release ${several ? listWords(units) : (unit ?? seat.name)}?` : 'Revoke this seat?'}
          action={player ? 'Release' : 'Revoke'}
          busy={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={close}
        >
          <p>
            {player
              ? `${seat.name}'s link stops working, and someone else can claim the callsign${several ? 's' : ''}.`
              : 'Its links stop working. Callsigns that were claimed stay claimed.'}
          </p>
        </Confirm>
      )}
    </>
  );
}

/** Who made a seat's latest link, and when. */
export function LatestLink({ seat: { links } }: { seat: ListedSeat }) {
  const latest = links.at(-1);
  if (!latest) return null;
  return (
    <span className="small muted">
      {links.length > 1 ? `${links.length} links, the last made` : 'Link made'} {latest.by !== null && 'by '}
      <Signature by={latest.by} at={latest.createdAt} />
    </span>
  );
}
