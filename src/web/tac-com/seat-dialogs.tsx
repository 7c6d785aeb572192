import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { revisionsOf, seatThings } from '../../campaign/revisions.ts';
import type { BodyOf, ListedSeat, SeatInfo } from '../../server/api/index.ts';
import { useGameApi } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { ClashNotice } from '../clashes/clash-notice.tsx';
import { useAsOpened, useRevising } from '../clashes/use-revising.ts';
import { Signature } from '../journal/made-by.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';

type Changes = Omit<BodyOf<'PATCH /api/games/:game/seats/:seat'>, 'revisions'>;

function useAmendSeat(seat: SeatInfo, done: string, onDone?: () => void) {
  const api = useGameApi();
  const opened = useAsOpened(seat);
  return useRevising(
    (changes: Changes, revisions) =>
      api.call('PATCH /api/games/:game/seats/:seat', { params: { seat: seat.id }, body: { ...changes, revisions } }),
    { seen: () => revisionsOf(seatThings(opened)), done, onDone },
  );
}

interface GiveUnitProps {
  seat: SeatInfo;
  free: string[];
  /** In addition to their units, and not in place of the seat's own. */
  asWell: boolean;
  onClose: () => void;
}

export function GiveUnit({ seat, free, asWell, onClose }: GiveUnitProps) {
  const [picked, pick] = useState<string>();
  const unit = picked ?? free[0];
  const changes = asWell ? { add: unit } : { unit };
  const amend = useAmendSeat(seat, `${seat.name} has a new unit.`, onClose);
  const action = asWell ? 'Add it' : 'Reassign';
  return (
    <Confirm
      title={asWell ? `Add to ${seat.name}’s units` : `Give ${seat.name} another unit`}
      action={action}
      busy={amend.isPending}
      onConfirm={() => amend.mutate(changes)}
      onClose={onClose}
    >
      <Field
        label="New unit"
        hint={`${asWell ? '' : `It takes the place of ${seat.unit ?? 'their last'}. `}Their link stays the same.`}
      >
        <select value={unit} onChange={({ target }) => pick(target.value)}>
          {free.map((id) => (
            <option key={id}>{id}</option>
          ))}
        </select>
      </Field>
      <ClashNotice of={amend} action={`${action} anyway`} onInsist={(theirs) => amend.mutate(changes, theirs)} />
    </Confirm>
  );
}

/** The name that a seat's orders, changes and links are signed with. */
export function NameForm({ seat, label, onDone }: { seat: SeatInfo; label: string; onDone?: () => void }) {
  const [name, setName] = useState(seat.name);
  const amend = useAmendSeat(seat, 'The name is saved.', onDone);
  return (
    <form
      className="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        amend.mutate({ name });
      }}
    >
      <div className="row bottom">
        <Field label={label} className="grow">
          <input required maxLength={100} value={name} onChange={({ target }) => setName(target.value)} />
        </Field>
        <Button type="submit" busy={amend.isPending}>
          Save the name
        </Button>
      </div>
      <p className="small muted">Their orders and changes are signed with it.</p>
      <ClashNotice of={amend} />
    </form>
  );
}

/** Each link to a seat, with who made it and when. */
export function SeatLinks({ seat, onClose }: { seat: ListedSeat; onClose: () => void }) {
  const api = useGameApi();
  const [doomed, doom] = useState<string>();
  const revoke = useAction(
    (link: string) => api.call('DELETE /api/games/:game/seats/:seat/links/:link', { params: { seat: seat.id, link } }),
    { done: 'Revoked.' },
  );
  return (
    <Dialog title={`The links of ${seat.name}`} onClose={onClose}>
      {seat.links.length === 0 && <p className="muted">This seat has no link of its own.</p>}
      <ol className="list">
        {seat.links.map(({ id, by, createdAt }, index) => (
          <li key={id} className="row">
            <span className="grow">
              Made {by !== null && 'by '}
              <Signature by={by} at={createdAt} />
            </span>
            {doomed === id ? (
              <Button look="danger" busy={revoke.isPending} onClick={({ detail }) => detail < 2 && revoke.mutate(id)}>
                Revoke it
              </Button>
            ) : (
              <IconButton icon={Trash2} label={`Revoke link ${index + 1}`} onClick={() => doom(id)} />
            )}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
