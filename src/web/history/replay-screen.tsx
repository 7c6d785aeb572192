import { ArrowLeft, ChevronLeft, ChevronRight, ScrollText } from 'lucide-react';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { RoundReplay } from '../../server/api/index.ts';
import { failedAs } from '../api/client.ts';
import { useGameApi, useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { boxOfUnits } from '../campaign/focus.ts';
import { UnitHeading } from '../campaign/unit-card.tsx';
import { UnitList } from '../campaign/unit-list.tsx';
import { MapScreen } from '../map/map-screen.tsx';
import { PlaybackLog } from '../playback/playback-log.tsx';
import { PlaybackMap } from '../playback/playback-map.tsx';
import type { Playback } from '../playback/use-playback.ts';
import { BackButton } from '../ui/back-button.tsx';
import { IconButton } from '../ui/button.tsx';
import { Page } from '../ui/shell.tsx';
import { Failure, Loading } from '../ui/states.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useParam } from '../ui/use-param.ts';
import { Downloads } from './downloads.tsx';
import { InPosition, useLookingAs, useRoundPlayback } from './looking.tsx';
import { ReportView } from './report-view.tsx';
import { RoundLog } from './round-log.tsx';
import { knownUnits } from './unit-record.tsx';
import { Unpublished } from './unpublished.tsx';

const TABS = [
  { value: 'report', label: 'Report' },
  { value: 'log', label: 'Log' },
  { value: 'units', label: 'Units' },
] as const;

/** A published round, played on the map beside its report. */
export function ReplayScreen({ round }: { round: number }) {
  const { href, seat, status } = useCampaign();
  const published = round >= status.firstRound && round < status.round;
  const { pictureUrl } = useGameApi();
  const [query, picker] = useLookingAs();
  const fetched = useGameQuery('GET /api/campaigns/:game/rounds/:round/replay', {
    params: { round },
    query,
    enabled: published,
  });
  const [playback, replay] = useRoundPlayback(fetched.data, true);
  const [unit, pick] = useParam('unit');
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>('report');
  if (!published || fetched.error || !replay) {
    return (
      <Page title={`Round ${round}`} actions={<Link to={href('history')}>All rounds</Link>}>
        {!published || failedAs(fetched.error, 'not-found') ? (
          <Unpublished round={round} />
        ) : fetched.error ? (
          <Failure error={fetched.error} onRetry={fetched.refetch} />
        ) : (
          <Loading>Setting up the table…</Loading>
        )}
      </Page>
    );
  }

  const around = (id: string | null | undefined) => (id ? boxOfUnits(replay.after, [id], 3.5) : null);
  const map = (
    <PlaybackMap
      playback={playback}
      label={`Map of round ${round}`}
      pictureUrl={pictureUrl}
      selected={unit}
      focus={around(seat.unit)}
      reveal={around(playback.spotlight?.unit ?? unit)}
      onTap={({ token }) => pick(token?.id ?? null)}
    />
  );
  return (
    <MapScreen wide title={`Round ${round}`} map={map}>
      <InPosition view={replay.after}>
        {unit === null ? (
          <>
            <div className="row">
              <Link className="button quiet icon-only" aria-label="All rounds" to={href('history')}>
                <ArrowLeft />
              </Link>
              <RoundSwitch round={round} query={query} />
              <Downloads round={round} looking={query} />
            </div>
            {picker && <div className="row">{picker}</div>}
            <Tabs label="The round" tabs={TABS} value={tab} onChange={setTab}>
              {tab === 'report' && <ReportView replay={replay} onUnit={pick} />}
              {tab === 'log' && <RoundLog playback={playback} view={replay.after} />}
              {tab === 'units' && <UnitList units={knownUnits(replay.after)} onPick={({ id }) => pick(id)} />}
            </Tabs>
          </>
        ) : (
          <UnitRound id={unit} replay={replay} playback={playback} onClose={() => pick(null)} />
        )}
      </InPosition>
    </MapScreen>
  );
}

function RoundSwitch({ round, query }: { round: number; query: Record<string, string> }) {
  const { status, href } = useCampaign();
  const navigate = useNavigate();
  const go = (to: number) => ({
    disabled: to < status.firstRound || to >= status.round,
    onClick: () => void navigate(href(`history/${to}`, query)),
  });
  return (
    <div className="row tight grow">
      <h2>Round {round}</h2>
      <IconButton icon={ChevronLeft} label="The round before" {...go(round - 1)} />
      <IconButton icon={ChevronRight} label="The round after" {...go(round + 1)} />
    </div>
  );
}

interface UnitRoundProps {
  id: string;
  replay: RoundReplay;
  playback: Playback;
  onClose: () => void;
}

function UnitRound({ id, replay, playback, onClose }: UnitRoundProps) {
  const { href } = useCampaign();
  const unit = knownUnits(replay.after).find((known) => known.id === id);
  return (
    <>
      <BackButton onClick={onClose}>The whole round</BackButton>
      {unit ? <UnitHeading unit={unit} /> : <p className="muted">{id} was not in sight when this round ended.</p>}
      <PlaybackLog playback={playback} unit={id} />
      <Link className="button" to={href('history', { unit: id })}>
        <ScrollText /> Its whole record
      </Link>
    </>
  );
}
