import { FastForward } from 'lucide-react';
import { useMemo, useState, type CSSProperties } from 'react';
import type { LogLine } from '../../kernel/index.ts';
import { sideColour } from '../../render/index.ts';
import { Button } from '../ui/button.tsx';
import { LogEntry } from '../ui/log-entry.tsx';
import { Section } from '../ui/shell.tsx';
import { useStore } from '../ui/store.ts';
import { sideName, useTable, type OpenTable } from './context.ts';
import { latestLines } from './latest.ts';
import { endOf, sideOf, type WatchedTo } from './news.ts';
import type { News } from './use-news.ts';

/** Another side than the viewer's whose moves the map is still playing. */
export function sideOnTheMove({ units, position }: OpenTable, { reel }: News): string | undefined {
  return reel?.beats
    .flatMap(({ lines }) => lines.filter(({ motion }) => motion))
    .map(({ unit }) => sideOf(units, unit))
    .find((side) => side !== undefined && side !== position.side);
}

/** Stands in for whose turn it is, until the map has caught up. */
export function OnTheMove({ side, onSkip }: { side: string; onSkip: () => void }) {
  const { position, scene } = useTable();
  return (
    <div className="turn" style={{ '--side': sideColour(scene.sides, side) } as CSSProperties}>
      <div className="grow" role="status">
        <h2>{sideName(position, side)} on the move</h2>
        <p className="task">Watch the map.</p>
      </div>
      <Button icon={FastForward} onClick={onSkip}>
        Skip
      </Button>
    </div>
  );
}

/** What the map has played so far, so that the words do not run ahead of it. */
export function PlayedSoFar({ news }: { news: News }) {
  const time = useStore(news.clock);
  const beats = news.reel?.beats.slice(0, Math.floor(time) + 1) ?? [];
  return <Latest lines={beats.flatMap(({ lines }) => lines.filter(({ unit }) => unit))} />;
}

/** What has happened since the viewer last sent a command, or else last had the screen. */
export function useLatest(watched: Map<string, WatchedTo>): LogLine[] {
  const { ruleset, position, busy } = useTable();
  const { recent, side } = position;
  const [{ since, sending }, setDecision] = useState({ since: side ? watched.get(side) : undefined, sending: busy });
  if (busy !== sending) setDecision({ since: busy ? endOf(recent) : since, sending: busy });
  return useMemo(() => {
    const lines = latestLines(ruleset, recent, since);
    return lines.length > 0 ? lines : latestLines(ruleset, recent);
  }, [ruleset, recent, since]);
}

export function Latest({ lines }: { lines: readonly LogLine[] }) {
  if (lines.length === 0) return null;
  return (
    <Section title="Latest">
      <ol className="latest">
        {lines.map((line, index) => (
          <li key={`${index} ${line.text}`}>
            <LogEntry line={line.working?.length ? line : { text: line.text }} />
          </li>
        ))}
      </ol>
    </Section>
  );
}
