import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Mark } from '../../kernel/index.ts';
import type { Reel } from '../playback/reel.ts';
import { prefersStillness } from '../playback/use-playback.ts';
import { Store } from '../ui/store.ts';
import { useTable } from './context.ts';
import { endOf, reelSince, type WatchedTo } from './news.ts';

const MILLISECONDS = { move: 550, fire: 1200 };
/** How many beats leave their trails and fire on the map. */
const TRACES = 4;

export interface News {
  /** What has yet to be watched. Null once the map has caught up. */
  reel: Reel | null;
  /** In beats. */
  clock: Store<number>;
  /** What was last watched. */
  traces: Mark[];
  skip: () => void;
}

/** Plays whatever has happened since the viewer last looked. `watched` outlives it, for a side that comes back to the screen. */
export function useNews(watched: Map<string, WatchedTo>): News {
  const { ruleset, position } = useTable();
  const { recent, secrets, side } = position;
  const viewer = (secrets && side) || '';
  const [{ place, traces }, setSeen] = useState({ place: watched.get(viewer) ?? endOf(recent), traces: [] as Mark[] });
  const [clock] = useState(() => new Store(0));
  const reel = useMemo(() => {
    const whole = reelSince(ruleset, recent, place);
    return { ...whole, beats: whole.beats.filter(({ marks }) => marks.length > 0) };
  }, [ruleset, recent, place]);

  const end = endOf(recent);
  const playing = reel.beats.length > 0 && !prefersStillness();
  const caughtUp = { place: end, traces: reel.beats.slice(-TRACES).flatMap(({ marks }) => marks) };
  if (!playing && (end.round !== place.round || end.events !== place.events)) {
    const undone = end.round === place.round && end.events < place.events;
    setSeen(undone || reel.beats.length > 0 ? caughtUp : { place: end, traces });
  }
  const skip = () => {
    if (playing) setSeen(caughtUp);
  };
  const finish = useEffectEvent(skip);

  useEffect(() => {
    watched.set(viewer, place);
    clock.set(0);
  }, [watched, viewer, place, clock]);

  useEffect(() => {
    if (!playing) return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      const beat = reel.beats[Math.floor(clock.get())];
      if (!beat) return finish();
      const onlyMoves = beat.marks.every((mark) => mark.style === 'trail');
      clock.set(clock.get() + Math.min(now - (last ?? now), 250) / MILLISECONDS[onlyMoves ? 'move' : 'fire']);
      last = now;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, reel, clock]);

  return { reel: playing ? reel : null, clock, traces, skip };
}
