import { LogOut, UserRound } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { SeatInfo } from '../../server/api/index.ts';
import { call } from '../api/client.ts';
import { useSitting } from '../api/game.ts';
import { useAction, useSession } from '../api/queries.ts';
import { gameAddress } from '../entry/addresses.ts';
import { seatName } from '../entry/seat-names.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Menu, MenuChoices, MenuItem } from '../ui/menu.tsx';

/** Switches between the seats that this browser holds in the game, or leaves one. */
export function SeatMenu({ seat }: { seat: SeatInfo }) {
  const navigate = useNavigate();
  const sitting = useSitting();
  const game = useSession().data?.games.find(({ id }) => id === sitting.game);
  const [leaving, setLeaving] = useState(false);
  const leave = useAction(async () => {
    await call('DELETE /api/session', { query: { seat: seat.id } });
    await navigate('/');
  });
  const trigger = (
    <Button look="quiet" icon={UserRound} aria-label={`Seat: ${seatName(seat)}`}>
      <span className="seat-name clip desktop-only">{seatName(seat)}</span>
    </Button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <MenuChoices
          label="My seats"
          value={seat.id}
          options={(game?.seats ?? [seat]).map((held) => ({ value: held.id, label: seatName(held) }))}
          onChange={(id) => game && void navigate(gameAddress(game, { id }))}
        />
        <MenuItem icon={LogOut} onSelect={() => setLeaving(true)}>
          Sign out of this seat
        </MenuItem>
      </Menu>
      {leaving && (
        <Confirm
          title="Sign out?"
          action="Sign out"
          busy={leave.isPending}
          onConfirm={() => leave.mutate()}
          onClose={() => setLeaving(false)}
        >
          <p>You will need your link to come back in.</p>
        </Confirm>
      )}
    </>
  );
}
