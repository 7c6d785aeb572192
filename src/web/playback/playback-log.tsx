import { ChevronDown, Gavel } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { LogEntry } from '../ui/log-entry.tsx';
import './playback.css';
import { concerns, type Beat, type ReelLine } from './reel.ts';
import type { Playback } from './use-playback.ts';

const PAGE = 100;

interface PlaybackLogProps {
  playback: Playback;
  /** Keeps only the lines about this unit. */
  unit?: string;
  /** Keeps only these lines, with every beat that has any open. */
  only?: ReadonlySet<ReelLine>;
  /** Shown beside a line, such as a button to overrule it. */
  action?: (line: ReelLine) => ReactNode;
}

export function OverruledBadge() {
  return (
    <Badge tone="warn">
      <Gavel /> Overruled
    </Badge>
  );
}

/** A reel in words. It follows the playback, and a line that is pressed shows itself on the map. */
export function PlaybackLog({ playback, unit, only, action }: PlaybackLogProps) {
  return (
    <ol className="beats">
      {playback.reel.beats.map((beat, index) => {
        const lines = beat.lines.filter(
          (line) => (unit === undefined || concerns(line, unit)) && (only?.has(line) ?? true),
        );
        const list = <Lines lines={lines} playback={playback} time={index + 1} action={action} />;
        if (lines.length === 0) return null;
        return (
          <li key={index} className={classes('beat', index === playback.beat && 'current')}>
            {beat.title === null || unit !== undefined ? (
              list
            ) : only ? (
              <>
                <p className="row beat-title beat-heading">
                  <strong className="grow">{beat.title}</strong>
                  <span className="muted">{lines.length}</span>
                </p>
                {list}
              </>
            ) : (
              <TitledBeat playback={playback} beat={beat} index={index}>
                {list}
              </TitledBeat>
            )}
          </li>
        );
      })}
    </ol>
  );
}

interface TitledBeatProps {
  playback: Playback;
  beat: Beat;
  index: number;
  children: ReactNode;
}

/** Open while it is on screen. At the end, the beats with dice in them are. */
function TitledBeat({ playback, beat: { title, lines }, index, children }: TitledBeatProps) {
  const [shutAt, setShutAt] = useState<number | null>(null);
  const due = index === playback.beat || (playback.ended && lines.some(({ working }) => working));
  const open = due && shutAt !== playback.beat;
  const toggle = () => {
    setShutAt(open ? playback.beat : null);
    if (!open) playback.seek(index + 1);
  };
  return (
    <>
      <button type="button" className="list-button beat-title" aria-expanded={open} onClick={toggle}>
        <strong className="grow">{title}</strong>
        {lines.some(({ overruled }) => overruled) && <OverruledBadge />}
        <span className="muted">{lines.length}</span>
        <ChevronDown />
      </button>
      {open && children}
    </>
  );
}

function Lines({
  lines,
  playback,
  time,
  action,
}: Omit<PlaybackLogProps, 'unit' | 'only'> & { lines: ReelLine[]; time: number }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ol className="list">
        {lines.slice(0, shown).map((line, index) => (
          <li key={`${index} ${line.text}`} className={classes('beat-line', line === playback.spotlight && 'lit')}>
            <div className="grow" onClick={() => playback.seek(time, line)}>
              {line.overruled && <OverruledBadge />}
              <LogEntry line={line} />
            </div>
            {action?.(line)}
          </li>
        ))}
      </ol>
      {lines.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>Show more ({lines.length - shown} left)</Button>
      )}
    </>
  );
}
