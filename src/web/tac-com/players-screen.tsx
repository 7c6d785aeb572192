import { useState } from 'react';
import type { Invitation, ListedSeat, NewSeat } from '../../server/api/index.ts';
import { useGameApi, useGameQuery } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { isUnder, type BoardScope } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';
import { LinkCard } from '../entry/link-card.tsx';
import { ROLE_NAMES, seatName } from '../entry/seat-names.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Page, Section } from '../ui/shell.tsx';
import { Loaded } from '../ui/states.tsx';
import { Roster } from './roster.tsx';
import { LatestLink, SeatActions } from './seat-actions.tsx';
import { NameForm } from './seat-dialogs.tsx';
import './tac-com.css';
import { useCommand } from './use-command.tsx';

type InvitedRole = NewSeat['role'];

/** What each kind of link lets its holder do. */
const POWERS: Record<InvitedRole, string> = {
  recruit: 'Post it in the channel. Each player opens it and claims their callsign.',
  player: "Whoever opens it gives the orders of this unit and of its player's others, so send it privately.",
  taccom: 'Whoever opens it gives orders for all of these units, and manages their players.',
  spectator: 'Whoever opens it can watch, and change nothing.',
  gm: 'Whoever opens it sees every secret, and runs the campaign.',
};

/** Who plays which unit, and the links that let people in. */
export function PlayersScreen() {
  const api = useGameApi();
  const { seat } = useCampaign();
  const [command, picker] = useCommand();
  const seats = useGameQuery('GET /api/games/:game/seats');
  const [made, setMade] = useState<Invitation | null>(null);
  const invite = useAction((body: NewSeat) => api.call('POST /api/games/:game/seats', { body }), { onDone: setMade });
  const others = (listed: ListedSeat[]) =>
    listed.filter(
      ({ role, side, battlegroup }) => role !== 'player' && (side === null || isUnder(command, { side, battlegroup })),
    );

  return (
    <Page
      title="Players"
      lead={`Who is in ${command.name}, and the links that let them in.`}
      actions={picker && <div>{picker}</div>}
    >
      <ul className="columns">
        {offers(command, seat.role === 'gm').map(({ title, action, text, body }) => (
          <li key={title} className="card stack tight">
            <h2>{title}</h2>
            <p className="muted grow">{text ?? POWERS[body.role]}</p>
            <Button
              look={body.role === 'recruit' ? 'primary' : undefined}
              busy={invite.isPending && invite.variables.role === body.role}
              onClick={() => invite.mutate(body)}
            >
              {action}
            </Button>
          </li>
        ))}
      </ul>
      <Loaded query={seats}>
        {(listed) => (
          <>
            {others(listed).length > 0 && (
              <Section title="Links in use">
                <ul className="card list seat-list">
                  {others(listed).map((held) => (
                    <li key={held.id} className="row">
                      <span className="grow">
                        <strong>{seatName(held)}</strong>{' '}
                        <span className="small muted">
                          {held.id === seat.id ? 'Your own seat' : held.name !== ROLE_NAMES[held.role] && held.name}
                        </span>
                        <br />
                        <LatestLink seat={held} />
                      </span>
                      {held.id !== seat.id && <SeatActions seat={held} onLink={setMade} />}
                    </li>
                  ))}
                </ul>
              </Section>
            )}
            <Roster
              command={command}
              seats={listed}
              onInvite={(unit) => invite.mutate({ role: 'player', unit })}
              onLink={setMade}
            />
          </>
        )}
      </Loaded>
      {made && made.seat.role !== 'host' && (
        <Dialog title={seatName(made.seat)} onClose={() => setMade(null)}>
          <LinkCard label="Link" url={made.link.url}>
            {POWERS[made.seat.role]} It is shown only now.
          </LinkCard>
          {(made.seat.role === 'gm' || made.seat.role === 'taccom') && (
            <NameForm seat={made.seat} label="Who is it for?" />
          )}
        </Dialog>
      )}
    </Page>
  );
}

function offers(
  { side, battlegroup }: BoardScope,
  gm: boolean,
): { title: string; action: string; text?: string; body: NewSeat }[] {
  const scope = { side, battlegroup: battlegroup ?? undefined };
  const players = {
    title: 'One link for all players',
    action: "Make the players' link",
    body: { role: 'recruit' as const, ...scope },
  };
  if (!gm) return [players];
  return [
    players,
    { title: 'A Tac-Com', action: "Make a Tac-Com's link", body: { role: 'taccom', ...scope } },
    {
      title: "This side's spectators",
      action: "Make a side's watching link",
      text: 'Whoever opens it sees all that this side does, orders too.',
      body: { role: 'spectator', side },
    },
    {
      title: 'The public',
      action: 'Make a public watching link',
      text: 'Whoever opens it sees the map, and only the units that you reveal.',
      body: { role: 'spectator' },
    },
    { title: 'Another GM', action: "Make a GM's link", body: { role: 'gm' } },
  ];
}
