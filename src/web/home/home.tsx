import { Flag, KeyRound, Plus, Trash2 } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { GameSummary } from '../../server/api/index.ts';
import { call } from '../api/client.ts';
import { useAction, useSession } from '../api/queries.ts';
import { EditorCard } from '../editor/editor-card.tsx';
import { gameAddress } from '../entry/addresses.ts';
import { HostCard, HostTroubles } from '../host/host-card.tsx';
import { MyTables, SkirmishPicker } from '../tables/home-tables.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Section, Shell } from '../ui/shell.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { localTime } from '../ui/time.ts';
import '../entry/entry.css';
import { seatName } from '../entry/seat-names.ts';
import { HeroArt } from './hero-art.tsx';

// It brings the campaign's rules with it, which the front page has no other need of.
const NewCampaign = lazy(async () => ({ default: (await import('./new-campaign.tsx')).NewCampaign }));
import { SessionActions } from './session-actions.tsx';

export function Home() {
  return (
    <Shell>
      <title>Sandtable</title>
      <div className="hero night">
        <HeroArt />
        <div className="stack tight">
          <p className="eyebrow">A referee for tabletop wargames</p>
          <h1>
            You give the orders.
            <br />
            It keeps the secrets,
            <br />
            and rolls the dice.
          </h1>
        </div>
      </div>
      <div className="paper">
        <div className="stack loose">
          <Loaded query={useSession()}>
            {({ host, games }) =>
              host || games.length > 0 ? (
                <>
                  {host && <HostTroubles />}
                  <MyTables host={host} />
                  <Campaigns host={host} games={games} />
                  {host && <SkirmishPicker />}
                  {host && <EditorCard />}
                  {host && <HostCard />}
                  <SessionActions host={host} />
                </>
              ) : (
                <SignedOut />
              )
            }
          </Loaded>
        </div>
      </div>
    </Shell>
  );
}

function Campaigns({ host, games }: { host: boolean; games: GameSummary[] }) {
  const [creating, setCreating] = useState(false);
  const campaigns = games.filter(({ ruleset }) => ruleset === 'meta-campaign');
  if (!host && campaigns.length === 0) return null;
  const create = (
    <Button look="primary" icon={Plus} onClick={() => setCreating(true)}>
      New campaign
    </Button>
  );
  return (
    <Section title="Campaigns" actions={host && campaigns.length > 0 && create}>
      {campaigns.length === 0 && (
        <Empty icon={Flag} title="No campaign yet" actions={create}>
          Start from a bundled scenario, or from a file of your own.
        </Empty>
      )}
      <ul className="columns">
        {campaigns.map((game) => (
          <GameCard key={game.id} game={game} host={host} />
        ))}
      </ul>
      <Suspense>{creating && <NewCampaign onClose={() => setCreating(false)} />}</Suspense>
    </Section>
  );
}

function GameCard({ game, host }: { game: GameSummary; host: boolean }) {
  const [deleting, setDeleting] = useState(false);
  const remove = useAction(() => call('DELETE /api/games/:game', { params: { game: game.id } }), { done: 'Deleted.' });
  // An invitation matters only until its holder has a seat.
  const seated = game.seats.filter(({ role }) => role !== 'recruit');
  const distinct = new Map((seated.length > 0 ? seated : game.seats).map((seat) => [seatName(seat), seat]));
  return (
    <li className="card game-card stack">
      <div className="row spread">
        <Badge tone={game.ended ? 'plain' : 'good'}>{game.ended ? 'Ended' : `Round ${game.round}`}</Badge>
        {host && <IconButton icon={Trash2} label={`Delete ${game.title}`} onClick={() => setDeleting(true)} />}
      </div>
      <div className="grow">
        <h3>
          <Link to={gameAddress(game)}>{game.title}</Link>
        </h3>
        {!game.ended && (
          <p className="muted">{game.deadline ? `Orders due ${localTime(game.deadline)}` : 'No deadline'}</p>
        )}
      </div>
      <div className="row wrap tight">
        {[...distinct].map(([name, seat]) => (
          <Link key={seat.id} className="button" to={gameAddress(game, seat)}>
            Open as {name}
          </Link>
        ))}
      </div>
      {deleting && (
        <Confirm
          danger
          title={`Delete ${game.title}?`}
          action="Delete for good"
          busy={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={() => setDeleting(false)}
        >
          <p>
            Every round, order and link goes with it, for everyone. This cannot be undone, so export it first if you may
            want it again.
          </p>
        </Confirm>
      )}
    </li>
  );
}

function SignedOut() {
  const navigate = useNavigate();
  const [link, setLink] = useState('');
  return (
    <div className="signed-out stack">
      <Empty icon={KeyRound} title="You come in by a link">
        There are no passwords. Players get a link from their GM or Tac-Com. The host's is printed where Sandtable was
        started.
      </Empty>
      <form
        className="row bottom"
        onSubmit={(event) => {
          event.preventDefault();
          void navigate(`/join#${link.trim().replace(/^.*#/, '')}`);
        }}
      >
        <Field label="Paste your link" className="grow">
          <input required autoComplete="off" value={link} onChange={({ target }) => setLink(target.value)} />
        </Field>
        <Button type="submit" look="primary">
          Sign in
        </Button>
      </form>
    </div>
  );
}
