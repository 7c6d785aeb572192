import { ArrowLeft } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo } from 'react';
import { Link, useLocation } from 'react-router';
import type { TableRecord } from '../../server/api/index.ts';
import { useGameApi, useGameQuery } from '../api/game.ts';
import { MapScreen } from '../map/map-screen.tsx';
import { PlaybackLog } from '../playback/playback-log.tsx';
import { PlaybackMap } from '../playback/playback-map.tsx';
import { usePlayback } from '../playback/use-playback.ts';
import { Loaded } from '../ui/states.tsx';
import { useTable } from './context.ts';
import { reelSince } from './news.ts';

export function ReplayScreen() {
  const { side } = useTable().position;
  const record = useGameQuery('GET /api/tables/:game/replay', { query: { side: side ?? undefined } });
  return <Loaded query={record}>{(data) => <Replay record={data} />}</Loaded>;
}

function Replay({ record }: { record: TableRecord }) {
  const { ruleset, position, view } = useTable();
  const { pictureUrl } = useGameApi();
  const { search } = useLocation();
  const playback = usePlayback(useMemo(() => reelSince(ruleset, record), [ruleset, record]));
  const rewind = useEffectEvent(() => playback.seek(0));
  useEffect(() => rewind(), []);
  return (
    <MapScreen title={`Replay of ${position.title}`} map={<PlaybackMap playback={playback} pictureUrl={pictureUrl} />}>
      <Link className="button quiet back" to={`/tables/${position.id}${search}`}>
        <ArrowLeft /> Back to the table
      </Link>
      <div>
        <h2>Replay</h2>
        {position.secrets && (
          <p className="muted">{view.result ? 'The game is over, so nothing is hidden.' : 'As you saw it.'}</p>
        )}
      </div>
      <PlaybackLog playback={playback} />
    </MapScreen>
  );
}
