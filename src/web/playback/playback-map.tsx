import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-react';
import { useMemo, type CSSProperties } from 'react';
import type { Mark, Scene } from '../../kernel/index.ts';
import { MapView, type MapViewProps } from '../map/map-view.tsx';
import { IconButton } from '../ui/button.tsx';
import { useStore } from '../ui/store.ts';
import { frameAt } from './frame.ts';
import './playback.css';
import { prefersStillness, type Playback } from './use-playback.ts';

interface PlaybackMapProps extends Omit<MapViewProps, 'scene' | 'children'> {
  playback: Playback;
  /** Shown in the reel's place, without the timeline. The map stays where its reader put it. */
  scene?: Scene | null;
  /** A unit to ring. */
  selected?: string | null;
}

/** A map that shows a reel, with a timeline along its foot. */
export function PlaybackMap({ playback, scene, selected, ...map }: PlaybackMapProps) {
  const { reel, clock, beat, playing, spotlight } = playback;
  const time = Math.min(useStore(clock), reel.beats.length);
  const moment = playing && prefersStillness() ? Math.ceil(time) : time;
  const frame = useMemo(() => {
    const lit = spotlight && reel.beats[beat]?.after;
    const shown = scene ?? (lit ? { ...lit, marks: [...lit.marks, ...spotlight.marks] } : frameAt(reel, moment));
    const rings = [
      ...ring(shown, 'selected', spotlight?.unit ?? selected),
      ...ring(shown, 'target', spotlight?.target),
    ];
    return { ...shown, marks: [...shown.marks, ...rings] };
  }, [scene, reel, beat, moment, spotlight, selected]);
  return (
    <MapView {...map} scene={frame}>
      {!scene && reel.beats.length > 0 && <Timeline playback={playback} time={time} />}
    </MapView>
  );
}

function ring({ tokens }: Scene, style: 'selected' | 'target', unit: string | null | undefined): Mark[] {
  const ringed = unit ? tokens.filter((token) => token.id === unit || token.unit === unit) : [];
  return ringed.map(({ id, at }) => ({ kind: 'spot', style, unit: id, at }));
}

function Timeline({ playback, time }: { playback: Playback; time: number }) {
  const { reel, beat, playing, ended, play, pause, seek } = playback;
  const { length } = reel.beats;
  const shown = reel.beats[beat];
  const title = shown ? (shown.title ?? shown.lines[0]?.text) : 'The start';
  const [label, icon] = playing ? ['Pause', Pause] : ended ? ['Play from the start', RotateCcw] : ['Play', Play];
  return (
    <div className="timeline night row tight" role="group" aria-label="Playback">
      <IconButton className="timeline-play" icon={icon} label={label} onClick={playing ? pause : play} />
      <IconButton icon={StepBack} label="Step back" onClick={() => seek(beat)} />
      <div className="timeline-track grow" style={{ '--beats': length, '--played': time / length } as CSSProperties}>
        <p className="row spread">
          <strong className="clip">{title}</strong>
          <span className="muted">
            {beat + 1}/{length}
          </span>
        </p>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={title}
          max={length}
          step={0.05}
          value={time}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
      </div>
      <IconButton icon={StepForward} label="Step forward" onClick={() => seek(Math.floor(time) + 1)} />
    </div>
  );
}
