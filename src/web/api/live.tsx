import { WifiOff } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Change } from '../../server/api/index.ts';
import { useGameApi } from './game.ts';

const RETRY_AFTER = 2500;

interface LiveUpdatesProps {
  /** Where in the game's changes the page was loaded. */
  cursor: number;
  onChange: (change: Change) => void;
  /** The line dropped, perhaps because the seat was revoked. */
  onDrop: () => void;
}

/** Follows a game's changes, resuming where it left off, and shows a banner while the line is down. */
export function LiveUpdates({ cursor, onChange, onDrop }: LiveUpdatesProps) {
  const { url } = useGameApi();
  const [down, setDown] = useState(false);
  const start = useEffectEvent(() => cursor);
  const changed = useEffectEvent(onChange);
  const dropped = useEffectEvent(onDrop);

  useEffect(() => {
    let after = start();
    let source: EventSource | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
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
        changed(JSON.parse(data) as Change);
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
