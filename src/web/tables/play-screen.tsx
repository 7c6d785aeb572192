import { useEffect, useMemo, useRef, useState } from 'react';
import { narrateReplay, type LogLine } from '../../kernel/index.ts';
import { MapScreen } from '../map/map-screen.tsx';
import { Badge } from '../ui/badge.tsx';
import { LogEntry } from '../ui/log-entry.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { Absence } from './absence.tsx';
import { Commit } from './commit.tsx';
import { isByLink, useTable } from './context.ts';
import { Ending } from './ending.tsx';
import { Forces, OwnUnits } from './forces.tsx';
import { Hint } from './hint.tsx';
import { Latest, OnTheMove, PlayedSoFar, sideOnTheMove, useLatest } from './news-panel.tsx';
import type { WatchedTo } from './news.ts';
import { Objectives, Score } from './objectives.tsx';
import { PlanCard } from './plan-card.tsx';
import { unitOf } from './selection.ts';
import { TableMap } from './table-map.tsx';
import { Talk, useTalk } from './talk.tsx';
import { NoticeOffer } from './turn-notices.tsx';
import { Questions, Turn } from './turn.tsx';
import { Profiles, UnitCard } from './unit-card.tsx';
import { useHand, type Hand } from './use-hand.ts';
import { useNews } from './use-news.ts';

const TABS = [
  { value: 'play', label: 'Play' },
  { value: 'units', label: 'Units' },
  { value: 'log', label: 'Log' },
] as const;

export function PlayScreen({ watched }: { watched: Map<string, WatchedTo> }) {
  const table = useTable();
  const { position, ruleset, view } = table;
  const hand = useHand();
  const news = useNews(watched);
  const latest = useLatest(watched);
  const moving = sideOnTheMove(table, news);
  const [tab, setTab] = useState<(typeof TABS)[number]['value'] | 'talk'>('play');
  const { remarks, unread } = useTalk(tab === 'talk' && !hand.plan);
  const talk = { value: 'talk', label: <>Talk {unread > 0 && <Badge tone="warn">{unread} new</Badge>}</> } as const;
  const log = useMemo(() => {
    const { before, rounds } = position.recent;
    return narrateReplay(ruleset, { before, seen: rounds.flatMap(({ seen }) => seen) });
  }, [ruleset, position.recent]);
  const top = useRef<HTMLDivElement>(null);
  const planning = hand.plan !== null;
  const over = view.result !== null;
  useEffect(() => {
    if (!planning && (!hand.picked || moving)) top.current?.parentElement?.scrollTo(0, 0);
  }, [planning, hand.held, hand.picked, over, moving]);
  const pick = (unit: string) => {
    hand.hold(unit);
    setTab('play');
  };
  const standing = view.result ? <Ending result={view.result} /> : <Turn />;

  return (
    <MapScreen title={position.title} map={<TableMap hand={hand} news={news} />}>
      <div ref={top}>{moving ? <OnTheMove side={moving} onSkip={news.skip} /> : standing}</div>
      <Absence />
      <NoticeOffer />
      {/* A chance to interrupt does not wait for the map. */}
      {(!moving || position.toAct !== position.side) && <Questions hand={hand} />}
      {hand.plan ? (
        <div className="stack grow">
          <PlanCard hand={hand} plan={hand.plan} />
          <Hint rules={[hand.plan.action.rule]} />
        </div>
      ) : (
        <Tabs label="The table" tabs={isByLink(position) ? [...TABS, talk] : TABS} value={tab} onChange={setTab}>
          {tab === 'play' && (moving ? <PlayedSoFar news={news} /> : <InHand hand={hand} latest={latest} />)}
          {tab === 'units' && <Forces onPick={pick} />}
          {tab === 'units' && <Objectives />}
          {tab === 'log' && <Log lines={log} />}
          {tab === 'talk' && <Talk remarks={remarks} />}
        </Tabs>
      )}
      {(!moving || planning) && <Commit hand={hand} />}
    </MapScreen>
  );
}

function InHand({ hand, latest }: { hand: Hand; latest: LogLine[] }) {
  const table = useTable();
  const { held, actions, refusal } = hand;
  const unit = table.units.find(({ id }) => held !== null && id === unitOf(table, held));
  const rules = [
    ...(table.ruleset.primer?.firstRules ?? []),
    ...(refusal ? [refusal.rule] : []),
    ...latest.flatMap((line) => line.rules ?? []).reverse(),
    ...actions.flatMap(({ unavailable, rule }) => (unavailable ? [] : rule)),
  ];
  return (
    <>
      {!table.view.result && <Hint rules={rules} />}
      <Score />
      <Latest lines={latest} />
      {!table.view.result && table.position.side !== null && <OwnUnits hand={hand} />}
      {unit && <UnitCard hand={hand} unit={unit} />}
      {unit && <Profiles unit={unit} />}
    </>
  );
}

/** The newest first. */
function Log({ lines }: { lines: LogLine[] }) {
  if (lines.length === 0) return <p className="muted">Nothing has happened yet.</p>;
  const items = lines.map((line, index) => (
    <li key={index}>
      <LogEntry line={line} />
    </li>
  ));
  return <ol className="list">{items.reverse()}</ol>;
}
