import { WifiOff } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Change } from '../../server/api/index.ts';
import { useGameApi } from './game.ts';

const RETRY_AFTER = 2500;
/** Changes are gathered for this long, so that a rush of orders before a deadline costs a few redraws and not hundreds. */
const GATHER_FOR = 120;

interface LiveUpdatesProps {
  /** Where in the game's changes the page was loaded. */
  cursor: number;
  onChanges: (changes: Change[]) => void;
  /** The line dropped, perhaps because the seat was revoked. */
  onDrop: () => void;
}

/** Follows a game's changes, resuming where it left off, and shows a banner while the line is down. */
export function LiveUpdates({ cursor, onChanges, onDrop }: LiveUpdatesProps) {
  const { url } = useGameApi();
  const [down, setDown] = useState(false);
  const start = useEffectEvent(() => cursor);
  const changed = useEffectEvent(onChanges);
  const dropped = useEffectEvent(onDrop);

  useEffect(() => {
    let after = start();
    let source: EventSource | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let gathering: typeof timer;
    const gathered: Change[] = [];
    const hangUp = () => {
      clearTimeout(timer);
      source?.close();
    };
    // A browser allows six connections to a server, so a tab that nobody is looking at gives its own up.
    const connect = () => {
      hangUp();
      if (document.hidden) return;
      source = new EventSource(url('GET /api/games/:game/events', { query: { after } }));
      source.onopen = () => setDown(false);
      source.onmessage = ({ data, lastEventId }: MessageEvent<string>) => {
        if (lastEventId) after = Number(lastEventId);
        if (gathered.push(JSON.parse(data) as Change) === 1)
          gathering = setTimeout(() => changed(gathered.splice(0)), GATHER_FOR);
      };
      source.onerror = () => {
        hangUp();
        setDown(true);
        dropped();
        timer = setTimeout(connect, RETRY_AFTER * (0.5 + Math.random()));
      };
    };
    connect();
    document.addEventListener('visibilitychange', connect);
    return () => {
      document.removeEventListener('visibilitychange', connect);
      clearTimeout(gathering);
      hangUp();
    };
  }, [url]);

  if (!down) return null;
  return (
    <p className="banner row warn">
      <WifiOff /> Reconnecting… What you see may be out of date.
    </p>
  );
}
