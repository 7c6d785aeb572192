import { ArrowRight, UserRoundX } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { CampaignStatus, Invitation } from '../../server/api/index.ts';
import { useGameApi, useGameQuery } from '../api/game.ts';
import { useMutation } from '@tanstack/react-query';
import { Button } from '../ui/button.tsx';
import { Choices, Field } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page, Shell } from '../ui/shell.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { queryClient, useSession } from '../api/queries.ts';
import { gameAddress } from './addresses.ts';
import './entry.css';
import { LinkCard } from './link-card.tsx';

type Claimed = Invitation & { unit: string };

/** Where a battlegroup's link leads: a player picks their callsign, and gets a link of their own. */
export function Claim({ status }: { status: CampaignStatus }) {
  const [claimed, setClaimed] = useState<Claimed | null>(null);
  const { battlegroup } = status.seat;
  return (
    <Shell>
      {claimed ? (
        <Page narrow title={`${claimed.unit} is yours`} lead={status.title}>
          <div className="card stack">
            <LinkCard label="Your own link" url={claimed.link.url}>
              This browser stays signed in. Keep the link for your other devices, and to yourself: it is shown only now.
            </LinkCard>
          </div>
          <Link className="button primary" to={gameAddress(status, claimed.seat)}>
            Go to my unit <ArrowRight />
          </Link>
        </Page>
      ) : (
        <Page
          narrow
          title={battlegroup ? `Join ${battlegroup}` : 'Join the campaign'}
          lead={`${status.title}, round ${status.round}`}
        >
          <HeldUnits status={status} />
          <ClaimForm status={status} onClaimed={setClaimed} />
        </Page>
      )}
    </Shell>
  );
}

function useHeldSeats(status: CampaignStatus) {
  const seats = useSession().data?.games.find(({ id }) => id === status.id)?.seats ?? [];
  return seats.filter(({ role }) => role === 'player');
}

/** Players come back by the link that was posted, long after they have claimed. */
function HeldUnits({ status }: { status: CampaignStatus }) {
  const links = useHeldSeats(status).map((seat) => (
    <Link key={seat.id} className="button" to={gameAddress(status, seat)}>
      Go to {seat.unit}
    </Link>
  ));
  return (
    links.length > 0 && (
      <Notice actions={links}>
        You already have a unit in this campaign. Claim another under the same name, and your one link commands both.
      </Notice>
    )
  );
}

function ClaimForm({ status, onClaimed }: { status: CampaignStatus; onClaimed: (claimed: Claimed) => void }) {
  const [held] = useHeldSeats(status);
  const api = useGameApi();
  const callsigns = useGameQuery('GET /api/campaigns/:game/callsigns');
  const [unit, setUnit] = useState<string>();
  const [typedName, setName] = useState<string>();
  const picked = callsigns.data?.find((callsign) => callsign.unit === unit);
  const name = typedName ?? (picked && !picked.claimed ? picked.player : null) ?? held?.name ?? '';
  const claim = useMutation({
    mutationFn: (body: { unit: string; name: string }) => api.call('POST /api/campaigns/:game/claims', { body }),
    onSuccess: (invitation, body) => {
      queryClient.removeQueries({ queryKey: ['session'] });
      onClaimed({ ...invitation, unit: body.unit });
    },
    onError: () => callsigns.refetch(),
  });
  return (
    <Loaded query={callsigns}>
      {(listed) =>
        listed.every(({ claimed }) => claimed) ? (
          <Empty icon={UserRoundX} title="Every callsign is taken">
            Ask your Tac-Com to release one, or for a new link to yours.
          </Empty>
        ) : (
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              if (unit) claim.mutate({ unit, name });
            }}
          >
            <Choices
              label="Which is your callsign?"
              width="9.5rem"
              value={unit}
              onChange={setUnit}
              options={listed.map(({ unit: id, type, player, claimed }) => ({
                value: id,
                label: id,
                detail: claimed ? `Taken by ${player ?? 'someone'}` : [type, player].filter(Boolean).join(' · '),
                unavailable: claimed,
              }))}
            />
            {picked?.claimed && (
              <Notice tone="warn">
                {picked.unit} is taken. If it is yours, ask your Tac-Com for a new link to it.
              </Notice>
            )}
            <div className="card row bottom claim-bar">
              <Field label="Your name" className="grow">
                <input
                  required
                  maxLength={100}
                  autoComplete="nickname"
                  value={name}
                  onChange={({ target }) => setName(target.value)}
                />
              </Field>
              <Button type="submit" look="primary" disabled={!picked || picked.claimed} busy={claim.isPending}>
                Claim {unit}
              </Button>
            </div>
          </form>
        )
      }
    </Loaded>
  );
}
