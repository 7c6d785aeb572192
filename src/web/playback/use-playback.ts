import { useEffect, useState, useSyncExternalStore } from 'react';
import { Store } from '../ui/store.ts';
import { concerns, type Beat, type Reel, type ReelLine } from './reel.ts';

export interface Playback {
  reel: Reel;
  /** The time in beats, which changes every frame. At the end it is infinite, so that a new reel opens at its end too. */
  clock: Store<number>;
  /** The beat on screen: -1 at the opening. */
  beat: number;
  playing: boolean;
  ended: boolean;
  /** The log line that the map is showing by itself. */
  spotlight: ReelLine | null;
  /** From where it stands or, at the end, from the start. */
  play: () => void;
  pause: () => void;
  seek: (time: number, spotlight?: ReelLine) => void;
  /** Shows by itself all that one unit did and suffered, which a crowded fight would hide. */
  single: (unit: string) => void;
}

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Milliseconds. A beat in which much happens takes longer. */
function lengthOf(beat: Beat | undefined): number {
  return Math.min(4000, 900 + 250 * (beat?.marks.length ?? 0));
}

/** Plays a reel, which opens at its end. Only `PlaybackMap` is drawn again for each frame. */
export function usePlayback(reel: Reel): Playback {
  const [clock] = useState(() => new Store(Infinity));
  const [playing, setPlaying] = useState(false);
  const [lit, setLit] = useState<{ line: ReelLine; beat: Beat | undefined } | null>(null);
  const { beats } = reel;
  const beat = useSyncExternalStore(clock.subscribe, () => Math.min(Math.ceil(clock.get()), beats.length) - 1);
  const ended = useSyncExternalStore(clock.subscribe, () => clock.get() >= beats.length);

  useEffect(() => {
    if (!playing || beats.length === 0) return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      // A tab that was hidden goes on from where it was.
      const time = clock.get() + Math.min(now - (last ?? now), 250) / lengthOf(beats[Math.floor(clock.get())]);
      last = now;
      clock.set(time < beats.length ? time : Infinity);
      if (time < beats.length) frame = requestAnimationFrame(tick);
      else setPlaying(false);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, beats, clock]);

  const seek: Playback['seek'] = (time, line) => {
    setPlaying(false);
    setLit(line ? { line, beat: beats[Math.min(Math.ceil(time), beats.length) - 1] } : null);
    clock.set(time < beats.length ? Math.max(0, time) : Infinity);
  };
  return {
    ...{ reel, clock, beat, playing, ended, seek },
    spotlight: lit && lit.beat === beats[beat] ? lit.line : null,
    play() {
      if (clock.get() >= beats.length) clock.set(0);
      setLit(null);
      setPlaying(true);
    },
    pause: () => setPlaying(false),
    single(unit) {
      const own = beats.flatMap(({ lines }) => lines.filter((line) => concerns(line, unit)));
      seek(Infinity, { text: unit, unit, marks: own.flatMap(({ marks }) => marks) });
    },
  };
}
