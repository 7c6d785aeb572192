import { WifiOff } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Change } from '../../server/api/index.ts';
import { Feed, type Polled } from './feed.ts';
import { useGameApi } from './game.ts';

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
  const { url, call } = useGameApi();
  const [down, setDown] = useState(false);
  const start = useEffectEvent(() => cursor);
  const changed = useEffectEvent(onChanges);
  const dropped = useEffectEvent(onDrop);

  useEffect(() => {
    let gathering: ReturnType<typeof setTimeout> | undefined;
    const gathered: Change[] = [];
    const feed = new Feed(start(), {
      streamUrl: (after) => url('GET /api/games/:game/events', { query: { after, greet: 'true' } }),
      poll: (after) => call('GET /api/games/:game/changes', { query: { after } }) as Promise<Polled>,
      onChange: (change) => {
        if (gathered.push(change) === 1) gathering = setTimeout(() => changed(gathered.splice(0)), GATHER_FOR);
      },
      onContact: (reached) => {
        setDown(!reached);
        if (!reached) dropped();
      },
    });
    // A browser allows six connections to a server, so a tab that nobody is looking at gives its own up.
    const follow = () => (document.hidden ? feed.stop() : feed.start());
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      clearTimeout(gathering);
      feed.stop();
    };
  }, [url, call]);

  if (!down) return null;
  return (
    <p className="banner row warn">
      <WifiOff /> Reconnecting… What you see may be out of date.
    </p>
  );
}
