import { HardDriveDownload, History, Play } from 'lucide-react';
import { useMemo } from 'react';
import { Link, useParams } from 'react-router';
import { resultScene, roundReport } from '../../campaign/report/index.ts';
import type { PlayedRound } from '../../server/api/index.ts';
import { useGameApi, useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { UnitHeading } from '../campaign/unit-card.tsx';
import { LongList, UnitList } from '../campaign/unit-list.tsx';
import { MapPicture } from '../map/map-picture.tsx';
import { BackButton } from '../ui/back-button.tsx';
import { Badge } from '../ui/badge.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Page } from '../ui/shell.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { localTime } from '../ui/time.ts';
import { useParam } from '../ui/use-param.ts';
import { Downloads } from './downloads.tsx';
import './history.css';
import { ReplayScreen } from './replay-screen.tsx';
import { RollBack } from './roll-back.tsx';
import { knownUnits, UnitRecord } from './unit-record.tsx';

const TABS = [
  { value: 'rounds', label: 'Rounds' },
  { value: 'units', label: 'Units’ records' },
] as const;

export function HistoryScreen() {
  const round = Number(useParams()['*']);
  const { seat } = useCampaign();
  const { url } = useGameApi();
  const [unit, pick] = useParam('unit');
  if (round > 0) return <ReplayScreen key={round} round={round} />;
  const tools = seat.role === 'gm' && (
    <div className="row wrap">
      <RollBack />
      <a className="button" href={url('GET /api/campaigns/:game/export')} download title="One file, with every secret">
        <HardDriveDownload /> Export the campaign
      </a>
    </div>
  );
  return (
    <Page title="History" lead="Every round that was published, and the dice behind it." actions={tools}>
      <Tabs
        label="History"
        tabs={TABS}
        value={unit === null ? 'rounds' : 'units'}
        onChange={(tab) => pick(tab === 'units' ? (seat.unit ?? '') : null)}
      >
        {unit === null ? <Rounds /> : <Records id={unit} onPick={pick} />}
      </Tabs>
    </Page>
  );
}

function Records({ id, onPick }: { id: string; onPick: (id: string) => void }) {
  const units = knownUnits(useCampaign().view);
  const unit = units.find((known) => known.id === id);
  if (id === '') return <UnitList units={units} onPick={(picked) => onPick(picked.id)} />;
  return (
    <>
      <BackButton onClick={() => onPick('')}>All units</BackButton>
      {unit ? <UnitHeading unit={unit} /> : <h2 className="callsign">{id}</h2>}
      <UnitRecord unit={id} />
    </>
  );
}

function Rounds() {
  const { status } = useCampaign();
  const rounds = useGameQuery('GET /api/campaigns/:game/rounds');
  return (
    <Loaded query={rounds}>
      {(played) =>
        played.length === 0 ? (
          <Empty icon={History} title="No round has been published yet">
            Once round {status.round} is, you can replay it here, read its report and check its dice.
          </Empty>
        ) : (
          <div className="rounds">
            <LongList items={played.toReversed()}>
              {(one) => <RoundCard key={`${one.round} ${one.dice.attempt}`} played={one} />}
            </LongList>
          </div>
        )
      }
    </Loaded>
  );
}

function RoundCard({ played: { round, publishedAt, withdrawn, dice } }: { played: PlayedRound }) {
  const { href, status } = useCampaign();
  return (
    <li className={withdrawn ? 'card round-card withdrawn' : 'card round-card'}>
      <div className="row wrap">
        <div className="round-name">
          <h2 className="row">
            Round {round}
            {withdrawn && <Badge tone="warn">Rolled back</Badge>}
            {dice.attempt > 1 && <Badge>Attempt {dice.attempt}</Badge>}
          </h2>
          <p className="small muted">{publishedAt ? `Published ${localTime(publishedAt)}` : 'Played elsewhere'}</p>
        </div>
        {!withdrawn && (
          <>
            <Link className="button" to={href(`history/${round}`)} aria-label={`Replay round ${round}`}>
              <Play /> Replay
            </Link>
            <Downloads round={round} />
          </>
        )}
      </div>
      {!withdrawn && round === status.round - 1 && <Latest round={round} />}
      <Disclosure className="small" summary="Check the dice">
        <p className="muted">
          The hash was public before any order was given. It is the SHA-256 of the key, from which every die follows.
          That proves the dice, not the GM’s choices.
        </p>
        <dl>
          <dt className="eyebrow">Hash</dt>
          <dd>
            <code>{dice.hash}</code>
          </dd>
          <dt className="eyebrow">Key</dt>
          <dd>
            <code>{dice.key}</code>
          </dd>
        </dl>
      </Disclosure>
    </li>
  );
}

/** The last round's result, at a glance. */
function Latest({ round }: { round: number }) {
  const { pictureUrl } = useGameApi();
  const replay = useGameQuery('GET /api/campaigns/:game/rounds/:round/replay', { params: { round } }).data;
  const summary = useMemo(() => (replay ? roundReport(replay, replay).summary : []), [replay]);
  const scene = useMemo(() => replay && resultScene(replay), [replay]);
  if (!scene) return null;
  return (
    <div className="latest">
      <MapPicture scene={scene} label={`The map at the end of round ${round}`} pictureUrl={pictureUrl} />
      <div className="stack report-summary">
        {summary.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
    </div>
  );
}
